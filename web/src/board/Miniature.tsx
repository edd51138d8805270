import type { Rules } from "../protocol.gen";
import { classes } from "../ui/classes";
import { partsOf } from "./scene";

const MOST_ROWS = 5;
const MOST_IN_A_ROW = 21;
/** Stands for heaps that are yet to be dealt. */
const SOME_HEAPS = [2, 4, 3];

const PILE_WIDTH = 7;

/** A lone heap of counters is piled up, since one long line of them would be too fine to see. */
function rowsOf(heaps: readonly number[], rules?: Rules): number[] {
  const rows = heaps.slice(0, MOST_ROWS).map((size) => Math.min(size, MOST_IN_A_ROW));
  const [lone = 0] = rows;
  if (rows.length > 1 || (rules && rules.piece !== "counter") || lone <= PILE_WIDTH) return rows;
  const lines = Math.ceil(lone / PILE_WIDTH);
  return Array.from({ length: lines }, (_, line) => Math.floor((lone + line) / lines));
}

interface MiniatureProps {
  heaps?: readonly number[];
  rules?: Rules;
  /** Those of a mixed board. */
  codes?: readonly string[];
}

/** A picture of a position, cut off where it is large. */
export function Miniature({ heaps = SOME_HEAPS, rules, codes }: MiniatureProps) {
  const parts = partsOf(rules, codes);
  const rows = rowsOf(heaps, rules);
  return (
    <div class="miniature" style={{ "--longest": Math.max(1, ...rows), "--rows": rows.length }} aria-hidden="true">
      {rows.map((size, row) => (
        <div key={row} class={classes(`of-${(parts[row] ?? rules)?.piece ?? "counter"}s`, rules?.colors?.[row])}>
          {Array.from({ length: size }, (_, place) => (
            <i key={place} class="piece" />
          ))}
        </div>
      ))}
    </div>
  );
}
