import { api } from "../net/api";
import type { Puzzle } from "../protocol.gen";
import { stored } from "../state/stored";

/** The puzzles get one step harder after this many in a row. */
const SOLVED_PER_STEP = 2;

export const streak = stored("streak", 0);
export const bestStreak = stored("best-streak", 0);
/** The date of the last daily puzzle that was solved. */
export const solvedDaily = stored("daily", "");

const difficulty = stored("difficulty", 1);
/** The puzzle that has not been answered yet, so that a reload neither loses nor dodges it. */
const open = stored<{ kind: string; puzzle: Puzzle } | null>("puzzle", null);

let latestRequest = 0;

/** Only the latest request's puzzle is shown, so only that one becomes the open one. */
export async function nextPuzzle(variant: string, misere: boolean): Promise<Puzzle> {
  const query = new URLSearchParams({ variant, misere: String(misere) });
  const kind = String(query);
  const request = ++latestRequest;
  if (open.value?.kind === kind) return open.value.puzzle;
  query.set("difficulty", String(difficulty.value));
  const puzzle = await api.puzzle(query);
  if (request === latestRequest) open.value = { kind, puzzle };
  return puzzle;
}

/** Only the first answer to a puzzle counts. */
export function answer(puzzle: Puzzle, right: boolean): void {
  if (JSON.stringify(open.value?.puzzle) !== JSON.stringify(puzzle)) return;
  open.value = null;
  streak.value = right ? streak.value + 1 : 0;
  bestStreak.value = Math.max(bestStreak.value, streak.value);
  const step = right ? Number(streak.value % SOLVED_PER_STEP === 0) : -1;
  difficulty.value = Math.min(puzzle.max_difficulty, Math.max(1, puzzle.difficulty + step));
}
