import { t } from "../i18n/messages";
import type { Room } from "../protocol.gen";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { roomFile } from "./roomApi";
import { useRoomAddress } from "./useRoomAddress";

/** The code, the address and the QR code by which people come in. */
export function Doorplate({ room }: { room: Room }) {
  const address = useRoomAddress(room);
  return (
    <div class={classes("doorplate", !room.open && "closed")}>
      <img class="qr" src={roomFile(room.id, "qr")} alt={t("door.qr")} width="200" height="200" />
      <div>
        <p class="eyebrow">
          {!room.open && <Icon name="lock" />}
          {t(room.open ? "door.scan" : "door.closed")}
        </p>
        <p class="room-code">{room.code}</p>
        <p class="room-address">{address.replace(/^\w+:\/\//, "")}</p>
      </div>
    </div>
  );
}
