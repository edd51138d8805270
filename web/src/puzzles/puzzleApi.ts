import { call } from "../net/api";
import type { Attempt, Blunders, OpenPuzzle, Puzzle, PuzzleRequest } from "../protocol.gen";
import { handOverProgress } from "../state/progress";
import { report } from "../state/reports";
import { ensurePlayer, findPlayer } from "../state/session";

/** The HTTP routes of puzzles. What comes next depends on the last attempt, so that is sent first. */
export const puzzleApi = {
  daily: (date: string) => call<Puzzle>("GET", `/puzzles/daily?date=${date}`),

  async open(request: PuzzleRequest): Promise<OpenPuzzle> {
    await ensurePlayer();
    await handOverProgress();
    return call("POST", "/progress/puzzles", request, false);
  },

  async blunders(): Promise<Blunders> {
    await handOverProgress();
    return (await findPlayer()) ? call("GET", "/progress/blunders") : { count: 0, next: null };
  },
};

/** What a Challenge needs to report on a puzzle. The server counts only the first attempt. */
export function reporting(kind: "puzzles" | "daily" | "blunders", id: string) {
  const reportOf = (attempt: Attempt) => () => void report("PUT", `${kind}/${id}`, { attempt });
  return { onSolved: reportOf("solved"), onMissed: reportOf("missed") };
}
