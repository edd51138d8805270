import { t } from "../i18n/messages";
import { leavePools, myPools } from "../state/queue";
import { address } from "../state/router";
import { Button } from "../ui/Button";
import { Dots } from "../ui/states";

/** Away from the lobby, a reminder that a match may begin at any moment. */
export function QueueBar() {
  if (myPools.value.length === 0 || address.value.pathname === "/") return null;
  return (
    <aside class="queue-bar" aria-label={t("queue.label")}>
      <Dots />
      {t("queue.looking")}
      <Button tone="quiet" onClick={leavePools}>
        {t("queue.stop")}
      </Button>
    </aside>
  );
}
