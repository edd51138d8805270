import { formatNumber, sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import type { Contest, Duel } from "../protocol.gen";

export const entrantName = ({ standings }: Contest, id: string | null) =>
  standings.find((placing) => placing.entrant_id === id)?.name || t("duel.formerEntrant");

/** Who met in a duel, and how it went. */
export function DuelScore({ duel, contest }: { duel: Duel; contest: Contest }) {
  const [first, second] = duel.entrants.map((id) => id && entrantName(contest, id));
  const away = [first, second].filter((_, side) => duel.forfeited[side]);
  return (
    <div class="duel-score">
      <p>
        <bdi>{first}</bdi>
        <strong>{duel.points?.map(formatNumber).join("–") ?? "…"}</strong>
        <bdi>{second ?? t("duel.bye")}</bdi>
      </p>
      <div class="row">
        <small>
          {sideBySide(
            contest.rounds > 0 ? t("duel.round", { round: duel.round }) : t("duel.number", { number: duel.number }),
            !duel.points && t("duel.underWay"),
          )}
        </small>
        {away.length > 0 && <small>{rich("duel.away", { count: away.length, name: <bdi>{away[0]}</bdi> })}</small>}
        {duel.corrected && <span class="tag">{t("duel.corrected")}</span>}
      </div>
    </div>
  );
}
