import { formatNumber, sideBySide } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import type { Contest, Duel } from "../protocol.gen";
import { EntrantName } from "./EntrantName";

export function entrantName({ standings }: Contest, id: string | null) {
  const found = standings.find((placing) => placing.entrant_id === id);
  return <EntrantName name={found?.name || t("duel.formerEntrant")} program={found?.program} />;
}

/** Who met in a duel, and how it went. */
export function DuelScore({ duel, contest }: { duel: Duel; contest: Contest }) {
  const [first, second] = duel.entrants.map((id) => id && entrantName(contest, id));
  const away = [first, second].filter((_, side) => duel.forfeited[side]);
  return (
    <div class="duel-score">
      <p>
        {first}
        <strong>{duel.points?.map(formatNumber).join("–") ?? "…"}</strong>
        {second ?? <bdi>{t("duel.bye")}</bdi>}
      </p>
      <div class="row">
        <small>
          {sideBySide(
            contest.rounds > 0 ? t("duel.round", { round: duel.round }) : t("duel.number", { number: duel.number }),
            !duel.points && t("duel.underWay"),
          )}
        </small>
        {away.length > 0 && <small>{rich("duel.away", { count: away.length, name: away[0] ?? "" })}</small>}
        {duel.corrected && <span class="tag">{t("duel.corrected")}</span>}
      </div>
    </div>
  );
}
