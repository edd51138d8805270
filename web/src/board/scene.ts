import type { Playable, Rules } from "../protocol.gen";
import type { Layout } from "./layout";
import type { Hand } from "./useHand";

/** A move that is pointed out on the board without being played. */
export interface Mark {
  move: string;
  kind: "pending" | "played" | "blunder" | "winning";
}

/** All that a view of the board draws from. */
export interface Scene {
  rules: Rules;
  layout: Layout;
  playable: Playable | null;
  marks: readonly Mark[];
  /** The heap that a hint points to. */
  hintedHeap?: number;
  hand?: Hand;
  /** Whether the position has only just appeared, and takes no input yet. */
  settling: boolean;
}

export const isBlocked = ({ playable, layout }: Scene, heap: number) =>
  playable?.max[heap] === 0 && layout.heaps[heap]?.size !== 0;
