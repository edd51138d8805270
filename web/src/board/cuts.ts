import type { Cuts } from "../protocol.gen";

/** Some pieces of one heap, by how many they are and how many lie to their left. A split is a run of none. */
export interface Run {
  amount: number;
  left: number;
}

/** A heap of a game in which the server describes the moves of each. */
export interface Row {
  size: number;
  cuts: Cuts;
}

const has = (ranges: Cuts["end"], amount: number) =>
  Boolean(ranges?.some(([least, most]) => least <= amount && amount <= most));

const rangesOf = ({ end = [], middle = [] }: Cuts) => [...end, ...middle];

export const hasMove = (cuts: Cuts) => rangesOf(cuts).length > 0;
export const canSplit = (cuts?: Cuts) => has(cuts?.middle, 0);
/** The most that any move takes. */
export const mostIn = (cuts: Cuts) => Math.max(0, ...rangesOf(cuts).map(([, most]) => most));

export function allows({ size, cuts }: Row, { amount, left }: Run): boolean {
  const right = size - amount - left;
  if (left < 0 || right < 0) return false;
  if (left > 0 && right > 0) return has(cuts.middle, amount) && !(cuts.unequal && left === right);
  return has(cuts.end, amount) && (right === 0 || Boolean(cuts.row));
}

/** The nearest amount above or below one that some move takes. */
export function nextAmount(cuts: Cuts, amount: number, step: 1 | -1): number | undefined {
  const beyond = rangesOf(cuts)
    .map(([least, most]) => Math.min(most, Math.max(least, amount + step)))
    .filter((next) => (next - amount) * step > 0);
  return beyond.sort((a, b) => (a - b) * step)[0];
}

/** The legal runs of an amount that can be nearest to a place, nearest first. A row may be far too long to try all. */
export function runsNear(row: Row, amount: number, place: number): Run[] {
  const [rest, at] = [row.size - amount, Math.floor(place)];
  return [at, at + 1, at - 1, at + 2, at - 2, rest, 0, 1, rest - 1]
    .map((left) => ({ amount, left }))
    .filter((run) => allows(row, run))
    .sort((a, b) => Math.abs(a.left - place) - Math.abs(b.left - place));
}

/** The shortest legal run that has all the pieces of a run, and lies as evenly around them as it can. */
export function runAround(row: Row, inner: Run): Run | undefined {
  for (let amount = nextAmount(row.cuts, inner.amount - 1, 1); amount; amount = nextAmount(row.cuts, amount, 1)) {
    const spare = amount - inner.amount;
    const around = ({ left }: Run) => left <= inner.left && left >= inner.left - spare;
    const run = runsNear(row, amount, inner.left - spare / 2).find(around);
    if (run) return run;
  }
  return undefined;
}
