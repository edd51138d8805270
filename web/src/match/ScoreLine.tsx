import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { describeLead, describeSetResult, winsAfter } from "./score";

const sum = (wins: readonly [number, number]) => wins[0] + wins[1];

/** Where a match stands in its rated set, and in the run of rematches that led to it. */
export function ScoreLine({ match }: { match: Match }) {
  const { set, series } = match;
  const isRematch = sum(series) > (set ? sum(set.score) : 0);
  if (!set && !isRematch) return null;
  const describeSet = set?.number === 2 && match.result ? describeSetResult : describeLead;
  return (
    <ul class="score-line" aria-label={t("score.label")}>
      {set && (
        <li>
          <span class="eyebrow">{t("score.inSet", { number: set.number })}</span>
          <bdi>{describeSet(match, winsAfter(match, set.score))}</bdi>
        </li>
      )}
      {isRematch && (
        <li>
          <span class="eyebrow">{t("score.series")}</span>
          <bdi>{describeLead(match, winsAfter(match, series))}</bdi>
        </li>
      )}
    </ul>
  );
}
