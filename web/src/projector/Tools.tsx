import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room, RoomChange } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";
import { navigate, roomPath } from "../state/router";
import { Button } from "../ui/Button";
import { Problem } from "../ui/states";

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {
    // The view fills the window either way.
  });
}

/** What a teacher needs at the front of the class. */
export function Tools({ room }: { room: Room }) {
  const action = useAction();
  const changing = (change: RoomChange) => () => action.run(() => roomApi.change(room.id, change));
  return (
    <div class="row projector-tools">
      <Problem refusal={action.refusal} />
      {room.discovery && Boolean(room.contest_ids?.length) && (
        <Button icon="bulb" onClick={changing({ discovery: false })}>
          {t("discovery.reveal")}
        </Button>
      )}
      {room.spotlight && <Button icon="close" label={t("spotlight.clear")} onClick={changing({ spotlight: "" })} />}
      {document.fullscreenEnabled && (
        <Button icon="expand" label={t("projector.fullScreen")} tone="quiet" onClick={toggleFullScreen} />
      )}
      <Button icon="sliders" label={t("room.back")} tone="quiet" onClick={() => navigate(roomPath(room.code))} />
    </div>
  );
}
