import { describeRating } from "../game/rating";
import { otherSeat, type Seat, seatToMove } from "../game/seats";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { type LiveMatch, mySeat } from "../state/matches";
import { Avatar } from "../ui/Avatar";
import { classes } from "../ui/classes";
import { PlayerName } from "../ui/PlayerName";
import { ClockFace } from "./ClockFace";
import { usePresence } from "./usePresence";

function standingOf(match: Match, seat: Seat): string {
  if (match.result?.winner === seat) return t("standing.winner");
  if (!match.result && seatToMove(match) === seat) return t("standing.toMove");
  return seat === 0 ? t("standing.first") : t("standing.second");
}

/** Both players with their clocks. One's own seat comes last, nearest to one's hands. */
export function Players({ live }: { live: LiveMatch }) {
  const match = live.held ?? live.match;
  const own = mySeat(match);
  const near = own ?? 1;
  const connected = usePresence(match);
  return (
    <ul class="players">
      {[otherSeat(near), near].map((seat) => {
        const player = match.players[seat];
        const here = seat === own ? undefined : connected?.[seat];
        const facts = sideBySide(seat === own && t("player.you"), player.rating && describeRating(player.rating));
        return (
          <li key={seat} class={classes("player", !match.result && seatToMove(match) === seat && "to-move")}>
            <Avatar player={player} />
            <div class="entry-words">
              <strong>
                {/* A stray tap must not take a player away from a running clock. */}
                <PlayerName player={player} linked={!match.room_id && (own === undefined || Boolean(match.result))} />
              </strong>
              <small>
                <span aria-live="polite">
                  {here && (
                    <span
                      class="presence"
                      role="img"
                      aria-label={t("player.connected")}
                      title={t("player.connected")}
                    />
                  )}
                  {here === false && <span class="away">{t("player.offline")}</span>}
                </span>
                {facts}
                <span key={standingOf(match, seat)} class="standing">
                  {facts && " · "}
                  {standingOf(match, seat)}
                </span>
              </small>
            </div>
            {match.clock && <ClockFace live={live} seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}
