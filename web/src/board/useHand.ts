import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Options } from "./draft";
import { EMPTY_HAND, type Gesture, type Holding, type Position, step } from "./hand";

/** What the player is about to take, and the way to change it. */
export interface Hand extends Holding {
  options: Options;
  make(gesture: Gesture): void;
}

/** Runs the machine in hand.ts for one turn at a time. Without a position there is nothing to play, and no hand. */
export function useHand(position: Position | undefined, onMove: (move: string) => void): Hand | undefined {
  // Each turn has its own, so a position that comes back after a takeback does not bring back what was selected in it.
  const held = useMemo(() => signal(EMPTY_HAND), [JSON.stringify(position)]);
  if (!position) return undefined;

  return {
    ...held.value,
    options: { ...position, together: held.value.together, splitting: held.value.splitting },
    make(gesture) {
      const { holding, move } = step(position, held.peek(), gesture);
      held.value = holding;
      if (move) onMove(move);
    },
  };
}
