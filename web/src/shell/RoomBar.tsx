import { t } from "../i18n/messages";
import { liveMatches } from "../state/matches";
import { myRoom, nameOfRoom } from "../state/rooms";
import { address, roomPath } from "../state/router";
import { LinkButton } from "../ui/Button";
import { Dots } from "../ui/states";

/** Away from one's room during its contest, a reminder that a match may begin at any moment. */
export function RoomBar() {
  const live = myRoom.value;
  if (!live?.contest || live.contest.state === "over") return null;
  const [, section, id = ""] = address.value.pathname.split("/");
  const elsewhere = section === "m" ? liveMatches.value[id] && !liveMatches.value[id].match.room_id : section !== "r";
  if (!elsewhere) return null;
  return (
    <aside class="queue-bar" aria-label={t("room.title")}>
      <Dots />
      <bdi>{nameOfRoom(live.room)}</bdi>
      <LinkButton tone="quiet" href={roomPath(live.room.code)}>
        {t("room.back")}
      </LinkButton>
    </aside>
  );
}
