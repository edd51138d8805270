import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Placing } from "../protocol.gen";
import { EntrantName } from "./EntrantName";

export function Crosstable({ standings }: { standings: readonly Placing[] }) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="crosstable" tabIndex={0} aria-label={t("crosstable.title")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("account.name")}</th>
              {standings.map(({ entrant_id, name }, index) => (
                <th key={entrant_id} scope="col" title={name}>
                  {formatNumber(index + 1)}
                </th>
              ))}
              <th scope="col">{t("standings.points")}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((row, index) => (
              <tr key={row.entrant_id}>
                <th scope="row">
                  <div class="placed">
                    <small>{formatNumber(index + 1)}</small>
                    <EntrantName {...row} />
                  </div>
                </th>
                {standings.map(({ entrant_id: id }) => {
                  const points = row.against?.[id];
                  return (
                    <td key={id} class={id === row.entrant_id ? "self" : undefined} data-points={points}>
                      {points !== undefined && formatNumber(points)}
                    </td>
                  );
                })}
                <td>
                  <strong>{formatNumber(row.points)}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <small>{t("crosstable.key")}</small>
    </>
  );
}
