import type { ComponentChildren, CSSProperties } from "preact";
import { parseMove, type Take } from "../game/notation";
import { classes } from "../ui/classes";
import { objectionTo, takeAt } from "./draft";
import type { Piece } from "./hand";
import { covers, type Span, spanOf } from "./layout";
import { isBlocked, type Scene } from "./scene";

/** Places that share a look, which is a class in lanes.css. */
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
  const { rules, layout, playable, hand } = scene;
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
  const splits = rules.piece === "pin";
  const index = place - span.offset;
  const amount = span.size - index;
  const refused = hand && objectionTo(hand.options, [], takeAt(hand.options, heap, index));
  const numbered = hand && !refused && !splits && (playable?.amounts || playable?.limit);
  const state = classes(isBlocked(scene, heap) && "blocked", refused && "refused");
  return (
    <div class={classes(look, state)} style={style} data-heap={heap} data-index={index}>
      <i class="piece" data-amount={numbered ? amount : undefined} />
      {splits && amount > 1 && <i class="gap" />}
      {children}
    </div>
  );
}
