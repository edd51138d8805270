import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { formatList, formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Game, Playable, Rules } from "../protocol.gen";
import { stored, toggle } from "../state/stored";
import { Button } from "../ui/Button";
import { playSound } from "../ui/sound";
import { useOnRise } from "../ui/useOnRise";
import { canTakeTogether } from "./draft";
import { Lanes } from "./Lanes";
import { layOut, sizesOf } from "./layout";
import { MoveBar } from "./MoveBar";
import { Numbers } from "./Numbers";
import { QueenBoard } from "./QueenBoard";
import type { Mark, Scene } from "./scene";
import { useArea } from "./useArea";
import { useHand } from "./useHand";
import { useKeptFocus } from "./useKeptFocus";

/** Past any of these, heaps are shown as numbers. Every match is within them. */
const MOST_DRAWN = { lanes: 60, inOneLane: 100, inAll: 1200 };

const isDrawable = (lanes: readonly number[]) =>
  lanes.length <= MOST_DRAWN.lanes &&
  lanes.every((size) => size <= MOST_DRAWN.inOneLane) &&
  lanes.reduce((sum, size) => sum + size, 0) <= MOST_DRAWN.inAll;

const prefersQueen = stored("queen", false);

export interface BoardProps {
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
  /** One line on what is going on, which screen readers hear when it changes. */
  status: ComponentChildren;
  /** Why the last move was refused. */
  problem?: string;
  /** Buttons for the foot of the board. */
  controls?: ComponentChildren;
  /** Lies over the pieces. */
  overlay?: ComponentChildren;
}

export function Board(props: BoardProps) {
  const { rules, start, moves = [], playable, readOnly, onMove, marks = [], hintedHeap, overlay, ...bar } = props;
  const layout = useMemo(() => layOut(start.heaps ?? [], moves), [start.heaps, moves.join(" ")]);
  const hand = useHand(sizesOf(layout), playable ?? null, onMove);
  const [ruler, area] = useArea();
  const board = useKeptFocus(hand);
  useOnRise(moves.length, () => playSound("move"));
  const scene: Scene = { rules, layout, playable: playable ?? null, marks, hintedHeap, hand };
  const drawable = isDrawable(layout.lanes);
  const asQueen = Boolean(rules.queen) && drawable && prefersQueen.value;
  const View = asQueen ? QueenBoard : drawable ? Lanes : Numbers;

  return (
    <section class="board" aria-label={t("board.label")} ref={board}>
      <header class="board-rules">
        <h2>{rules.name}</h2>
        <p>
          {rules.move} <strong>{rules.goal}</strong>
        </p>
      </header>
      <div class="board-tools">
        <Limit playable={playable} />
        {rules.queen && drawable && (
          <Button pressed={asQueen} onClick={() => toggle(prefersQueen)}>
            {t("board.queen")}
          </Button>
        )}
        {playable?.equal && !asQueen && !readOnly && (
          <Button
            pressed={hand?.options.together ?? false}
            unavailable={!hand || !canTakeTogether(playable)}
            onClick={() => hand?.setTogether(!hand.options.together)}
          >
            {t("board.both")}
          </Button>
        )}
      </div>
      <div class="board-area">
        <div class="board-ruler" ref={ruler} />
        {area && <View scene={scene} area={area} />}
        {overlay && <div class="board-overlay">{overlay}</div>}
      </div>
      <MoveBar hand={hand} typing={Boolean(playable) && !readOnly} {...bar} />
    </section>
  );
}

function Limit({ playable }: { playable?: Playable | null }) {
  if (playable?.amounts) {
    const amounts = formatList(playable.amounts.map(formatNumber), { type: "disjunction" });
    return <p class="limit">{t("board.amounts", { amounts })}</p>;
  }
  return playable?.limit ? <p class="limit">{t("board.limit", { limit: playable.limit })}</p> : null;
}
