import type { ComponentChildren } from "preact";
import { seatAt, seatToMove } from "../game/seats";
import { describeHeaps, moveArguments } from "../game/words";
import { rich, t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { isMyTurn } from "../state/matches";
import { describeResult, playerArguments } from "./result";

interface MatchStatusProps {
  match: Match;
  pending?: string;
  /** Whether a pending move has to wait for the connection. */
  unsent: boolean;
}

/** Whose turn it is. Screen readers also hear the last move and the position. */
export function MatchStatus({ match, pending, unsent }: MatchStatusProps) {
  if (pending) return t(unsent ? "status.pending" : "status.sending", { move: pending });
  return (
    <>
      <span aria-hidden="true">{glance(match)}</span>
      <span class="visually-hidden">{sentences(match).join(" ").trim()}</span>
    </>
  );
}

function glance(match: Match): ComponentChildren {
  if (match.result) return describeResult(match)?.sentence;
  if (isMyTurn(match)) return <span class="my-turn">{t("status.yourMove")}</span>;
  return rich("status.toMove", { name: <bdi>{match.players[seatToMove(match)].name}</bdi> });
}

export function describeLastMove(match: Match): string | undefined {
  const last = match.moves.at(-1);
  return (
    last && t("status.took", { ...playerArguments(match, seatAt(match.moves.length + 1)), ...moveArguments(last) })
  );
}

function sentences(match: Match): string[] {
  const took = describeLastMove(match) ?? "";
  const result = describeResult(match);
  if (result) return [took, result.sentence, result.cause];
  return [took, t("status.turn", playerArguments(match, seatToMove(match))), describeHeaps(match.heaps)];
}
