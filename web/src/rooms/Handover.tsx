import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room } from "../protocol.gen";
import { nameOfRoom } from "../state/rooms";
import { navigate, roomPath } from "../state/router";
import { Button } from "../ui/Button";
import { Problem } from "../ui/states";
import { Porch } from "./Porch";
import { roomApi } from "./roomApi";

/** Asks before using a one-time link, which a preview or a slip on the wrong device would otherwise spend. */
export function Handover({ room, token, onUsed }: { room: Room; token: string; onUsed(): void }) {
  const action = useAction();
  const dropToken = () => navigate(roomPath(room.code), { replace: true });

  async function use() {
    await roomApi.handOver(room.id, token);
    onUsed();
    dropToken();
  }

  return (
    <Porch title={nameOfRoom(room)} line={t("handover.line")}>
      <div class="stack">
        <p>{t("handover.text")}</p>
        <Problem refusal={action.refusal} />
        <Button tone="primary" onClick={() => action.run(use)}>
          {t("handover.use")}
        </Button>
        <Button tone="quiet" onClick={dropToken}>
          {t("handover.decline")}
        </Button>
      </div>
    </Porch>
  );
}
