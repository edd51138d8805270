import { useMemo, useState } from "preact/hooks";
import type { Options } from "./draft";
import { EMPTY_HAND, type Gesture, type Holding, type Position, step } from "./hand";

/** What the player is about to take, and the way to change it. */
export interface Hand extends Holding {
  options: Options;
  make(gesture: Gesture): void;
}

/** Runs the machine in hand.ts for one turn at a time. Without a position there is nothing to play, and no hand. */
export function useHand(position: Position | undefined, onMove: (move: string) => void): Hand | undefined {
  // An object, so that a position which comes back after a takeback does not bring back what was selected in it.
  const turn = useMemo(() => ({}), [JSON.stringify(position)]);
  const [held, setHeld] = useState({ turn, holding: EMPTY_HAND });
  if (!position) return undefined;
  const holding = held.turn === turn ? held.holding : EMPTY_HAND;

  return {
    ...holding,
    options: { ...position, together: holding.together },
    make(gesture) {
      const next = step(position, holding, gesture);
      if (next.holding !== holding) setHeld({ turn, holding: next.holding });
      if (next.move) onMove(next.move);
    },
  };
}
