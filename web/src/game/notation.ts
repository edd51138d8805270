import { plainDigits } from "./digits";

/** The part of a move that concerns one heap. */
export interface Take {
  heap: number;
  amount: number;
  /** How many pieces stay to the left, when others stay to the right and become a new heap. */
  left?: number;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Heaps are named a to z, then aa, ab and so on. */
export function heapName(heap: number): string {
  const prefix = heap < LETTERS.length ? "" : heapName(Math.floor(heap / LETTERS.length) - 1);
  return prefix + LETTERS.charAt(heap % LETTERS.length);
}

const heapNamed = (name: string) =>
  [...name].reduce((place, letter) => place * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;

export function formatMove(takes: readonly Take[]): string {
  return takes
    .toSorted((a, b) => a.heap - b.heap)
    .map(({ heap, amount, left }) => `${heapName(heap)}-${amount}${left === undefined ? "" : `@${left}`}`)
    .join(",");
}

const TAKE = /^\s*([a-z]{1,3})\s*[\p{Pd}−]?\s*(\d{1,16})\s*(?:@\s*(\d{1,16})\s*)?$/u;

/** Reads a move as the server writes it or a person types it ("C 3"). Unreadable text has no takes. */
export function parseMove(text: string): Take[] {
  const takes: Take[] = [];
  for (const part of plainDigits(text).toLowerCase().split(/[,،]/)) {
    const [, name, amount, left] = TAKE.exec(part) ?? [];
    if (!name || !Number.isSafeInteger(Number(amount))) return [];
    takes.push({ heap: heapNamed(name), amount: Number(amount), ...(left && { left: Number(left) }) });
  }
  return takes;
}
