import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { leavePools, myPools } from "../state/queue";
import { address } from "../state/router";
import { myPublicSeeks, withdraw } from "../state/seeks";
import { Button } from "../ui/Button";
import { Dots, Problem } from "../ui/states";

function stopLooking() {
  leavePools();
  return Promise.all(myPublicSeeks.value.map(({ id }) => withdraw(id)));
}

/** Away from the lobby, a reminder that a match may begin at any moment. */
export function QueueBar() {
  const action = useAction();
  if (myPools.value.length + myPublicSeeks.value.length === 0 || address.value.pathname === "/") return null;
  return (
    <aside class="queue-bar" aria-label={t("queue.label")}>
      <Dots />
      {t("queue.looking")}
      <Button tone="quiet" onClick={() => action.run(stopLooking)}>
        {t("queue.stop")}
      </Button>
      <Problem refusal={action.refusal} />
    </aside>
  );
}
