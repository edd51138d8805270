import { EntrantName } from "../contest/EntrantName";
import { Rank } from "../contest/Standings";
import { FORMATS } from "../contest/words";
import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Contest } from "../protocol.gen";

const MOST_SHOWN = 10;

/** The top of the standings. */
export function Leaders({ contest: { standings, format } }: { contest: Contest }) {
  return (
    <section class="leaders" aria-label={t("standings.title")}>
      <ol>
        {standings.slice(0, MOST_SHOWN).map((placing) => (
          <li key={placing.entrant_id} class="placed">
            <Rank placing={placing} />
            <EntrantName {...placing} />
            <small>{formatNumber(placing.tiebreak)}</small>
            <strong>{formatNumber(placing.points)}</strong>
          </li>
        ))}
      </ol>
      <small>{t(FORMATS[format].key)}</small>
    </section>
  );
}
