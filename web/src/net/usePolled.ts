import { useEffect } from "preact/hooks";
import { type Remote, useRemote } from "./useRemote";

/** Loads a value again and again while the tab is in view. */
export function usePolled<Value>(load: () => Promise<Value>, everyMs: number): Remote<Value> {
  const remote = useRemote(load);
  const answer = remote.value ?? remote.refusal;

  // The wait runs from each answer, so that requests never pile up on a slow line.
  useEffect(() => {
    if (!answer) return;
    const timer = setInterval(() => document.hidden || remote.retry(), everyMs);
    return () => clearInterval(timer);
  }, [answer]);

  return remote;
}
