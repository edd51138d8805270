import type { Gesture } from "./hand";

/** A press that has moved this many pixels sideways is a stroke, and no longer a tap. */
const SLOP = 14;

let stroked = false;

/** Whether the latest press became a stroke, so that the click which ends it means nothing. */
export const wasStroke = () => stroked;

addEventListener(
  "pointerdown",
  () => {
    stroked = false;
  },
  { capture: true },
);

function nearest(places: Iterable<HTMLElement>, { clientX, clientY }: PointerEvent): DOMStringMap {
  const distance = (place: HTMLElement) => {
    const { left, right, top, bottom } = place.getBoundingClientRect();
    return Math.hypot(Math.max(0, left - clientX, clientX - right), Math.max(0, top - clientY, clientY - bottom));
  };
  return [...places].sort((a, b) => distance(a) - distance(b))[0]?.dataset ?? {};
}

/**
 * Follows a press that may become a line through a row. As on paper it can begin and end beside the pieces, and it stays
 * in the row where it began.
 */
export function followStroke(press: PointerEvent, make: (gesture: Gesture) => void): void {
  const view = press.currentTarget as HTMLElement;
  const around =
    (press.target as HTMLElement).closest(".lane") ?? (press.target as HTMLElement).closest(".place")?.parentElement;
  const { heap, index: from } = nearest(around?.querySelectorAll<HTMLElement>(".in-row") ?? [], press);
  if (!heap || !press.isPrimary || press.button !== 0) return;

  const pressing = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), pressing);
  listen("pointermove", (event) => {
    stroked ||= Math.abs(event.clientX - press.clientX) > SLOP;
    const to = stroked && nearest(view.querySelectorAll<HTMLElement>(`[data-heap="${heap}"]`), event).index;
    if (to) make({ type: "stroke", heap: Number(heap), from: Number(from), to: Number(to) });
  });
  listen("pointerup", () => pressing.abort());
  listen("pointercancel", () => pressing.abort());
}
