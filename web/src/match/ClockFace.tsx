import { useEffect, useState } from "preact/hooks";
import { type Seat, seatToMove } from "../game/seats";
import { t } from "../i18n/messages";
import { connection } from "../net/connection";
import { type LiveMatch, mySeat } from "../state/matches";
import { classes } from "../ui/classes";
import { playSound } from "../ui/sound";
import { useOnRise } from "../ui/useOnRise";

const TICK_MS = 100;
const LOW_MS = 10_000;
/** A flag falls up to a second after zero, and its news takes a moment more. */
const FLAG_WITHIN_MS = 2_000;

/** "2:05", "1:00:00", and with little left "0:07.3". */
function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number) => String(part % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}${ms < LOW_MS ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/**
 * Counts down from the server's last word by the monotonic timer, so the device's date plays no part. Without word from the
 * server the page cannot tell an outage, which is charged to nobody, from its own bad link. The face then stands still,
 * and is marked as unsure.
 */
export function ClockFace({ live: { match, heardAt }, seat }: { live: LiveMatch; seat: Seat }) {
  const running = !match.result && seatToMove(match) === seat && !match.stopped;
  const informed = connection.state.value === "open" && connection.storeAvailable.value;
  const ticking = running && informed;
  const [now, setNow] = useState(() => performance.now());

  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);

  const spent = running ? Math.max(0, now - heardAt - (match.hold_ms ?? 0)) : 0;
  const left = (match.left_ms?.[seat] ?? 0) - spent;
  const overdue = left < -FLAG_WITHIN_MS;
  const unsure = running && (!informed || overdue);
  const low = left < LOW_MS && !unsure;
  const warning = low && !match.result && seat === mySeat(match);
  useOnRise(warning, () => playSound("lowTime"));
  useOnRise(running && left < LOW_MS, () => connection.check());

  return (
    <>
      <span class={classes("clock", low && "low", unsure && "unsure")} role="timer" translate={false}>
        {formatTime(Math.max(0, left))}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {unsure && t("clock.unsure")}
        {warning && t("clock.low", { seconds: LOW_MS / 1000 })}
      </span>
    </>
  );
}
