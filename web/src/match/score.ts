import { otherSeat, type Seat } from "../game/seats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { playerArguments } from "./result";

type Wins = readonly [number, number];

/** The server counts each seat's wins before a match. This adds the match itself. */
export function winsAfter({ result }: Match, before: Wins): Wins {
  return [before[0] + Number(result?.winner === 0), before[1] + Number(result?.winner === 1)];
}

const leaderBy = (wins: Wins): Seat => (wins[0] > wins[1] ? 0 : 1);

function scoreArguments(match: Match, wins: Wins) {
  const leader = leaderBy(wins);
  return { ...playerArguments(match, leader), most: wins[leader], fewest: wins[otherSeat(leader)] };
}

/** "You lead 2–1", "Ada leads 1–0" or "Level at 1–1". */
export function describeLead(match: Match, wins: Wins): string {
  if (wins[0] === wins[1]) return t("score.level", { wins: wins[0] });
  return t("score.lead", scoreArguments(match, wins));
}

export function describeSetResult(match: Match, wins: Wins): string {
  if (wins[0] === wins[1]) return t("set.drawn", { wins: wins[0] });
  return t("set.won", scoreArguments(match, wins));
}
