import { describeTakes } from "../game/words";
import { formatList, formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Playable } from "../protocol.gen";
import { isGathered } from "./draft";
import type { Hand } from "./useHand";

/** "1, 3 or 4" */
export const listAmounts = ({ amounts = [] }: Playable) =>
  formatList(amounts.map(formatNumber), { type: "disjunction" });

/** What a click would take, or what is selected. */
export function describeHolding({ draft, preview }: Hand): string | undefined {
  if (preview.length > 0) return t("move.preview", { takes: describeTakes(preview) });
  return draft.length > 0 ? t("move.selected", { takes: describeTakes(draft) }) : undefined;
}

/** How to begin a move. */
export function adviceOn(playable: Playable): string {
  if (playable.blocked) return playable.blocked;
  if (isGathered(playable)) return t("move.chooseHeaps", { count: playable.max_heaps });
  if (playable.split) return t("move.choosePins");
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
