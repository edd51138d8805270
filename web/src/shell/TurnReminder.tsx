import { useState } from "preact/hooks";
import { againstBot } from "../game/seats";
import { rich, t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { isMyTurn, myRunningMatches, opponentIn } from "../state/matches";
import { address, matchPath } from "../state/router";
import { Button } from "../ui/Button";
import { isOnScreen } from "./attention";

const turnOf = (match: Match) => `${match.id} ${match.moves.length}`;

/** Says that a person waits for one's move elsewhere. It has a place in the header, so it covers and shifts nothing. */
export function TurnReminder() {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const due = myRunningMatches.value.find(
    (match) => isMyTurn(match) && !againstBot(match) && !isOnScreen(match) && !dismissed.includes(turnOf(match)),
  );
  return (
    <div class="live-region turn-reminder" aria-live="polite">
      {due && address.value.pathname !== "/" && (
        <>
          <a href={matchPath(due.id)}>{rich("notice.yourMove", { name: <bdi>{opponentIn(due).name}</bdi> })}</a>
          <Button
            icon="close"
            label={t("notice.dismiss")}
            tone="quiet"
            onClick={() => setDismissed([...dismissed, turnOf(due)])}
          />
        </>
      )}
    </div>
  );
}
