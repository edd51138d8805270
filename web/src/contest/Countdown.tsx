import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Counts down from what the server said at `heardAt`, as "9:05". */
export function Countdown({ ms, heardAt, stopped }: { ms: number; heardAt: number; stopped?: boolean }) {
  const secondsLeft = () => Math.max(0, Math.ceil((ms - (stopped ? 0 : performance.now() - heardAt)) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [ms, heardAt, stopped]);

  const seconds = secondsLeft();
  return (
    <span class="countdown" role="timer" translate={false}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}
