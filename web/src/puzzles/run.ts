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
/** The puzzle of each kind that has not been answered yet, so that a reload neither loses nor dodges it. */
const open = stored<Record<string, Puzzle>>("open-puzzles", {});

export async function nextPuzzle(variant: string, misere: boolean): Promise<Puzzle> {
  const kind = String(new URLSearchParams({ variant, misere: String(misere) }));
  const asked = open.value[kind] ?? (await api.puzzle(new URLSearchParams(`${kind}&difficulty=${difficulty.value}`)));
  // Another request or another tab may have opened one meanwhile, which is being shown.
  const puzzle = open.value[kind] ?? asked;
  open.value = { ...open.value, [kind]: puzzle };
  return puzzle;
}

/** Only the first answer to a puzzle counts. */
export function answer(puzzle: Puzzle, right: boolean): void {
  const others = Object.entries(open.value).filter(([, other]) => JSON.stringify(other) !== JSON.stringify(puzzle));
  if (others.length === Object.keys(open.value).length) return;
  open.value = Object.fromEntries(others);
  streak.value = right ? streak.value + 1 : 0;
  bestStreak.value = Math.max(bestStreak.value, streak.value);
  const step = right ? Number(streak.value % SOLVED_PER_STEP === 0) : -1;
  difficulty.value = Math.min(puzzle.max_difficulty, Math.max(1, puzzle.difficulty + step));
}
