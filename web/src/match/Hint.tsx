import { useRef, useState } from "preact/hooks";
import type { Mark } from "../board/scene";
import type { WhyBoard } from "../coach/WhyBoard";
import { loadPart } from "../delivery/parts";
import { heapName, parseMove } from "../game/notation";
import { moveArguments } from "../game/words";
import { formatList } from "../i18n/formats";
import { type LabelId, t } from "../i18n/messages";
import { api } from "../net/api";
import type { Refusal } from "../net/refusal";
import { useAction } from "../net/useAction";
import type { Analysis, Match } from "../protocol.gen";

/** What the button says at each stage. Each press gives away a little more. */
const LABELS: LabelId[] = ["hint.ask", "hint.askHeap", "hint.askMove"];

interface HintState {
  label: string;
  exhausted: boolean;
  ask(): void;
  /** Short enough for the foot of the board. */
  text?: string;
  /** The position's analysis and a board that can show it, once the hints have nothing more to give away. */
  why?: { analysis: Analysis; Board: typeof WhyBoard };
  heap?: number;
  marks: Mark[];
  refusal?: Refusal;
}

function wording({ rules, hinted_move: move }: Analysis, stage: number): string {
  if (!move) return t("hint.losing");
  const heaps = parseMove(move).map((take) => heapName(take.heap));
  if (stage === 1) return t("hint.winning");
  if (stage === 2)
    return t("hint.heaps", {
      rows: rules.piece !== "counter" || Boolean(rules.parts),
      count: heaps.length,
      heaps: formatList(heaps),
    });
  return t("hint.move", moveArguments(move));
}

async function loadWhy({ game, moves }: Match): Promise<HintState["why"]> {
  const [analysis, { WhyBoard }] = await Promise.all([
    api.analysis(game, moves),
    loadPart("WhyBoard", () => import("../coach/WhyBoard")),
  ]);
  return { analysis, Board: WhyBoard };
}

/** The hints that have been asked for in the match's current position. */
export function useHint(match: Match): HintState {
  const ply = match.moves.length;
  const [asked, setAsked] = useState<{ ply: number; stage: number; why: HintState["why"] }>();
  const action = useAction();
  const askedAt = useRef<number>(undefined);
  const { stage = 0, why } = asked?.ply === ply ? asked : {};
  const analysis = why?.analysis;
  const move = analysis?.hinted_move;
  const exhausted = stage === (move ? LABELS.length : 1);

  return {
    label: t(LABELS[exhausted ? 0 : stage] ?? "hint.ask"),
    exhausted,
    text: analysis && wording(analysis, stage),
    why: exhausted ? why : undefined,
    heap: move && stage > 1 ? parseMove(move)[0]?.heap : undefined,
    marks: move && stage > 2 ? [{ move, kind: "winning" }] : [],
    refusal: askedAt.current === ply ? action.refusal : undefined,
    ask: () =>
      action.run(async () => {
        askedAt.current = ply;
        setAsked({ ply, stage: stage + 1, why: why ?? (await loadWhy(match)) });
      }),
  };
}

export function HintReason({ hint }: { hint: HintState }) {
  return (
    <div class="live-region" role="status">
      {hint.why && <p class="callout">{hint.why.analysis.reason.plain?.join(" ")}</p>}
    </div>
  );
}
