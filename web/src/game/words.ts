import { formatList, formatPercent, isolated } from "../i18n/formats";
import { type LabelId, t } from "../i18n/messages";
import type { Clock, First, Game, Outcome, Rules, Verdict } from "../protocol.gen";
import { heapName, parseMove, type Take } from "./notation";

/** The list "2 from a and 3 from c", or for a split "a after 3". */
export function describeTakes(takes: readonly Take[]): string {
  const describe = ({ heap: place, amount, left }: Take) => {
    const heap = heapName(place);
    if (amount === 0) return t("item.split", { heap, left: left ?? 0 });
    if (left === undefined) return t("item.take", { amount, heap });
    return t("item.takeWithin", { amount, heap, left });
  };
  return formatList(takes.toSorted((a, b) => a.heap - b.heap).map(describe));
}

/** What a message needs to tell of a move: its takes, and whether the verb is "split" and not "take". */
export function moveArguments(move: string) {
  const takes = parseMove(move);
  return { takes: describeTakes(takes), split: takes[0]?.amount === 0 };
}

/** "Heaps: a has 3, b has 5.", for those who cannot see the board. */
export function describeHeaps(heaps: readonly number[]): string {
  const items = heaps.flatMap((size, heap) => (size > 0 ? t("item.heap", { heap: heapName(heap), size }) : []));
  if (items.length === 0) return t("game.nothingLeft");
  return t("game.heaps", { heaps: formatList(items, { type: "unit", style: "short" }) });
}

/** What a game is called: as it was chosen, if it is a preset. */
export const titleOf = (rules: Rules) => rules.preset ?? rules.name;

const MOST_LISTED = 6;

export function describeStart({ heaps }: Game): string {
  if (!heaps) return t("game.fairDeal");
  return heaps.length > MOST_LISTED ? t("game.heapCount", { count: heaps.length }) : isolated(heaps.join("-"));
}

export const describePosition = (outcome: Outcome) =>
  t(outcome === "N" ? "game.winningPosition" : "game.losingPosition");

/** "1 h 30 min", "45 s" */
export function describeDuration(ms: number): string {
  const counts = [
    ["item.hours", Math.floor(ms / 3_600_000)],
    ["item.minutes", Math.floor(ms / 60_000) % 60],
    ["item.seconds", (ms % 60_000) / 1000],
  ] as const;
  const items = counts.flatMap(([unit, count]) => (count ? t(unit, { count }) : []));
  return formatList(items, { type: "unit", style: "narrow" });
}

export function describeClock(clock?: Clock | null): string {
  if (!clock) return t("clock.none");
  const initial = describeDuration(clock.initial_ms);
  return clock.increment_ms ? t("item.clock", { initial, added: describeDuration(clock.increment_ms) }) : initial;
}

/** Who starts a match that is on offer, for the one who offers it or for anyone else. */
export function describeFirst(first: First, own: boolean): string {
  if (first === "random") return t("invite.coin");
  return t((first === "me") === own ? "invite.youFirst" : "invite.youSecond");
}

export const describeAccuracy = (share: number | null) => (share === null ? "–" : formatPercent(share));

const VERDICTS: Record<Verdict, LabelId> = {
  winning: "verdict.winning",
  blunder: "verdict.blunder",
  doomed: "verdict.doomed",
};

export const describeVerdict = (verdict: Verdict) => t(VERDICTS[verdict]);
