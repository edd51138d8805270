import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import type { Clock } from "../protocol.gen";
import { ChipField, TextField } from "../ui/fields";
import { plainDigits } from "./digits";
import { describeClock } from "./words";

const CUSTOM = "custom";
const MOST_INITIAL_SECONDS = 3 * 60 * 60;
const MOST_ADDED_SECONDS = 10 * 60;

const clockOf = (initialSeconds: number, addedSeconds: number): Clock => ({
  initial_ms: initialSeconds * 1000,
  increment_ms: addedSeconds * 1000,
});

const keyOf = (clock?: Clock | null) => (clock ? `${clock.initial_ms}+${clock.increment_ms}` : "none");

const PRESETS = new Map(
  [undefined, clockOf(60, 2), clockOf(180, 2), clockOf(600, 5)].map((clock) => [keyOf(clock), clock]),
);

const choices = () => [
  ...[...PRESETS].map(([value, clock]) => ({ value, label: describeClock(clock) })),
  { value: CUSTOM, label: t("clock.custom") },
];

/** A clock as it stands in the form. The numbers count only while the choice is a custom one. */
interface ClockText {
  choice: string;
  minutes: string;
  seconds: string;
  added: string;
}

export function writeClock(clock?: Clock | null): ClockText {
  const { initial_ms, increment_ms } = clock ?? clockOf(300, 0);
  return {
    choice: PRESETS.has(keyOf(clock)) ? keyOf(clock) : CUSTOM,
    minutes: String(Math.floor(initial_ms / 60_000)),
    seconds: String((initial_ms % 60_000) / 1000),
    added: String(increment_ms / 1000),
  };
}

function readCount(text: string): number {
  const digits = plainDigits(text).trim();
  if (!/^\d*$/.test(digits)) throw badInput(t("clock.notWhole", { text: digits }));
  return Number(digits);
}

/** Throws a refusal for a clock that the server would not take. */
export function readClock({ choice, minutes, seconds, added }: ClockText): Clock | undefined {
  if (choice !== CUSTOM) return PRESETS.get(choice);
  const initial = readCount(minutes) * 60 + readCount(seconds);
  if (initial < 1 || initial > MOST_INITIAL_SECONDS) throw badInput(t("clock.initialRange"));
  if (readCount(added) > MOST_ADDED_SECONDS) throw badInput(t("clock.addedRange"));
  return clockOf(initial, readCount(added));
}

export function ClockField({ text, onChange }: { text: ClockText; onChange(text: ClockText): void }) {
  const bind = (field: keyof ClockText) => ({
    value: text[field],
    onChange: (value: string) => onChange({ ...text, [field]: value }),
  });
  return (
    <>
      <ChipField label={t("clock.label")} choices={choices()} {...bind("choice")} />
      {text.choice === CUSTOM && (
        <div class="custom-clock">
          <TextField label={t("clock.minutes")} numeric {...bind("minutes")} />
          <TextField label={t("clock.seconds")} numeric {...bind("seconds")} />
          <TextField label={t("clock.added")} numeric {...bind("added")} />
        </div>
      )}
    </>
  );
}
