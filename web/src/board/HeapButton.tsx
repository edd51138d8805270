import { heapName } from "../game/notation";
import { t } from "../i18n/messages";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { pointsAtSeams } from "./draft";
import type { Gesture } from "./hand";
import { isBlocked, pieceIn, type Scene } from "./scene";

export const KEYS_HELP_ID = "board-keys";

const LABELS = { counter: "heap.ofCounters", pin: "heap.ofPins", stick: "heap.ofSticks" } as const;

function focusNeighbour(button: HTMLElement, step: 1 | -1): void {
  const buttons = [...(button.closest(".board")?.querySelectorAll<HTMLElement>(".heap-button") ?? [])];
  buttons.at((buttons.indexOf(button) + step) % buttons.length)?.focus();
}

/** A heap's name and size, and the handle by which keyboards and screen readers play it. */
export function HeapButton({ scene, heap }: { scene: Scene; heap: number }) {
  const { rules, layout, hand } = scene;
  const { size = 0, lane = 0 } = layout.heaps[heap] ?? {};
  const part = scene.parts[lane];
  const color = rules.colors?.[heap];
  const blocked = isBlocked(scene, heap);
  const selected = hand?.draft.some((take) => take.heap === heap);
  const label = t(LABELS[pieceIn(scene, lane)], {
    name: heapName(heap),
    size,
    color: color ?? "none",
    blocked,
  });

  function onKeyDown(event: KeyboardEvent) {
    if (!hand || event.altKey || event.metaKey || event.ctrlKey) return;
    const button = event.currentTarget as HTMLElement;
    const make = (gesture: Gesture) => !scene.settling && hand.make(gesture);
    // Left reaches further into the heap, as a pointer would. With Shift, the arrows slide along a row that can split.
    const sideways = (step: 1 | -1) =>
      (event.shiftKey && rules.splits) || pointsAtSeams(hand.options, heap)
        ? make({ type: "slide", heap, step })
        : make({ type: "resize", heap, step: step > 0 ? -1 : 1 });
    const actions: Record<string, (() => void) | undefined> = {
      ArrowUp: () => focusNeighbour(button, -1),
      ArrowDown: () => focusNeighbour(button, 1),
      ArrowLeft: () => sideways(-1),
      ArrowRight: () => sideways(1),
      Enter: () => make({ type: "enter", heap }),
      Escape: () => make({ type: "clear" }),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <button
      type="button"
      class={classes("heap-button", selected && "selected", scene.hintedHeap === heap && "hinted")}
      aria-label={label}
      aria-description={part && t("board.partRule", { name: part.name, rule: part.move })}
      aria-disabled={!hand || blocked || size === 0}
      aria-describedby={hand && KEYS_HELP_ID}
      onKeyDown={onKeyDown}
      onClick={() => hand?.make({ type: "toggle", heap })}
    >
      <span class="heap-name" translate={false}>
        {heapName(heap)}
      </span>{" "}
      <span class="heap-size" translate={false}>
        {size}
      </span>{" "}
      {/* The colour is a caption and no part of the name, in which a language may inflect it. */}
      <span class="heap-note" data-color={color && t(color === "red" ? "heap.red" : "heap.blue")}>
        {blocked && <Icon name="lock" />}
      </span>
    </button>
  );
}
