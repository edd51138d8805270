import type { Gesture, Target } from "./hand";
import { followStroke, wasStroke } from "./stroke";

let lastPointer = "";

// Not every browser says of a click what made it, but all say so of the press before it.
addEventListener(
  "pointerdown",
  (event) => {
    lastPointer = event.pointerType;
  },
  { capture: true },
);

addEventListener(
  "keydown",
  (event) => {
    lastPointer = "keyboard";
    // Enter acts once however long it is held, or it would go on to press whatever gets the focus next.
    if (event.key !== "Enter" || !event.repeat || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export const usingKeyboard = () => lastPointer === "keyboard";

/** Even a mouse may miss a target that is narrower than this many pixels. */
const NARROWEST_CLICKED = 14;

/** The handlers that turn what a pointer does over a view of the board into gestures. */
export function pointing(
  targetOf: (event: MouseEvent) => Target | undefined,
  targetWidth: number,
  make?: (gesture: Gesture) => void,
) {
  function hover(event: PointerEvent) {
    if (event.pointerType === "mouse" && !event.buttons) make?.({ type: "hover", target: targetOf(event) });
  }
  return {
    onPointerDown: (event: PointerEvent) => make && followStroke(event, make),
    // Chromium would end a brisk stroke in an unseen fling, and spend the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => wasStroke() && event.cancelable && event.preventDefault(),
    onPointerOver: hover,
    onPointerMove: hover,
    onPointerLeave: () => make?.({ type: "hover" }),
    onClick(event: MouseEvent) {
      const target = targetOf(event);
      if (!target || wasStroke()) return;
      if (lastPointer !== "mouse" || targetWidth < NARROWEST_CLICKED) make?.({ type: "tap", target });
      // The second half of a double click is no new click.
      else if (event.detail < 2) make?.({ type: "click", target });
    },
  };
}
