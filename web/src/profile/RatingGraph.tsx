import { formatDate, formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { RatingPoint } from "../protocol.gen";

/** The axis ends on multiples of this. */
const STEP = 50;
const NEWCOMER_RATING = 1500;

/** The rating after each set. Sets are evenly spaced, so that one evening's play is not squeezed into a spike. */
export function RatingGraph({ points, sets }: { points: readonly RatingPoint[]; sets: number }) {
  const first = points[0];
  const last = points.at(-1);
  if (!first || !last) return null;
  const values = points.map(({ value }) => value);
  if (points.length >= sets || points.length === 1) values.unshift(NEWCOMER_RATING);
  const low = Math.floor((Math.min(...values) - 1) / STEP) * STEP;
  const high = Math.ceil((Math.max(...values) + 1) / STEP) * STEP;
  const height = (value: number) => (100 * (high - value)) / (high - low);
  const line = values.map((value, index) => `${(100 * index) / (values.length - 1)},${height(value)}`).join(" ");
  const summary = t("profile.graph", { first: values[0] ?? first.value, last: last.value, best: Math.max(...values) });

  return (
    <div class="rating-graph" role="img" aria-label={summary}>
      <div class="spread scale">
        <small>{formatNumber(high)}</small>
        <small>{formatNumber(low)}</small>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
        <path d={`M100 ${height(last.value)}h0`} />
      </svg>
      <div class="spread dates">
        <small>{formatDate(first.at)}</small>
        <small>{formatDate(last.at)}</small>
      </div>
    </div>
  );
}
