import { parseMove, type Take } from "../game/notation";
import { classes } from "../ui/classes";
import { objectionTo, takeAt } from "./draft";
import type { Fit } from "./fit";
import { HeapButton } from "./HeapButton";
import type { Piece } from "./hand";
import { covers, type Span, spanOf } from "./layout";
import { pointing } from "./pointer";
import { isBlocked, type Scene } from "./scene";

/** Places that share a look, which is a class in pieces.css. */
interface Highlight {
  look: string;
  spans: Span[];
}

function highlightsIn({ layout, marks, hand }: Scene): Highlight[] {
  const spans = (takes: readonly Take[]) => takes.flatMap((take) => spanOf(layout.heaps, take) ?? []);
  return [
    { look: "trace", spans: layout.taken.at(-1) ?? [] },
    { look: "older-trace", spans: layout.taken.at(-2) ?? [] },
    { look: "lifted", spans: spans(hand?.preview.length ? hand.preview : (hand?.draft ?? [])) },
    ...marks.map(({ kind, move }) => ({ look: kind, spans: spans(parseMove(move)) })),
  ];
}

function targetOf(event: Event): Piece | undefined {
  const element = event.target as HTMLElement;
  if (element.closest("button")) return undefined;
  const { heap, index } = element.closest<HTMLElement>(".place")?.dataset ?? {};
  return heap ? { heap: Number(heap), index: Number(index), withNext: element.matches(".gap") } : undefined;
}

/** The heaps as rows of pieces. */
export function Lanes({ scene, fit }: { scene: Scene; fit: Fit }) {
  const { rules, layout, hand } = scene;
  const { cell, perLine, columns, stackHeight } = fit;
  const highlights = highlightsIn(scene);

  return (
    <div
      class={classes("lanes", stackHeight ? "stacked" : `of-${rules.piece}s`, hand && "live")}
      style={{ "--cell": `${cell}px`, "--per-line": perLine, "--columns": columns, "--stack": `${stackHeight ?? 0}px` }}
      {...pointing(targetOf, cell, hand?.make)}
    >
      {layout.lanes.map((_, lane) => (
        <Lane key={lane} scene={scene} lane={lane} perLine={perLine} highlights={highlights} />
      ))}
    </div>
  );
}

interface LaneProps {
  scene: Scene;
  lane: number;
  perLine: number;
  highlights: Highlight[];
}

function Lane({ scene, lane, perLine, highlights }: LaneProps) {
  const { rules, layout, playable, hand } = scene;
  const places = layout.lanes[lane] ?? 0;
  // A row of pins may come to hold several heaps, so each carries its button under its first pin.
  const splits = rules.piece === "pin";

  function renderPlace(place: number) {
    const heap = layout.heaps.findIndex((span) => covers(span, lane, place));
    const looks = highlights.filter(({ spans }) => spans.some((span) => covers(span, lane, place)));
    const look = classes("place", ...looks.map((highlight) => highlight.look));
    const span = layout.heaps[heap];
    // Pins at the two ends of a line break are neighbours, which a drawn path shows.
    const turn = splits && place > 0 && place % perLine === 0 && <i class="turn" />;
    if (!span) {
      return (
        <div key={place} class={classes(look, "empty")}>
          {turn}
          <i class="piece" />
        </div>
      );
    }
    const index = place - span.offset;
    const amount = span.size - index;
    const refused = hand && objectionTo(hand.options, [], takeAt(hand.options, heap, index));
    const numbered = hand && !refused && !splits && (playable?.amounts || playable?.limit);
    const state = classes(isBlocked(scene, heap) && "blocked", refused && "refused");
    return (
      <div key={place} class={classes(look, state)} data-heap={heap} data-index={index}>
        {turn}
        <i class="piece" data-amount={numbered ? amount : undefined} />
        {splits && amount > 1 && <i class="gap" />}
        {splits && index === 0 && <HeapButton scene={scene} heap={heap} />}
      </div>
    );
  }

  return (
    <div class={classes("lane", rules.colors?.[lane], !splits && isBlocked(scene, lane) && "locked")}>
      {!splits && <HeapButton scene={scene} heap={lane} />}
      <div class="tray">{Array.from({ length: places }, (_, place) => renderPlace(place))}</div>
    </div>
  );
}
