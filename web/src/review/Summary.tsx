import { type Names, otherSeat, seatArguments, seatAt } from "../game/seats";
import { moveArguments } from "../game/words";
import { rich } from "../i18n/messages";
import type { Review } from "../protocol.gen";

/** The seat that wins from the last position, with best play. */
export const holderIn = ({ moves, final }: Review) => seatAt(moves.length + (final.outcome === "N" ? 0 : 1));

/** The story of a game in one sentence. The reply's own summary cannot call the players by name. */
export function Summary({ review, names }: { review: Review; names?: Names }) {
  const { moves, final, turning_point } = review;
  const holder = holderIn(review);
  const over = final.playable === null;
  const { seat, name } = seatArguments(holder, names);
  const players = { seat, winner: <bdi>{name}</bdi>, loser: <bdi>{names?.[otherSeat(holder)]}</bdi> };
  if (moves.length === 0) return rich(over ? "summary.noMoveToPlay" : "summary.notBegun", players);

  const turn = moves.find(({ ply }) => ply === turning_point);
  if (!turn) return rich(over ? "summary.wonThroughout" : "summary.heldThroughout", players);
  return rich(over ? "summary.turnedAndWon" : "summary.turnedAndHeld", {
    ...players,
    blunders: moves.filter(({ verdict }) => verdict === "blunder").length,
    ...moveArguments(turn.move),
    number: turn.ply + 1,
  });
}
