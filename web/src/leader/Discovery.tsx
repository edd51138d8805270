import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { Button } from "../ui/Button";
import { Problem } from "../ui/states";

/** Shown while discovery is on, with the way to end it. */
export function Discovery({ room }: { room: Room }) {
  const action = useAction();
  return (
    <div class="callout discovery">
      <p>{t("discovery.forLeader")}</p>
      <Button icon="bulb" onClick={() => action.run(() => roomApi.change(room.id, { discovery: false }))}>
        {t("discovery.reveal")}
      </Button>
      <Problem refusal={action.refusal} />
    </div>
  );
}
