import { EntrantName } from "../contest/EntrantName";
import { t } from "../i18n/messages";
import type { Entrant } from "../protocol.gen";

const MOST_SHOWN = 60;

/** The latest to have come in, newest first, so that each sees their name appear. */
export function Arrivals({ entrants }: { entrants: readonly Entrant[] }) {
  return (
    <section class="arrivals" aria-labelledby="arrivals">
      <h2 id="arrivals">{entrants.length ? t("roster.count", { count: entrants.length }) : t("roster.empty")}</h2>
      <ul>
        {entrants
          .slice(-MOST_SHOWN)
          .toReversed()
          .map((entrant) => (
            <li key={entrant.id}>
              <EntrantName {...entrant} />
            </li>
          ))}
      </ul>
    </section>
  );
}
