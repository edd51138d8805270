import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useAction } from "../net/useAction";
import type { Room } from "../protocol.gen";
import { roomApi, roomFile } from "../rooms/roomApi";
import { useRoomAddress } from "../rooms/useRoomAddress";
import { projectorPath } from "../state/router";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { LinkDialog, Scannable } from "./LinkDialog";

export function DoorControls({ room }: { room: Room }) {
  const [dialog, setDialog] = useState<"invite" | "share">();
  const close = () => setDialog(undefined);
  const address = useRoomAddress(room);
  const action = useAction();
  return (
    <div class="door-controls compact">
      <LinkButton icon="screen" href={projectorPath(room.code)} newTab>
        {t("projector.title")}
      </LinkButton>
      <Button
        icon={room.open ? "lock" : "door"}
        onClick={() => action.run(() => roomApi.change(room.id, { open: !room.open }))}
      >
        {t(room.open ? "door.close" : "door.open")}
      </Button>
      <Button icon="link" onClick={() => setDialog("invite")}>
        {t("share.link")}
      </Button>
      <Button icon="share" onClick={() => setDialog("share")}>
        {t("link.share")}
      </Button>
      <Problem refusal={action.refusal} />
      {dialog === "invite" && (
        <Dialog title={t("share.link")} onClose={close}>
          <Scannable url={address} qr={roomFile(room.id, "qr")} />
        </Dialog>
      )}
      {dialog === "share" && <LinkDialog room={room} onClose={close} />}
    </div>
  );
}
