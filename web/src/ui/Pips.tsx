import type { IdTaking } from "../i18n/messages";
import { t } from "../i18n/messages";

/** The id of a message that tells the level in words. */
type LevelId = IdTaking<[{ level: number; of: number }]>;

interface PipsProps {
  label: LevelId;
  level: number;
  of: number;
}

/** A level out of a few, as a row of dots. */
export function Pips({ label, level, of }: PipsProps) {
  return (
    <span class="pips" role="img" aria-label={t(label, { level, of })}>
      {Array.from({ length: of }, (_, place) => (
        <i key={place} class={place < level ? "on" : undefined} />
      ))}
    </span>
  );
}
