import type { Take } from "../game/notation";
import type { Playable } from "../protocol.gen";

/** A move in the making. Its last take is the one being adjusted. */
export type Draft = readonly Take[];

/** A position as the server describes it, and whether the player has chosen to take from all heaps alike. */
export interface Options {
  heaps: readonly number[];
  playable: Playable;
  together: boolean;
}

/** Why what the player pointed at or typed cannot be taken. */
export type Objection =
  | { cause: "locked" | "tooManyHeaps" | "unreachable" | "unreadable" }
  | { cause: "tooMany"; amount: number; most: number }
  | { cause: "notListed"; amount: number };

/** Whether a move is gathered from several heaps and then confirmed. */
export const isGathered = (playable: Playable) => playable.max_heaps > 1 && !playable.equal;

export const canTakeTogether = ({ equal, max }: Playable) => Boolean(equal) && max.every((most) => most > 0);

export const takeFrom = (draft: Draft, heap: number) => draft.find((take) => take.heap === heap);

function mostFrom({ playable, together }: Options, heap: number): number {
  return together ? Math.min(...playable.max) : (playable.max[heap] ?? 0);
}

/** What speaks against adding a take to a draft, if anything does. */
export function objectionTo(options: Options, draft: Draft, { heap, amount }: Take): Objection | undefined {
  const { playable } = options;
  const most = mostFrom(options, heap);
  if (most === 0) return { cause: "locked" };
  if (amount < 1) return { cause: "unreadable" };
  if (playable.amounts?.includes(amount) === false) return { cause: "notListed", amount };
  if (amount > most) return { cause: "tooMany", amount, most };
  const isFull = isGathered(playable) && draft.length >= playable.max_heaps;
  return isFull && !takeFrom(draft, heap) ? { cause: "tooManyHeaps" } : undefined;
}

/** The take of `amount` pieces after the first `left`, or from the right end if that leaves none to their right. */
export function takeOf({ heaps }: Options, heap: number, amount: number, left?: number): Take {
  return left === undefined || left + amount >= (heaps[heap] ?? 0) ? { heap, amount } : { heap, amount, left };
}

export const leastFrom = ({ playable }: Options, heap: number): Take => ({ heap, amount: playable.amounts?.[0] ?? 1 });

/** What pointing at a piece means: that piece alone where rows can split, else it and all to its right. */
export function takeAt(options: Options, heap: number, index: number, withNext = false): Take {
  return options.playable.split
    ? takeOf(options, heap, withNext ? 2 : 1, index)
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
  const { amounts } = options.playable;
  const amount = amounts ? amounts[amounts.indexOf(take.amount) + step] : take.amount + step;
  return amount && amount <= mostFrom(options, take.heap) ? takeOf(options, take.heap, amount, take.left) : undefined;
}

/** The same take one place further along its row, if there is room. */
export function shifted(options: Options, take: Take, step: 1 | -1): Take | undefined {
  const left = leftOf(options, take) + step;
  const fits = options.playable.split && left >= 0 && left + take.amount <= (options.heaps[take.heap] ?? 0);
  return fits ? takeOf(options, take.heap, take.amount, left) : undefined;
}
