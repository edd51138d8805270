import { t } from "../i18n/messages";
import { connection } from "../net/connection";
import { liveMatches } from "../state/matches";
import { isOnScreen } from "./attention";

/** Whether the store refuses a match that is being looked at, or that has a move to send. */
const isHeldUp = () =>
  Object.values(liveMatches.value).some((live) => live?.match.stopped && (live.pending || isOnScreen(live.match)));

function trouble(): string | undefined {
  if (connection.state.value === "lost") return t("notice.lost");
  if (!connection.storeAvailable.value || isHeldUp()) return t("notice.storeAway");
  return undefined;
}

/** Floats over the page, so that a notice never shifts a board under a finger. */
export function Notices() {
  const message = trouble();
  return (
    <aside class="notices" aria-label={t("notice.label")} aria-live="polite">
      {message && <p class="notice trouble">{message}</p>}
    </aside>
  );
}
