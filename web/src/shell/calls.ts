import { computed } from "@preact/signals";
import { againstBot } from "../game/seats";
import { agenda } from "../state/agenda";
import { asksRematch, isMyTurn, myRunningMatches, opponentIn } from "../state/matches";
import { invitePath, matchPath } from "../state/router";

/** Someone who is waiting for the player. */
export interface Call {
  kind: "turn" | "challenge" | "rematch";
  /** Differs for each new turn or offer. */
  key: string;
  /** Who is waiting. */
  name: string;
  /** Where to answer. */
  path: string;
}

/** All people who are waiting for the player's move or answer, the more pressing first. */
export const calls = computed((): Call[] => [
  ...myRunningMatches.value
    .filter((match) => isMyTurn(match) && !againstBot(match))
    .map((match) => ({
      kind: "turn" as const,
      key: `${match.id} ${match.moves.length}`,
      name: opponentIn(match).name,
      path: matchPath(match.id),
    })),
  ...agenda.value.challenges.map(({ id, player }) => ({
    kind: "challenge" as const,
    key: id,
    name: player.name,
    path: invitePath(id),
  })),
  ...agenda.value.rematches.filter(asksRematch).map((match) => ({
    kind: "rematch" as const,
    key: match.id,
    name: opponentIn(match).name,
    path: matchPath(match.id),
  })),
]);
