import { useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { liveRooms, nameOfRoom } from "../state/rooms";

/** Where a contest's match stands in its duel. Only its players are told which of the two it is. */
export function DuelLine({ match, roomId }: { match: Match; roomId: string }) {
  const live = liveRooms.value[roomId];
  const number = useRef<number>(undefined);
  if (live?.next?.match_id === match.id) number.current = live.next.match;
  return (
    <ul class="score-line" aria-label={t("score.label")}>
      <li>
        <span class="eyebrow">{number.current ? t("duel.match", { number: number.current }) : t("duel.title")}</span>
        <bdi class="room-name">{live && nameOfRoom(live.room)}</bdi>
      </li>
    </ul>
  );
}
