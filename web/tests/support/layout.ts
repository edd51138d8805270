/** Runs in the page. Lists the texts that are cut off, stick out of their control or card, or lie on another text. */
export function findMisfits(): string[] {
  const SLACK = 2;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const range = document.createRange();
  const misfits = new Set<string>();
  const shown: { text: string; box: DOMRect; layer: Element | null; node: Node }[] = [];

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, element] = [node.textContent?.trim() ?? "", node.parentElement];
    if (!/[\p{L}\p{N}]/u.test(text) || !element?.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".visually-hidden, textarea, svg") || getComputedStyle(element).fontSize === "0px") continue;
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      const fault = faultOf(box, element);
      if (fault && fault !== "scrolled away") misfits.add(`${fault}: ${text}`);
      if (!fault) shown.push({ text, box, node, layer: layerOf(element) });
    }
  }

  /** What floats over the page, or stays while that scrolls, may hide some of it. */
  function layerOf(element: Element | null): Element | null {
    if (!element || element.matches(".board-overlay")) return element;
    return ["fixed", "sticky"].includes(getComputedStyle(element).position) ? element : layerOf(element.parentElement);
  }

  function faultOf(box: DOMRect, start: Element): string | undefined {
    const middle = (box.top + box.bottom) / 2;
    for (let element: Element | null = start; element; element = element.parentElement) {
      const { overflowX, textOverflow, display, position } = getComputedStyle(element);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isInside = box.left > left - SLACK && box.right < right + SLACK && middle > top && middle < bottom;
      if (isInside && position === "fixed") return undefined;
      if (isInside || display === "contents") continue;
      // A player's name may be of any length.
      if (overflowX === "auto" || (textOverflow === "ellipsis" && start.closest("bdi"))) return "scrolled away";
      if (overflowX !== "visible") return "is cut off";
      if (element === document.body)
        return box.left < -SLACK || box.right > right + SLACK ? "is off the page" : undefined;
      if (element.matches(".button, .card, .chip, .tag, .tile, nav a, td, th")) return "sticks out";
    }
  }

  // A font's box is taller than its letters, so only the middle halves count.
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.abs(a.top + a.height / 2 - b.top - b.height / 2) < (a.height + b.height) / 4;
  for (const [index, one] of shown.entries()) {
    const under = shown
      .slice(0, index)
      .find((other) => other.node !== one.node && other.layer === one.layer && meet(other.box, one.box));
    if (under) misfits.add(`overlaps “${under.text}”: ${one.text}`);
  }
  return [...misfits];
}
