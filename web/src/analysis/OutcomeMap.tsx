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
const MOST_CHOICES = 26;
/** The room for the numbers along two edges, as a share of the map. */
const MARGIN = 0.08;

/** The losing positions as two heaps vary and the others stay. A click on a square sets that position up. */
export function OutcomeMap({ game }: { game: Game }) {
  const heaps = game.heaps ?? [];
  const [axes, setAxes] = useState<[number, number]>([0, 1]);
  const [across, down] = Math.max(...axes) < heaps.length ? axes : [0, 1];
  const [x = 0, y = 0] = [heaps[across], heaps[down]];
  const size = Math.max(x, y) < SMALL_MAP ? SMALL_MAP : LARGE_MAP;
  const at = (column: number, row: number) => ({ ...game, heaps: heaps.with(across, column).with(down, row) });
  const remote = useRemote(() => api.map({ game, across, down, size }), [at(0, 0), across, down, size]);
  const rows = remote.refusal ? undefined : remote.latest?.rows;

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
      {rows ? (
        <Squares rows={rows} x={x} y={y} onPick={(column, row) => navigate(analysisAddress(at(column, row)))} />
      ) : (
        <Awaiting remote={remote} />
      )}
      <small>{t("map.key", { across: heapName(across), down: heapName(down) })}</small>
    </section>
  );
}

interface SquaresProps {
  rows: readonly string[];
  x: number;
  y: number;
  onPick(x: number, y: number): void;
}

function Squares({ rows, x, y, onPick }: SquaresProps) {
  const size = rows.length;
  const margin = size * MARGIN;
  const losing = rows.flatMap((row, down) =>
    [...row].flatMap((outcome, across) => (outcome === "P" ? { across, down } : [])),
  );
  const lines = rows.map((_, line) => `M0 ${line}H${size}M${line} 0V${size}`).join("");
  const ticks = rows.map((_, tick) => tick).filter((tick) => tick % 5 === 0);
  const spoken = losing.slice(0, size).map((pair) => t("item.pair", pair));

  function pick(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const square = (offset: number) => Math.min(size - 1, Math.max(0, Math.floor((offset / box.width) * size)));
    onPick(square(event.clientX - box.left), square(event.clientY - box.top));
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
      {ticks.map((tick) => (
        <g key={tick}>
          <text x={tick + 0.5} y={-margin / 2}>
            {tick}
          </text>
          <text x={-margin / 2} y={tick + 0.5}>
            {tick}
          </text>
        </g>
      ))}
      {losing.map(({ across, down }) => (
        <circle key={`${across},${down}`} cx={across + 0.5} cy={down + 0.5} r={0.34} />
      ))}
      {Math.max(x, y) < size && <rect class="map-here" x={x} y={y} width={1} height={1} rx={0.15} />}
    </svg>
  );
}
