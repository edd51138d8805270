import { heapName } from "../game/notation";
import { describeTakes } from "../game/words";
import { formatList, formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Cuts, Playable } from "../protocol.gen";
import { canSplit, mostIn } from "./cuts";
import { type Draft, isGathered, needsSplitTool } from "./draft";
import type { Hand } from "./useHand";

/** "1, 3 or 4" */
export const listAmounts = ({ amounts = [] }: Playable) =>
  formatList(amounts.map(formatNumber), { type: "disjunction" });

/** "Split a into 3 and 5", if the draft is a split. */
function describeSplit({ options }: Hand, [take]: Draft): string | undefined {
  if (take?.amount !== 0) return undefined;
  const left = take.left ?? 0;
  return t("move.splitInto", { heap: heapName(take.heap), left, right: (options.heaps[take.heap] ?? 0) - left });
}

export const describeDraft = (hand: Hand) =>
  describeSplit(hand, hand.draft) ?? t("move.selected", { takes: describeTakes(hand.draft) });

/** What a click would take, or what is selected. */
export function describeHolding(hand: Hand): string | undefined {
  const { draft, preview } = hand;
  if (preview.length > 0) return describeSplit(hand, preview) ?? t("move.preview", { takes: describeTakes(preview) });
  return draft.length > 0 ? describeDraft(hand) : undefined;
}

function adviceOnCuts({ options: { playable }, splitting }: Hand, cuts: readonly Cuts[]): string {
  if (splitting || cuts.every((one) => mostIn(one) === 0)) return t("move.chooseSeam");
  if (needsSplitTool(playable)) return t("move.chooseOrSplit");
  if (cuts.some(canSplit) || !cuts.every((one) => one.row)) return t("move.choose");
  return playable.limit ? t("move.choosePins") : t("move.chooseRun");
}

/** How to begin a move. */
export function adviceOn(hand: Hand, asNumbers: boolean): string {
  const { playable } = hand.options;
  if (playable.cuts) return asNumbers ? t("move.chooseHeap") : adviceOnCuts(hand, playable.cuts);
  if (playable.blocked) return playable.blocked;
  if (isGathered(playable)) return t("move.chooseHeaps", { count: playable.max_heaps });
  if (asNumbers) return t("move.chooseHeap");
  return playable.amounts || playable.limit ? t("move.chooseNumbered") : t("move.choose");
}

export function describeObjection({ objection, options: { playable, together } }: Hand): string | undefined {
  switch (objection?.cause) {
    case "locked":
      return playable.blocked ?? t("objection.empty");
    case "tooMany":
      return t("objection.tooMany", { amount: objection.amount, most: objection.most, together });
    case "notListed":
      return t("objection.notListed", { amount: objection.amount, amounts: listAmounts(playable) });
    case "notThere":
      return t("objection.notThere", { amount: objection.amount });
    case "equalParts":
      return t("objection.equalParts");
    case "noSplit":
      return t("objection.noSplit");
    case "tooManyHeaps":
      return t("objection.tooManyHeaps", { count: playable.max_heaps });
    case "unreachable":
      return t("objection.unreachable");
    case "unreadable":
      return t("objection.unreadable");
    default:
      return undefined;
  }
}
