import { describeAccuracy, describePosition } from "../game/words";
import { t } from "../i18n/messages";
import type { StartResults } from "../protocol.gen";
import { classes } from "../ui/classes";

const MOST_ABREAST = 20;

/** How often the first mover won from each start, and once it is revealed, who should have. */
export function StartsChart({ chart }: { chart: readonly StartResults[] }) {
  const rows = Math.ceil(chart.length / MOST_ABREAST);
  return (
    <figure class="starts-chart" style={{ "--rows": rows, "--columns": Math.ceil(chart.length / rows) }}>
      <figcaption>
        <strong>{t("chart.title")}</strong>
        {chart.some(({ outcome }) => outcome) && <small>{t("chart.key")}</small>}
      </figcaption>
      <ol>
        {chart.map((start, index) => (
          <Bar key={index} start={start} />
        ))}
      </ol>
    </figure>
  );
}

function Bar({ start: { heaps, matches, first_mover_won: won, outcome } }: { start: StartResults }) {
  const share = matches ? won / matches : null;
  const start = heaps.join("-");
  const results = t("chart.results", { start, won, matches });
  return (
    <li class={classes(outcome && `is-${outcome}`)} title={results}>
      <span class="visually-hidden">{results}</span>
      <span class="share-won" aria-hidden="true">
        {describeAccuracy(share)}
      </span>
      <span class="bar" style={{ "--share": share ?? 0 }}>
        {outcome && (
          <span class="truth" role="img" aria-label={describePosition(outcome)}>
            {outcome}
          </span>
        )}
      </span>
      <strong aria-hidden="true">{start}</strong>
    </li>
  );
}
