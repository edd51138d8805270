import { useState } from "preact/hooks";
import { analysisAddress } from "../game/gameText";
import { heapName } from "../game/notation";
import { formatList } from "../i18n/formats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Game } from "../protocol.gen";
import { navigate } from "../state/router";
import { SelectField } from "../ui/fields";
import { Awaiting } from "../ui/states";

const SMALL_MAP = 16;
const LARGE_MAP = 32;
/** The map moves on by this many sizes at a time, so that it stays put through most moves. */
const STRIDE = 8;
/** From here on the numbers along the edges count from the corner, since whole ones would not fit. */
const LONG_NUMBER = 100;
const MOST_CHOICES = 26;
/** The room for the numbers along two edges, as a share of the map. */
const MARGIN = 0.08;

/** The first of the sizes that a map shows of a heap. No limit of the server lies between the heap's own and the last. */
const firstSize = (heap: number, size: number) =>
  heap < size ? 0 : Math.min(Math.ceil(heap / STRIDE) * STRIDE, Number.MAX_SAFE_INTEGER) - size + 1;

/** The losing positions as two heaps vary and the others stay. A click on a square sets that position up. */
export function OutcomeMap({ game }: { game: Game }) {
  const heaps = game.heaps ?? [];
  const [axes, setAxes] = useState<[number, number]>([0, 1]);
  const [across, down] = Math.max(...axes) < heaps.length ? axes : [0, 1];
  const [x = 0, y = 0] = [heaps[across], heaps[down]];
  const size = Math.max(x, y) < SMALL_MAP ? SMALL_MAP : LARGE_MAP;
  const at = (column: number, row: number) => ({ ...game, heaps: heaps.with(across, column).with(down, row) });
  const area = { across, down, size, left: firstSize(x, size), top: firstSize(y, size) };
  const remote = useRemote(async () => ({ ...area, ...(await api.map({ game, ...area })) }), [at(0, 0), area]);
  const map = remote.refusal ? undefined : remote.latest;

  const choices = heaps.slice(0, MOST_CHOICES).map((_, heap) => ({ value: String(heap), label: heapName(heap) }));
  const choose = (first: number, second: number) => setAxes(first === second ? [down, across] : [first, second]);

  return (
    <section class="card stack">
      <h2>{t("map.title")}</h2>
      {heaps.length > 2 && (
        <div class="actions">
          <SelectField
            label={t("map.across")}
            choices={choices}
            value={`${across}`}
            onChange={(heap) => choose(+heap, down)}
          />
          <SelectField
            label={t("map.down")}
            choices={choices}
            value={`${down}`}
            onChange={(heap) => choose(across, +heap)}
          />
        </div>
      )}
      {map ? (
        <Squares {...map} x={x} y={y} onPick={(column, row) => navigate(analysisAddress(at(column, row)))} />
      ) : (
        <Awaiting remote={remote} />
      )}
      {map && !map.rows.join().includes("P") && <p>{t("map.noPairs")}</p>}
      <small>{t("map.key", { across: heapName(across), down: heapName(down), left: area.left, top: area.top })}</small>
    </section>
  );
}

interface SquaresProps {
  rows: readonly string[];
  /** The sizes in the first column and row. */
  left: number;
  top: number;
  x: number;
  y: number;
  onPick(x: number, y: number): void;
}

function Squares({ rows, left, top, x, y, onPick }: SquaresProps) {
  const size = rows.length;
  const margin = size * MARGIN;
  const losing = rows.flatMap((row, down) =>
    [...row].flatMap((outcome, across) => (outcome === "P" ? { across, down } : [])),
  );
  const lines = rows.map((_, line) => `M0 ${line}H${size}M${line} 0V${size}`).join("");
  const ticksFrom = (first: number) =>
    rows
      .map((_, place) =>
        first + size > LONG_NUMBER ? { place, value: place, sign: "+" } : { place, value: first + place, sign: "" },
      )
      .filter(({ value }) => value % 5 === 0);
  const spoken = losing
    .slice(0, size)
    .map(({ across, down }) => t("item.pair", { across: left + across, down: top + down }));

  function pick(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const square = (offset: number) => Math.min(size - 1, Math.max(0, Math.floor((offset / box.width) * size)));
    onPick(left + square(event.clientX - box.left), top + square(event.clientY - box.top));
  }

  return (
    <svg
      class="map"
      role="img"
      aria-label={
        spoken.length
          ? t("map.pairs", { pairs: formatList(spoken, { type: "unit", style: "short" }) })
          : t("map.noPairs")
      }
      viewBox={`${-margin} ${-margin} ${size + margin + 0.2} ${size + margin + 0.2}`}
      font-size={margin / 2}
    >
      {/* biome-ignore lint/a11y: the form sets up the same positions */}
      <rect class="map-ground" width={size} height={size} onClick={pick} />
      <path class="map-lines" d={lines} />
      {ticksFrom(left).map(({ place, value, sign }) => (
        <text key={`across ${place}`} x={place + 0.5} y={-margin / 2}>
          {sign + value}
        </text>
      ))}
      {ticksFrom(top).map(({ place, value, sign }) => (
        <text key={`down ${place}`} x={-margin / 2} y={place + 0.5}>
          {sign + value}
        </text>
      ))}
      {losing.map(({ across, down }) => (
        <circle key={`${across},${down}`} cx={across + 0.5} cy={down + 0.5} r={0.34} />
      ))}
      <rect class="map-here" x={x - left} y={y - top} width={1} height={1} rx={0.15} />
    </svg>
  );
}
