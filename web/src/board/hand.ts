import { plainDigits } from "../game/digits";
import { formatMove, type Take } from "../game/notation";
import type { Playable } from "../protocol.gen";
import {
  canTakeTogether,
  type Draft,
  isGathered,
  isRow,
  leastFrom,
  leftOf,
  needsSplitTool,
  type Objection,
  type Options,
  objectionTo,
  resized,
  shifted,
  takeAround,
  takeAt,
  takeFrom,
  takeOf,
  withoutHeap,
  withTake,
} from "./draft";

/** A piece under the pointer. `withNext` is set on the gap between it and its right neighbour. */
export interface Piece {
  heap: number;
  index: number;
  withNext?: boolean;
}

/** A square of the queen's board, as the sizes that the heaps have when she stands there. */
export interface Square {
  sizes: readonly number[];
}

export type Target = Piece | Square;

export type Gesture =
  | { type: "hover"; target?: Target }
  /** A mouse has shown by hovering what it would take, so its click plays. */
  | { type: "click"; target: Target }
  /** Any press that has shown nothing beforehand, or may have missed. It never plays. */
  | { type: "tap"; target: Target }
  /** A line that is being drawn through the pieces of a row, between two of them. It never plays. */
  | { type: "stroke"; heap: number; from: number; to: number }
  /** A press on a heap's button, which selects the least that may be taken there, or unselects. */
  | { type: "toggle"; heap: number }
  /** The Enter key on a heap's button, which selects, and then plays. */
  | { type: "enter"; heap: number }
  | { type: "resize" | "slide"; heap: number; step: 1 | -1 }
  | { type: "amount"; text: string }
  | { type: "together" | "splitting"; on: boolean }
  | { type: "clear" }
  /** The Take button. */
  | { type: "confirm" };

export interface Position {
  heaps: readonly number[];
  playable: Playable;
}

/** What a player holds in one position. Its draft is always empty or a legal move. */
export interface Holding {
  draft: Draft;
  /** What a click would take or select. */
  preview: Draft;
  together: boolean;
  splitting: boolean;
  /** Why the last gesture selected nothing. */
  objection?: Objection;
  /** What has been typed as the amount since the draft last changed by other means. */
  typed?: string;
}

export interface Step {
  holding: Holding;
  /** The move that the gesture plays. */
  move?: string;
}

export const EMPTY_HAND: Holding = { draft: [], preview: [], together: false, splitting: false };

/** While the amount's field shows something other than the draft, the draft cannot be played. */
export const canConfirm = ({ draft, typed, objection }: Holding) =>
  draft.length > 0 && (typed === undefined || !objection);

/** The hand as a pure state machine: what a gesture makes of a holding, and which move it plays, if any. */
export function step(position: Position, holding: Holding, gesture: Gesture): Step {
  const options = { ...position, together: holding.together, splitting: holding.splitting };
  const next = hold(options, holding, gesture);
  const plays =
    gesture.type === "confirm" ||
    (gesture.type === "enter" && takeFrom(holding.draft, gesture.heap)) ||
    (gesture.type === "click" && !isGathered(position.playable));
  return plays && canConfirm(next) ? { holding: EMPTY_HAND, move: formatMove(next.draft) } : { holding: next };
}

function hold(options: Options, holding: Holding, gesture: Gesture): Holding {
  const { draft } = holding;
  const last = draft.at(-1);
  switch (gesture.type) {
    case "hover": {
      const aimed = gesture.target && point(options, draft, gesture.target);
      const preview = aimed && !aimed.objection ? aimed.draft : [];
      return formatMove(preview) === formatMove(holding.preview) ? holding : { ...holding, preview };
    }
    case "click":
      return (isGathered(options.playable) ? tap : point)(options, draft, gesture.target);
    case "tap":
      return tap(options, draft, gesture.target);
    case "stroke": {
      const { heap, from, to } = gesture;
      const crossed = takeOf(options, heap, Math.abs(to - from) + 1, Math.min(from, to));
      return isRow(options.playable, heap) && !options.splitting ? put(options, draft, crossed) : holding;
    }
    case "toggle":
      return takeFrom(draft, gesture.heap) ? drop(options, draft, gesture.heap) : begin(options, draft, gesture.heap);
    case "enter":
      return takeFrom(draft, gesture.heap) ? holding : begin(options, draft, gesture.heap);
    case "resize":
    case "slide": {
      const take = takeFrom(draft, gesture.heap);
      if (!take) return begin(options, draft, gesture.heap);
      const changed = (gesture.type === "resize" ? resized : shifted)(options, take, gesture.step);
      if (changed) return put(options, draft, changed);
      return gesture.type === "resize" && gesture.step < 0 ? drop(options, draft, take.heap) : holding;
    }
    case "amount":
      return last ? { ...typeAmount(options, draft, last, gesture.text), typed: gesture.text } : holding;
    case "together": {
      const switched = { ...options, together: gesture.on && canTakeTogether(options.playable) };
      return last ? put(switched, [], last) : select(switched, []);
    }
    case "splitting":
      return select({ ...options, splitting: gesture.on && needsSplitTool(options.playable) }, []);
    case "clear":
      return select(options, []);
    case "confirm":
      return holding;
  }
}

function select({ together, splitting }: Options, draft: Draft, objection?: Objection): Holding {
  return { draft, preview: [], together, splitting, objection };
}

const drop = (options: Options, draft: Draft, heap: number) => select(options, withoutHeap(options, draft, heap));

/** A take that is refused still removes what it would have replaced, which the player no longer means. */
function put(options: Options, draft: Draft, take: Take): Holding {
  const objection = objectionTo(options, draft, take);
  return select(
    options,
    objection ? withoutHeap(options, draft, take.heap) : withTake(options, draft, take),
    objection,
  );
}

/** A take that is refused leaves the draft as it was. */
function amend(options: Options, draft: Draft, take: Take): Holding {
  const objection = objectionTo(options, draft, take);
  return select(options, objection ? draft : withTake(options, draft, take), objection);
}

const begin = (options: Options, draft: Draft, heap: number) => put(options, draft, leastFrom(options, heap));

/** Selects exactly what a target stands for, or objects. */
function aim(options: Options, draft: Draft, target: Target): Holding {
  if ("heap" in target) return put(options, draft, takeAt(options, target.heap, target.index, target.withNext));
  const amounts = options.heaps.map((size, heap) => size - (target.sizes[heap] ?? size));
  const amount = Math.max(...amounts);
  const together = amounts.filter((taken) => taken !== 0).length > 1;
  const inLine = together ? canTakeTogether(options.playable) && amounts.every((taken) => taken === amount) : true;
  if (amount < 1 || !inLine) return select(options, [], { cause: "unreachable" });
  return put({ ...options, together }, [], { heap: amounts.indexOf(amount), amount });
}

/** A stroke leaves the mouse on the run that it selected, so there the mouse stands for all of that run. */
function point(options: Options, draft: Draft, target: Target): Holding {
  const run = "heap" in target && isRow(options.playable, target.heap) && takeFrom(draft, target.heap);
  const place = run ? target.index - leftOf(options, run) : -1;
  return run && place >= 0 && place < run.amount ? select(options, draft) : aim(options, draft, target);
}

/** Unselects a target that is selected, and selects any other. */
function tap(options: Options, draft: Draft, target: Target): Holding {
  if (!("heap" in target) || takeAt(options, target.heap, target.index).amount === 0) {
    const aimed = aim(options, draft, target);
    return !aimed.objection && formatMove(aimed.draft) === formatMove(draft) ? select(options, []) : aimed;
  }
  const { heap, index } = target;
  const selected = takeFrom(draft, heap);
  if (!selected) return aim(options, draft, { heap, index });

  const first = leftOf(options, selected);
  const last = first + selected.amount - 1;
  const isSelected = index >= first && index <= last;
  // A finger cannot point between two pins, so it adds or removes each one with a tap of its own.
  const inRow = isRow(options.playable, heap);
  if (inRow && selected.amount > 1 && (index === first || index === last)) {
    const narrowed = takeOf(options, heap, selected.amount - 1, index === first ? first + 1 : first);
    if (!objectionTo(options, draft, narrowed)) return put(options, draft, narrowed);
  }
  if (inRow && (index === first - 1 || index === last + 1)) {
    return amend(
      options,
      draft,
      takeAround(options, heap, { amount: selected.amount + 1, left: Math.min(first, index) }),
    );
  }
  return isSelected ? drop(options, draft, heap) : aim(options, draft, { heap, index });
}

function typeAmount(options: Options, draft: Draft, take: Take, text: string): Holding {
  const digits = plainDigits(text).trim();
  const amount = /^\d{1,16}$/.test(digits) ? Number(digits) : 0;
  return amount
    ? amend(options, draft, takeOf(options, take.heap, amount, take.left))
    : select(options, draft, { cause: "unreadable" });
}
