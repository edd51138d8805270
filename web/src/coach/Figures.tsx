import { t } from "../i18n/messages";
import type { Cell, Figure, Reason } from "../protocol.gen";
import { classes } from "../ui/classes";

/** Draws the reason for an outcome. Every kind of figure is a table underneath, which is how screen readers get it. */
export function Figures({ reason }: { reason: Reason }) {
  return (
    <>
      {reason.figures.map((figure) => (
        <FigureTable key={figure.title} figure={figure} />
      ))}
      {reason.note && <p class="callout">{reason.note}</p>}
    </>
  );
}

function FigureTable({ figure }: { figure: Figure }) {
  const { kind, title, columns, rows, caption } = figure;
  const longest = Math.max(1, ...rows.map((row) => Number(row.cells[0]?.text) || 0));
  const decisive = (column: number) => kind === "bits" && rows.some((row) => row.total && row.cells[column]?.marked);

  function content({ text }: Cell, total?: boolean) {
    if (kind === "bits" && !total) return <span class={text === "1" ? "bit on" : "bit"}>{text}</span>;
    if (kind !== "bars") return text;
    return (
      <span class="bar">
        <i style={{ "--share": (Number(text) || 0) / longest }} />
        {text}
      </span>
    );
  }

  return (
    <figure class={`figure as-${kind}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and keyboards must reach it */}
      <section class="figure-scroll" aria-label={title} tabIndex={0}>
        <table>
          <caption class="eyebrow">{title}</caption>
          <thead>
            <tr>
              <td />
              {columns.map((column, place) => (
                <th key={place} scope="col" class={decisive(place) ? "decisive" : undefined}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, cells, total }, line) => (
              <tr key={line} class={total ? "total" : undefined}>
                <th scope="row">{label}</th>
                {cells.map((cell, place) => (
                  <td key={place} class={classes(cell.marked && "marked", decisive(place) && "decisive")}>
                    {content(cell, total)}
                    {cell.marked && <span class="visually-hidden"> {t("figure.marked")}</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
