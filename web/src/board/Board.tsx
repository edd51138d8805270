import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { titleOf } from "../game/words";
import { t } from "../i18n/messages";
import type { Game, Playable, Rules } from "../protocol.gen";
import { stored, toggle } from "../state/stored";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { playSound } from "../ui/sound";
import { useOnRise } from "../ui/useOnRise";
import { NOTICING_MS, useSettling } from "../ui/useSettling";
import { listAmounts } from "./advice";
import { canTakeTogether } from "./draft";
import { type Area, fit } from "./fit";
import { Lanes } from "./Lanes";
import { layOut, sizesOf } from "./layout";
import { type BarContent, MoveBar } from "./MoveBar";
import { Numbers } from "./Numbers";
import { QueenBoard } from "./QueenBoard";
import { type Mark, partsOf, pieceIn, type Scene } from "./scene";
import { useArea } from "./useArea";
import { useHand } from "./useHand";
import { useKeptFocus } from "./useKeptFocus";

/** Past any of these, heaps are shown as numbers, however large the screen. */
const MOST_DRAWN = { lanes: 60, inOneLane: 100, inAll: 1200 };

const isDrawable = (lanes: readonly number[]) =>
  lanes.length <= MOST_DRAWN.lanes &&
  lanes.every((size) => size <= MOST_DRAWN.inOneLane) &&
  lanes.reduce((sum, size) => sum + size, 0) <= MOST_DRAWN.inAll;

const prefersQueen = stored("queen", false);

export interface BoardProps extends BarContent {
  rules: Rules;
  /** The board shows the position that `moves` reach from `start`. */
  start: Game;
  moves?: readonly string[];
  /** What may be played there, by whoever is to move. */
  playable?: Playable | null;
  /** Set on a board where the user never moves. */
  readOnly?: boolean;
  /** Left out while it is not the user's turn. */
  onMove?: (move: string) => void;
  marks?: readonly Mark[];
  hintedHeap?: number;
  /** Lies over the pieces. */
  overlay?: ComponentChildren;
  /** Draws the pieces another way. It is given the usual view, for when it cannot. */
  drawn?(scene: Scene, area: Area, usual: (area: Area) => ComponentChildren): ComponentChildren;
  /** Buttons that change how the board is shown. */
  tools?: ComponentChildren;
}

export function Board(props: BoardProps) {
  const {
    rules,
    start,
    moves = [],
    playable,
    readOnly,
    onMove,
    marks = [],
    hintedHeap,
    overlay,
    drawn,
    tools,
    ...bar
  } = props;
  const layout = useMemo(() => layOut(start.heaps ?? [], moves), [start.heaps, moves.join(" ")]);
  const heaps = sizesOf(layout);
  const position = playable && onMove ? { heaps, playable } : undefined;

  // Input is ignored for a moment wherever a press that is on its way would meet something else than it was aimed at.
  // That is when a turn begins, and when a move or a scroll has changed what is under the pointer.
  const [changes, setChanges] = useState(0);
  const unsettle = () => setChanges((count) => count + 1);
  const justAppeared = useSettling(NOTICING_MS, position?.heaps.join()) && Boolean(position);
  const justChanged = useSettling(NOTICING_MS, changes) && (changes > 0 || Boolean(position));
  function play(move: string) {
    unsettle();
    onMove?.(move);
  }

  const hand = useHand(position, play);
  const [ruler, area] = useArea();
  const board = useKeptFocus(hand);
  useOnRise(moves.length, () => playSound("move"));

  const parts = partsOf(rules, start.codes);
  const scene: Scene = {
    rules,
    layout,
    parts,
    playable: playable ?? null,
    marks,
    hintedHeap,
    hand,
    settling: justAppeared,
  };
  const drawable = isDrawable(layout.lanes);
  const asQueen = Boolean(rules.queen) && drawable && prefersQueen.value;
  const fits = Boolean(useFit(scene, area));
  const view = (area: Area) =>
    asQueen ? <QueenBoard scene={scene} area={area} /> : <Heaps scene={scene} area={area} />;

  return (
    <section class="board" aria-label={t("board.label")} ref={board}>
      <header class="board-top">
        <div class="board-rules">
          <h2>{titleOf(rules)}</h2>
          <p>
            {rules.move} <strong>{rules.goal}</strong>
          </p>
        </div>
        <div class="board-tools">
          <Limit playable={playable} />
          {rules.queen && drawable && (
            <Button pressed={asQueen} onClick={() => toggle(prefersQueen)}>
              {t("board.queen")}
            </Button>
          )}
          {playable?.equal && !readOnly && (
            <Button
              pressed={hand?.together ?? false}
              unavailable={!hand || !canTakeTogether(playable)}
              onClick={() => hand?.make({ type: "together", on: !hand.together })}
            >
              {t("board.both")}
            </Button>
          )}
          {tools}
        </div>
      </header>
      <div class={classes("board-area", (justAppeared || justChanged) && "settling")}>
        <div class="board-ruler" ref={ruler} />
        {area && (drawn ? drawn(scene, area, view) : view(area))}
      </div>
      {overlay && <div class="board-overlay">{overlay}</div>}
      <MoveBar
        {...bar}
        status={<span key={[moves.length, !playable, !onMove, marks[0]?.kind].join()}>{bar.status}</span>}
        hand={hand}
        onTyped={playable && !readOnly ? play : undefined}
        splits={Boolean(rules.splits)}
        asNumbers={Boolean(area) && !fits && !asQueen}
        settling={justChanged}
        onScrolled={unsettle}
      />
    </section>
  );
}

function Heaps({ scene, area }: { scene: Scene; area: Area }) {
  const lanes = useFit(scene, area);
  return lanes ? <Lanes scene={scene} fit={lanes} /> : <Numbers scene={scene} />;
}

/** How the pieces are drawn in an area, if they can be. */
function useFit(scene: Scene, area?: Area) {
  const { layout, rules, parts } = scene;
  const shapes = layout.lanes.map((size, lane) => ({
    size,
    piece: pieceIn(scene, lane),
    letters: parts[lane] ? parts[lane].name.length + parts[lane].move.length : 0,
  }));
  return useMemo(
    () => (area && isDrawable(layout.lanes) ? fit(shapes, Boolean(rules.splits), area) : undefined),
    [JSON.stringify(shapes), rules.splits, area?.width, area?.height],
  );
}

function Limit({ playable }: { playable?: Playable | null }) {
  if (playable?.cuts) return null;
  if (playable?.amounts)
    return (
      <p key={listAmounts(playable)} class="limit">
        {t("board.amounts", { amounts: listAmounts(playable) })}
      </p>
    );
  return playable?.limit ? (
    <p key={playable.limit} class="limit">
      {t("board.limit", { limit: playable.limit })}
    </p>
  ) : null;
}
