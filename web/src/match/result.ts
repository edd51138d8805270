import { otherSeat, type Seat, seatAt } from "../game/seats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { mySeat } from "../state/matches";

/** For a message about a player, which has other words if that player is the reader. */
export const playerArguments = (match: Match, seat: Seat) => ({
  you: seat === mySeat(match),
  name: match.players[seat].name,
});

const FORFEITS = {
  resign: "result.resigned",
  timeout: "result.timedOut",
  abandoned: "result.left",
  aborted: "result.neverMoved",
} as const;

function describeLastMove(match: Match, winner: Seat): string {
  const mover = seatAt(match.moves.length + 1);
  const last = match.rules.parts || match.heaps.some((size) => size > 0) ? "move" : match.rules.piece;
  return t(mover === winner ? "result.lastMoveWins" : "result.lastMoveLoses", {
    ...playerArguments(match, mover),
    last,
  });
}

/** Who won, as a headline and as a sentence, and why. A running match has no result. */
export function describeResult(match: Match): { headline: string; sentence: string; cause: string } | undefined {
  if (!match.result) return undefined;
  if (match.result.winner === null) {
    return { headline: t("result.calledOffHeadline"), sentence: t("result.calledOff"), cause: t("result.nobodyWins") };
  }

  const { reason } = match.result;
  const winner = seatAt(match.result.winner);
  return {
    headline: t("result.wonHeadline", playerArguments(match, winner)),
    sentence: t("result.won", playerArguments(match, winner)),
    cause:
      reason === "no_moves"
        ? describeLastMove(match, winner)
        : t(FORFEITS[reason], playerArguments(match, otherSeat(winner))),
  };
}

/** Who won the finished second match of a set. */
export function describeSecondMatch(match: Match): string {
  const winner = match.result?.winner ?? null;
  return winner === null ? t("result.calledOff") : t("set.wonSecond", playerArguments(match, seatAt(winner)));
}
