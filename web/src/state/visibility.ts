import { signal } from "@preact/signals";

/** False while the tab is in the background. */
export const visible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});
