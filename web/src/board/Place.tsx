import type { ComponentChildren, CSSProperties } from "preact";
import { parseMove, type Take } from "../game/notation";
import { classes } from "../ui/classes";
import { isRow, objectionTo, pointsAtSeams, takeAt, takeOf } from "./draft";
import type { Piece } from "./hand";
import { covers, type Span, spanOf } from "./layout";
import { isBlocked, pieceIn, type Scene } from "./scene";

/** Places that share a look, which is a class in place.css. */
export interface Highlight {
  look: string;
  spans: Span[];
}

export function highlightsIn({ layout, marks, hand }: Scene): Highlight[] {
  const spans = (takes: readonly Take[]) => takes.flatMap((take) => spanOf(layout.heaps, take) ?? []);
  return [
    { look: "trace", spans: layout.taken.at(-1) ?? [] },
    { look: "older-trace", spans: layout.taken.at(-2) ?? [] },
    { look: "lifted", spans: spans(hand?.preview.length ? hand.preview : (hand?.draft ?? [])) },
    ...marks.map(({ kind, move }) => ({ look: kind, spans: spans(parseMove(move)) })),
  ];
}

/** The piece whose place a pointer is on. */
export function targetOf(event: Event): Piece | undefined {
  const element = event.target as HTMLElement;
  if (element.closest("button")) return undefined;
  const { heap, index } = element.closest<HTMLElement>(".place")?.dataset ?? {};
  return heap ? { heap: Number(heap), index: Number(index), withNext: element.matches(".gap") } : undefined;
}

/** Whether a heap has amounts that may not be taken, so that those which may are worth showing. */
function isRestricted({ playable, layout }: Scene, heap: number): boolean {
  const cuts = playable?.cuts?.[heap];
  return cuts
    ? String(cuts.end) !== String([1, layout.heaps[heap]?.size])
    : Boolean(playable?.amounts || playable?.limit);
}

interface PlaceProps {
  scene: Scene;
  highlights: Highlight[];
  lane: number;
  place: number;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** Where one piece lies, or lay. */
export function Place({ scene, highlights, lane, place, style, children }: PlaceProps) {
  const { layout, hand } = scene;
  const heap = layout.heaps.findIndex((span) => covers(span, lane, place));
  const looks = highlights.filter(({ spans }) => spans.some((span) => covers(span, lane, place)));
  const look = classes("place", ...looks.map((highlight) => highlight.look));
  const span = layout.heaps[heap];
  if (!span) {
    return (
      <div class={classes(look, "empty")} style={style}>
        <i class="piece" />
        {children}
      </div>
    );
  }
  const index = place - span.offset;
  const amount = span.size - index;
  const refused = hand && objectionTo(hand.options, [], takeAt(hand.options, heap, index));
  const atSeams = hand && pointsAtSeams(hand.options, heap);
  const inRow = hand && !atSeams && isRow(hand.options.playable, heap);
  const numbered = hand && !refused && !atSeams && !inRow && isRestricted(scene, heap);
  const pairs = inRow && amount > 1 && !objectionTo(hand.options, [], takeOf(hand.options, heap, 2, index));
  // A split is a span of no places, so its look goes to the seam before the place where it is.
  const seamLooks = highlights.filter(({ spans }) =>
    spans.some((at) => at.lane === lane && at.offset === place && !at.size),
  );
  const parted = index === 0 && layout.heaps.some((other) => covers(other, lane, place - 1));
  const offered = atSeams && index > 0;
  const state = classes(isBlocked(scene, heap) && "blocked", refused && !atSeams && "refused", inRow && "in-row");
  return (
    <div class={classes(look, state)} style={style} data-heap={heap} data-index={index}>
      <i class="piece" data-amount={numbered ? amount : undefined} />
      {pairs && pieceIn(scene, lane) === "pin" && <i class="gap" />}
      {(offered || parted || (index > 0 && seamLooks.length > 0)) && (
        <i
          class={classes(
            "seam",
            offered && (refused ? "barred" : "offered"),
            parted && "parted",
            ...seamLooks.map((highlight) => `${highlight.look}-seam`),
          )}
        />
      )}
      {children}
    </div>
  );
}
