import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { EMPTY_HAND, type Gesture, type Holding, type Position, type Step, step, type Target } from "../src/board/hand";
import { formatMove, heapName, parseMove, type Take } from "../src/game/notation";
import type { Cuts } from "../src/protocol.gen";

const upTo = (max: number, min = 0) => fc.integer({ min, max });

const heapRules = fc.record({
  end: fc.subarray([1, 2, 3, 4, 5]),
  middle: fc.subarray([0, 1, 2, 3]),
  unequal: fc.boolean(),
});

function cutsOf(size: number, rule?: { end: number[]; middle: number[]; unequal: boolean }): Cuts {
  const { end = [], middle = [], unequal = false } = rule ?? {};
  const ranges = (amounts: number[], most: number) =>
    amounts.filter((n) => n <= most).map((n): [number, number] => [n, n]);
  const row = middle.some((amount) => amount > 0);
  return { end: ranges(end, size), middle: ranges(middle, size - (unequal ? 3 : 2)), row, unequal };
}

/** Positions with every kind of rule that `Playable` can describe. */
const positions: fc.Arbitrary<Position> = fc
  .record({
    kind: fc.constantFrom("plain", "listed", "cuts", "cuts", "gathered", "equal"),
    heaps: fc.array(fc.record({ size: upTo(7), locked: upTo(4).map((draw) => draw === 0) }), {
      minLength: 2,
      maxLength: 4,
    }),
    limit: upTo(8, 1),
    rules: fc.array(heapRules, { minLength: 4, maxLength: 4 }),
    listed: fc.subarray([1, 2, 3, 4, 5], { minLength: 1 }),
  })
  .map(({ kind, heaps: drawn, limit, listed, rules }) => {
    const heaps = drawn.map(({ size }) => size).slice(0, kind === "equal" ? 2 : undefined);
    if (kind === "equal") return { heaps, playable: { max: heaps, max_heaps: 2, equal: true } };
    if (kind === "cuts") {
      const cuts = heaps.map((size, heap) => cutsOf(size, rules[heap]));
      return { heaps, playable: { max: heaps.map(() => 0), max_heaps: 1, cuts } };
    }
    const amounts = kind === "listed" ? listed : undefined;
    const most = (size: number) =>
      amounts ? (amounts.findLast((amount) => amount <= size) ?? 0) : Math.min(size, limit);
    const max = drawn.map(({ size, locked }) => (locked ? 0 : most(size)));
    return { heaps, playable: { max, max_heaps: kind === "gathered" ? 2 : 1, amounts } };
  });

function gesturesIn({ heaps, playable }: Position): fc.Arbitrary<Gesture> {
  const heap = upTo(heaps.length - 1);
  const pieces = heaps.flatMap((size, heap) =>
    Array.from({ length: size }, (_, index) => [
      { heap, index },
      { heap, index, withNext: Boolean(playable.cuts?.[heap]?.row) && index + 1 < size },
    ]).flat(),
  );
  const square = fc.record({ sizes: fc.tuple(upTo(7), upTo(7)) });
  const targets: fc.Arbitrary<Target>[] = [
    ...(pieces.length > 0 ? [fc.constantFrom(...pieces)] : []),
    ...(playable.equal ? [square] : []),
  ];
  const text = fc.constantFrom("", "0", "1", " 2 ", "３", "5", "99", "x", "1.5");
  const pointing = targets.map((target) => ({
    weight: 6,
    arbitrary: fc.record({ type: fc.constantFrom("tap", "tap", "click", "hover"), target }),
  }));
  return fc.oneof(
    ...pointing,
    fc.record({ type: fc.constantFrom("toggle", "enter"), heap }),
    fc.record({ type: fc.constantFrom("resize", "slide"), heap, step: fc.constantFrom(1, -1) }),
    { weight: 2, arbitrary: fc.record({ type: fc.constant("amount"), text }) },
    fc.record({ type: fc.constantFrom("together", "splitting"), on: fc.boolean() }),
    heap.chain((heap) => {
      const index = upTo(Math.max(0, (heaps[heap] ?? 0) - 1));
      return fc.record({ type: fc.constant("stroke"), heap: fc.constant(heap), from: index, to: index });
    }),
    fc.record({ type: fc.constantFrom("clear", "confirm", "confirm") }),
  );
}

interface Transition extends Step {
  position: Position;
  before: Holding;
  gesture: Gesture;
}

/** Checks every step of many random runs for which `applies` holds, and that there were enough of those. */
function always(applies: (transition: Transition) => unknown, holds: (transition: Transition) => boolean): void {
  const runs = positions.chain((position) =>
    fc.tuple(fc.constant(position), fc.array(gesturesIn(position), { maxLength: 25, size: "max" })),
  );
  let checked = 0;
  const property = fc.property(runs, ([position, gestures]) => {
    let before = EMPTY_HAND;
    return gestures.every((gesture) => {
      const transition = { position, before, gesture, ...step(position, before, gesture) };
      before = transition.holding;
      if (!applies(transition)) return true;
      checked++;
      return holds(transition);
    });
  });
  fc.assert(property, { seed: 1901, numRuns: 1500 });
  expect(checked).toBeGreaterThan(40);
}

/** The protocol's definition of a legal move, written apart from the page's. */
function isLegal({ heaps, playable }: Position, takes: readonly Take[]): boolean {
  function allowed({ heap, amount, left }: Take): boolean {
    const cuts = playable.cuts?.[heap];
    const within = (ranges: Cuts["end"] = []) => ranges.some(([least, most]) => least <= amount && amount <= most);
    if (!cuts) {
      const listed = playable.amounts?.includes(amount) ?? true;
      return left === undefined && amount >= 1 && amount <= (playable.max[heap] ?? 0) && listed;
    }
    if (left === undefined) return within(cuts.end);
    const right = (heaps[heap] ?? 0) - amount - left;
    if (right < 1 || left < 0) return false;
    return left === 0
      ? Boolean(cuts.row) && within(cuts.end)
      : within(cuts.middle) && !(cuts.unequal && left === right);
  }
  return (
    takes.every(allowed) &&
    takes.length <= playable.max_heaps &&
    new Set(takes.map(({ heap }) => heap)).size === takes.length &&
    (!playable.equal || new Set(takes.map(({ amount }) => amount)).size <= 1)
  );
}

const outcomeOf = ({ move, holding }: Transition) => (move ? parseMove(move) : holding.draft);

function covers({ heaps }: Position, takes: readonly Take[], target: Target): boolean {
  const taken = (heap: number) => takes.find((take) => take.heap === heap);
  if ("sizes" in target) {
    return takes.length > 0 && heaps.every((size, heap) => size - (taken(heap)?.amount ?? 0) === target.sizes[heap]);
  }
  const take = taken(target.heap);
  const first = take?.left ?? (heaps[target.heap] ?? 0) - (take?.amount ?? 0);
  return Boolean(take) && target.index >= first && target.index < first + (take?.amount ?? 0);
}

const isSplit = (takes: readonly Take[]) => takes[0]?.amount === 0;

const pressed = ({ gesture }: Transition) =>
  gesture.type === "tap" || gesture.type === "click" ? gesture.target : undefined;

/** Whether the piece or square that was pressed is among some takes. */
function pressedIn(transition: Transition, takes: readonly Take[]): boolean {
  const target = pressed(transition);
  return Boolean(target && covers(transition.position, takes, target));
}

test.describe("the hand", { tag: "@desktop" }, () => {
  test("holds, previews and plays only legal moves", () => {
    always(
      () => true,
      (it) => isLegal(it.position, outcomeOf(it)) && isLegal(it.position, it.holding.preview),
    );
  });

  test("plays only what was shown: by Take or Enter what is selected, and by a click what hovering previews", () => {
    always(
      ({ move }) => move,
      ({ position, before, gesture, move, holding }) => {
        const hovered = gesture.type === "click" && step(position, before, { ...gesture, type: "hover" }).holding;
        const shown = hovered ? hovered.preview : ["confirm", "enter"].includes(gesture.type) ? before.draft : [];
        return move === formatMove(shown) && holding.draft.length === 0;
      },
    );
  });

  test("unselects a selected piece that is tapped, and selects nothing new by it", () => {
    always(
      (it) => it.gesture.type === "tap" && pressedIn(it, it.before.draft),
      (it) => {
        const total = (takes: readonly Take[]) => takes.reduce((sum, { amount }) => sum + amount, 0);
        return !pressedIn(it, it.holding.draft) && total(it.holding.draft) < total(it.before.draft);
      },
    );
  });

  test("takes exactly from the piece that is pressed, or says why not", () => {
    always(
      (it) => pressed(it) && !pressedIn(it, it.before.draft),
      (it) => {
        const [takes, target] = [outcomeOf(it), pressed(it)];
        if (it.holding.objection) return !it.move && takes.every((take) => it.before.draft.includes(take));
        if (isSplit(takes) || isSplit(it.before.draft)) {
          const seam = target && "heap" in target && `${heapName(target.heap)}-0@${Math.max(1, target.index)}`;
          if (isSplit(takes)) return formatMove(takes) === seam;
          if (takes.length === 0) return formatMove(it.before.draft) === seam;
        }
        const beside = target &&
          "heap" in target &&
          !it.position.playable.cuts?.[target.heap]?.row && { ...target, index: target.index - 1 };
        return pressedIn(it, takes) && !(beside && covers(it.position, takes, beside));
      },
    );
  });

  test("selects exactly the run that a stroke crosses, or says why not", () => {
    always(
      ({ gesture, position, before }) =>
        gesture.type === "stroke" && position.playable.cuts?.[gesture.heap]?.row && !before.splitting,
      ({ gesture, position, holding, move }) => {
        if (move || gesture.type !== "stroke") return false;
        const { heap, from, to } = gesture;
        const ends = [from, to].every((index) => covers(position, holding.draft, { heap, index }));
        return holding.objection
          ? holding.draft.length === 0
          : ends && holding.draft[0]?.amount === Math.abs(to - from) + 1;
      },
    );
  });

  test("never drops one heap of a gathered move for a gesture on another", () => {
    const heapOf = ({ gesture }: Transition) =>
      "heap" in gesture
        ? gesture.heap
        : "target" in gesture && gesture.target && "heap" in gesture.target
          ? gesture.target.heap
          : undefined;
    always(
      (it) => it.before.draft.length > 1 && !it.position.playable.equal && !it.move && heapOf(it) !== undefined,
      (it) => it.before.draft.every((take) => take.heap === heapOf(it) || it.holding.draft.includes(take)),
    );
  });

  test("plays a typed amount as it is typed, or not at all", () => {
    always(
      ({ gesture, before }) => gesture.type === "confirm" && before.typed !== undefined,
      ({ before, move }) =>
        move ? before.draft.at(-1)?.amount === Number(before.typed?.normalize("NFKC")) : Boolean(before.objection),
    );
  });
});
