import { useEffect, useMemo, useState } from "preact/hooks";

/** Time to notice that something else has come, and to hold back a press that was meant for what it replaced. */
export const NOTICING_MS = 700;
/** Longer than the pause in a double tap. */
export const DOUBLE_TAP_MS = 300;

/**
 * True for `firstMs` after a component appears, and for a double tap's time whenever `subject` changes. The class
 * "settling" keeps pointers off an element meanwhile.
 */
export function useSettling(firstMs: number, subject?: unknown): boolean {
  const current = useMemo(() => ({}), [subject]);
  const [settled, setSettled] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(current), settled ? DOUBLE_TAP_MS : firstMs);
    return () => clearTimeout(timer);
  }, [current]);
  return settled !== current;
}
