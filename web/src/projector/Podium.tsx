import { EntrantName } from "../contest/EntrantName";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Placing } from "../protocol.gen";

const RANKS = [1, 2, 3];
const MOST_ON_A_STEP = 3;

/** Those who share a rank share its step, and the next step is then missing. */
export function Podium({ standings }: { standings: readonly Placing[] }) {
  const steps = RANKS.map((rank) => standings.filter((placing) => placing.rank === rank && placing.points > 0));
  if (steps.flat().length === 0) return <p class="display stage-note">{t("podium.empty")}</p>;
  return (
    <ol class="podium-steps" aria-label={t("podium.label")}>
      {steps.map(
        ([first, ...others]) =>
          first && (
            <li key={first.rank} data-rank={first.rank}>
              {[first, ...others].slice(0, MOST_ON_A_STEP).map((placing) => (
                <EntrantName key={placing.entrant_id} {...placing} />
              ))}
              {others.length >= MOST_ON_A_STEP && (
                <small>{t("podium.more", { count: others.length + 1 - MOST_ON_A_STEP })}</small>
              )}
              <div class="podium-block">
                <strong>{formatNumber(first.rank)}</strong>
                <span>{t("podium.points", { count: first.points })}</span>
              </div>
            </li>
          ),
      )}
    </ol>
  );
}
