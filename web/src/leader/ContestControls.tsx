import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import { roomApi } from "../rooms/roomApi";
import type { LiveRoom } from "../state/rooms";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/states";
import { ContestDialog } from "./ContestDialog";

export function ContestControls({ live: { room, contest, live_match_ids = [] } }: { live: LiveRoom }) {
  const [dialog, setDialog] = useState<"new" | "end">();
  const close = () => setDialog(undefined);
  const action = useAction();
  const current = contest?.state === "over" ? null : contest;
  const paused = current?.state === "paused";
  return (
    <div class="row">
      {current ? (
        <>
          <Button
            icon={paused ? "play" : "pause"}
            tone={paused ? "primary" : undefined}
            onClick={() => action.run(() => roomApi.steer(room.id, current.id, paused ? "running" : "paused"))}
          >
            {t(paused ? "contest.resume" : "contest.pause")}
          </Button>
          <Button icon="flag" onClick={() => setDialog("end")}>
            {t("contest.end")}
          </Button>
        </>
      ) : (
        <Button icon="plus" tone="primary" onClick={() => setDialog("new")}>
          {t("contest.new")}
        </Button>
      )}
      {room.spotlight && (
        <Button icon="screen" onClick={() => action.run(() => roomApi.change(room.id, { spotlight: "" }))}>
          {t("spotlight.clear")}
        </Button>
      )}
      {live_match_ids.length > 0 && <small>{t("contest.live", { count: live_match_ids.length })}</small>}
      <Problem refusal={action.refusal} />
      {dialog === "new" && <ContestDialog roomId={room.id} previous={contest} onClose={close} />}
      {dialog === "end" && contest && (
        <Confirm
          question={t("contest.endQuestion")}
          yes={t("contest.endYes")}
          no={t("resign.no")}
          onConfirm={() => roomApi.steer(room.id, contest.id, "over").then(close)}
          onClose={close}
        >
          <p>{t("contest.endWarning")}</p>
        </Confirm>
      )}
    </div>
  );
}
