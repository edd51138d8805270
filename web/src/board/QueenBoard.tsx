import { parseMove } from "../game/notation";
import { rich, t } from "../i18n/messages";
import { classes } from "../ui/classes";
import type { Draft } from "./draft";
import type { Area } from "./fit";
import { HeapButton } from "./HeapButton";
import type { Target } from "./hand";
import { sizesOf } from "./layout";
import { pointing } from "./pointer";
import type { Scene } from "./scene";

/** The sizes of heaps a and b: the queen's distances from the left and the bottom edge. */
type Square = readonly [x: number, y: number];

const LARGEST_CELL = 72;
/** The heaps' buttons stand under the squares, or beside them if that leaves more room. */
const BUTTONS = { width: 120, height: 40 };
/** However fine the squares, the queen and the marks are drawn as if they were this many pixels wide. */
const SMALLEST_MARK = 18;
const CROWN = "M.2 .7L.14 .32L.35 .5L.5 .22L.65 .5L.86 .32L.8 .7zM.2 .75h.6v.07h-.6z";

function movesIn({ hand }: Scene): Draft[] {
  if (!hand) return [];
  const { max, equal } = hand.options.playable;
  const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
  const straight = max.flatMap((most, heap) => upTo(most).map((amount) => [{ heap, amount }]));
  const diagonal = upTo(equal ? Math.min(...max) : 0).map((amount) => max.map((_, heap) => ({ heap, amount })));
  return [...straight, ...diagonal];
}

/** Two heaps as a queen that moves left, down or diagonally towards the corner. */
export function QueenBoard({ scene, area }: { scene: Scene; area: Area }) {
  const { layout, marks, hand } = scene;
  const [columns = 1, rows = 1] = layout.lanes.map((size) => size + 1);
  const [x = 0, y = 0] = sizesOf(layout);
  const cellIn = (width: number, height: number) => Math.min(LARGEST_CELL, width / columns, height / rows);
  const above = cellIn(area.width, area.height - BUTTONS.height);
  const cell = Math.max(above, cellIn(area.width - BUTTONS.width, area.height));
  const zoom = Math.max(1, SMALLEST_MARK / cell);
  const moves = movesIn(scene);

  const amount = (move: Draft, heap: number) => move.find((take) => take.heap === heap)?.amount ?? 0;
  const after = (move: Draft): Square => [x - amount(move, 0), y - amount(move, 1)];
  const corner = ([across, up]: Square) => ({ x: across, y: rows - 1 - up });
  const center = (square: Square) => ({ cx: corner(square).x + 0.5, cy: corner(square).y + 0.5 });

  function squareAt(event: MouseEvent): Target {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const squares = (pixels: number) => Math.max(0, Math.floor(pixels / cell));
    return { sizes: [squares(event.clientX - box.left), squares(box.bottom - event.clientY)] };
  }

  function arrow(look: string, to: Square) {
    const [tail, head] = [center([x, y]), center(to)];
    return (
      <g key={look} class={classes("queen-path", look)}>
        <line x1={tail.cx} y1={tail.cy} x2={head.cx} y2={head.cy} />
        <circle {...head} r={0.36 * zoom} />
      </g>
    );
  }

  const lastTaken = (lane: number) => layout.taken.at(-1)?.find((span) => span.lane === lane)?.size ?? 0;
  const chosen = hand?.preview.length ? hand.preview : (hand?.draft ?? []);
  const queen = center([x, y]);

  return (
    <div class={classes("queen-view", cell > above && "abreast")}>
      <svg
        class="queen-board"
        style={{ "--zoom": zoom }}
        role="img"
        aria-label={t("queen.place", { x, y })}
        viewBox={`0 0 ${columns} ${rows}`}
        width={columns * cell}
        height={rows * cell}
        {...pointing(squareAt, cell, hand?.make)}
      >
        <pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse">
          <rect class="light-square" width="2" height="2" />
          <path class="dark-square" d="M0 0h1v2h1v-1h-2z" />
        </pattern>
        <rect width={columns} height={rows} fill="url(#squares)" />
        <rect class="queen-goal" {...corner([0, 0])} width="1" height="1" />
        {layout.taken.length > 0 && arrow("trace", [x + lastTaken(0), y + lastTaken(1)])}
        {moves.map(after).map((square) => (
          <circle
            key={square.join()}
            class="queen-target"
            data-square={square.join()}
            {...center(square)}
            r={Math.min(0.4, 0.14 * zoom)}
          />
        ))}
        {marks.map((mark) => arrow(mark.kind, after(parseMove(mark.move))))}
        {chosen.length > 0 && arrow("lifted", after(chosen))}
        <g class="queen" style={{ transform: `translate(${queen.cx}px, ${queen.cy}px) scale(${zoom})` }}>
          <circle r="0.46" />
          <path d={CROWN} transform="translate(-.36 -.38) scale(.72)" />
        </g>
      </svg>
      <div class="row">
        {rich("queen.axes", {
          across: <HeapButton scene={scene} heap={0} />,
          up: <HeapButton scene={scene} heap={1} />,
        })}
      </div>
    </div>
  );
}
