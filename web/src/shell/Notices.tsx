import { useState } from "preact/hooks";
import { againstBot } from "../game/seats";
import { rich, t } from "../i18n/messages";
import { connection } from "../net/connection";
import type { Match } from "../protocol.gen";
import { isMyTurn, liveMatches, myRunningMatches, opponentIn } from "../state/matches";
import { address, atProjector, matchPath } from "../state/router";
import { Button } from "../ui/Button";
import { isOnScreen } from "./attention";

/** Whether the store refuses a match that is being looked at, or that has a move to send. */
const isHeldUp = () =>
  Object.values(liveMatches.value).some((live) => live?.match.stopped && (live.pending || isOnScreen(live.match)));

function trouble(): string | undefined {
  if (connection.state.value === "lost") return t("notice.lost");
  if (!connection.storeAvailable.value || isHeldUp()) return t("notice.storeAway");
  return undefined;
}

const turnOf = (match: Match) => `${match.id} ${match.moves.length}`;

/** Floats over the page, so that a notice never shifts a board under a finger. */
export function Notices() {
  const message = trouble();
  const inLobby = address.value.pathname === "/";
  const [dismissed, setDismissed] = useState<string[]>([]);
  const due = myRunningMatches.value.find(
    (match) => isMyTurn(match) && !againstBot(match) && !isOnScreen(match) && !dismissed.includes(turnOf(match)),
  );
  const reminding = due && !inLobby && !atProjector();
  return (
    <aside class="notices" aria-label={t("notice.label")} aria-live="polite">
      {message && <p class="notice trouble">{message}</p>}
      {!message && reminding && (
        <p class="notice reminder">
          <a href={matchPath(due.id)}>{rich("notice.yourMove", { name: <bdi>{opponentIn(due).name}</bdi> })}</a>
          <Button
            icon="close"
            label={t("notice.dismiss")}
            tone="quiet"
            onClick={() => setDismissed([...dismissed, turnOf(due)])}
          />
        </p>
      )}
    </aside>
  );
}
