import type { Take } from "../game/notation";
import type { Playable } from "../protocol.gen";
import { allows, canSplit, hasMove, mostIn, nextAmount, type Row, type Run, runAround, runsNear } from "./cuts";

/** A move in the making. Its last take is the one being adjusted. */
export type Draft = readonly Take[];

/** A position as the server describes it, and whether the player has chosen to take from all heaps alike, or to split. */
export interface Options {
  heaps: readonly number[];
  playable: Playable;
  together: boolean;
  splitting: boolean;
}

/** Why what the player pointed at or typed cannot be taken. */
export type Objection =
  | { cause: "locked" | "tooManyHeaps" | "unreachable" | "unreadable" | "equalParts" | "noSplit" }
  | { cause: "tooMany"; amount: number; most: number }
  | { cause: "notListed" | "notThere"; amount: number };

/** Whether a move is gathered from several heaps and then confirmed. */
export const isGathered = (playable: Playable) => playable.max_heaps > 1 && !playable.equal;

export const canTakeTogether = ({ equal, max }: Playable) => Boolean(equal) && max.every((most) => most > 0);

export const takeFrom = (draft: Draft, heap: number) => draft.find((take) => take.heap === heap);

export function isPlayable({ max, cuts }: Playable, heap: number): boolean {
  return cuts?.[heap] ? hasMove(cuts[heap]) : Boolean(max[heap]);
}

/** Whether it matters where in a heap pieces are taken from. */
export const isRow = ({ cuts }: Playable, heap: number) => Boolean(cuts?.[heap]?.row);

/** Whether some heap can be both split and taken from, so that the player has to say which is meant. */
export const needsSplitTool = ({ cuts }: Playable) => Boolean(cuts?.some((one) => canSplit(one) && mostIn(one) > 0));

/** Whether pointing at a heap now means splitting it. */
export function pointsAtSeams({ playable, splitting }: Options, heap: number): boolean {
  const cuts = playable.cuts?.[heap];
  return Boolean(cuts && canSplit(cuts) && (splitting || mostIn(cuts) === 0));
}

function rowOf({ heaps, playable }: Options, heap: number): Row | undefined {
  const cuts = playable.cuts?.[heap];
  return cuts && { size: heaps[heap] ?? 0, cuts };
}

function objectionIn(row: Row, run: Run): Objection | undefined {
  const [{ amount }, most] = [run, mostIn(row.cuts)];
  if (allows(row, run)) return undefined;
  if (!hasMove(row.cuts)) return { cause: "locked" };
  if (allows({ ...row, cuts: { ...row.cuts, unequal: false } }, run)) return { cause: "equalParts" };
  if (amount === 0) return { cause: "noSplit" };
  return amount > most ? { cause: "tooMany", amount, most } : { cause: "notThere", amount };
}

function mostFrom({ playable, together }: Options, heap: number): number {
  return together ? Math.min(...playable.max) : (playable.max[heap] ?? 0);
}

/** What speaks against adding a take to a draft, if anything does. */
export function objectionTo(options: Options, draft: Draft, take: Take): Objection | undefined {
  const [{ playable }, { heap, amount }] = [options, take];
  const row = rowOf(options, heap);
  if (row) return objectionIn(row, { amount, left: leftOf(options, take) });
  const most = mostFrom(options, heap);
  if (most === 0) return { cause: "locked" };
  if (playable.amounts?.includes(amount) === false) return { cause: "notListed", amount };
  if (amount > most) return { cause: "tooMany", amount, most };
  const isFull = isGathered(playable) && draft.length >= playable.max_heaps;
  return isFull && !takeFrom(draft, heap) ? { cause: "tooManyHeaps" } : undefined;
}

/** The take of `amount` pieces after the first `left`, or from the right end if that leaves none to their right. */
export function takeOf({ heaps }: Options, heap: number, amount: number, left?: number): Take {
  return left === undefined || left + amount >= (heaps[heap] ?? 0) ? { heap, amount } : { heap, amount, left };
}

const takeOfRun = (options: Options, heap: number, run?: Run) => run && takeOf(options, heap, run.amount, run.left);

/** The least that can be taken from a heap, as far to the right as it can be. */
export function leastFrom(options: Options, heap: number): Take {
  const row = rowOf(options, heap);
  const amount = row && (pointsAtSeams(options, heap) ? 0 : nextAmount(row.cuts, 0, 1));
  const least = row && amount !== undefined && takeOfRun(options, heap, runsNear(row, amount, row.size)[0]);
  return least || { heap, amount: options.playable.amounts?.[0] ?? 1 };
}

/** The shortest take that has a run of a row. Where there is none it is the run itself, which will be objected to. */
export function takeAround(options: Options, heap: number, run: Run): Take {
  const row = rowOf(options, heap);
  return takeOfRun(options, heap, row && runAround(row, run)) ?? takeOf(options, heap, run.amount, run.left);
}

/**
 * What pointing at a piece means: a split before it, if splits are meant. Else, in a row, the shortest take that has it,
 * and in any other heap it and all to its right.
 */
export function takeAt(options: Options, heap: number, index: number, withNext = false): Take {
  if (options.splitting || pointsAtSeams(options, heap)) return { heap, amount: 0, left: Math.max(1, index) };
  return isRow(options.playable, heap)
    ? takeAround(options, heap, { amount: withNext ? 2 : 1, left: index })
    : { heap, amount: (options.heaps[heap] ?? 0) - index };
}

export const leftOf = (options: Options, take: Take) => take.left ?? (options.heaps[take.heap] ?? 0) - take.amount;

/** The draft with a take added. Unless the move is gathered, the take replaces what was there. */
export function withTake({ playable, together }: Options, draft: Draft, take: Take): Draft {
  if (together) return [...playable.max.flatMap((_, heap) => (heap === take.heap ? [] : { ...take, heap })), take];
  return isGathered(playable) ? [...draft.filter((other) => other.heap !== take.heap), take] : [take];
}

/** What is left of a draft for a move that takes otherwise from a heap: the other heaps, if the move is gathered. */
export const withoutHeap = ({ playable }: Options, draft: Draft, heap: number): Draft =>
  isGathered(playable) ? draft.filter((take) => take.heap !== heap) : [];

/** The next larger or smaller take from the same heap, if there is one. */
export function resized(options: Options, take: Take, step: 1 | -1): Take | undefined {
  const row = rowOf(options, take.heap);
  if (row) {
    const amount = nextAmount(row.cuts, take.amount, step);
    return amount ? takeOfRun(options, take.heap, runsNear(row, amount, leftOf(options, take))[0]) : undefined;
  }
  const { amounts } = options.playable;
  const amount = amounts ? amounts[amounts.indexOf(take.amount) + step] : take.amount + step;
  return amount && amount <= mostFrom(options, take.heap) ? takeOf(options, take.heap, amount, take.left) : undefined;
}

/** The same take at the next place along its row where it is allowed, if there is one. */
export function shifted(options: Options, take: Take, step: 1 | -1): Take | undefined {
  const [row, left] = [rowOf(options, take.heap), leftOf(options, take)];
  const further = row && runsNear(row, take.amount, left).find((run) => (run.left - left) * step > 0);
  return takeOfRun(options, take.heap, further);
}

/** Whether a take has a place in its heap, and not only a size. */
export const slides = ({ playable }: Options, take: Take) => take.amount === 0 || isRow(playable, take.heap);
