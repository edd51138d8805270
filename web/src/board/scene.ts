import type { Part, Piece, Playable, Rules } from "../protocol.gen";
import { isPlayable } from "./draft";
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
  /** The rule of each lane, on a board whose rows have their own. */
  parts: readonly (Part | undefined)[];
  playable: Playable | null;
  marks: readonly Mark[];
  /** The heap that a hint points to. */
  hintedHeap?: number;
  hand?: Hand;
  /** Whether the position has only just appeared, and takes no input yet. */
  settling: boolean;
}

export const isBlocked = ({ playable, layout }: Scene, heap: number) =>
  playable !== null && !isPlayable(playable, heap) && layout.heaps[heap]?.size !== 0;

export const partsOf = (rules?: Rules, codes: readonly string[] = []) =>
  codes.map((code) => rules?.parts?.find((part) => part.code === code));

export const pieceIn = ({ rules, parts }: Pick<Scene, "rules" | "parts">, lane: number): Piece =>
  parts[lane]?.piece ?? rules.piece;
