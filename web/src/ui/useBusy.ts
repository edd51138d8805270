import { useState } from "preact/hooks";

/** A control's handler. If it returns a promise, the control shows that it is waiting until that settles. */
export type Handler = () => unknown;

export function useBusy(): [busy: true | undefined, run: (handler?: Handler) => void] {
  const [waiting, setWaiting] = useState(0);
  function run(handler?: Handler) {
    const work = handler?.();
    if (!(work instanceof Promise)) return;
    setWaiting((count) => count + 1);
    void work.finally(() => setWaiting((count) => count - 1));
  }
  return [waiting > 0 || undefined, run];
}
