import { type LabelId, t } from "../i18n/messages";
import type { Contest, Format } from "../protocol.gen";

/** What each format is called, how it pairs, and its tiebreak: by name, explained, and in brief. */
export const FORMATS: Record<Format, Record<"name" | "pairing" | "tiebreak" | "ties" | "key", LabelId>> = {
  arena: {
    name: "format.arena",
    pairing: "format.arenaPairing",
    tiebreak: "results.lost",
    ties: "ties.arena",
    key: "ties.arenaKey",
  },
  round_robin: {
    name: "format.roundRobin",
    pairing: "format.roundRobinPairing",
    tiebreak: "ties.sonnebornBerger",
    ties: "ties.roundRobin",
    key: "ties.roundRobinKey",
  },
  swiss: {
    name: "format.swiss",
    pairing: "format.swissPairing",
    tiebreak: "ties.buchholz",
    ties: "ties.swiss",
    key: "ties.swissKey",
  },
};

/** How far a contest has come, or why it is over. */
export function describeProgress({ state, ending, round, rounds, left_ms }: Contest): string {
  if (state === "paused") return t("contest.paused");
  if (ending === "no_pairing") return t("contest.noPairing");
  if (ending === "leader") return t("contest.endedEarly");
  if (state === "over") return t("contest.over");
  if (rounds > 0) return t("contest.round", { round, rounds });
  return t(left_ms ? "contest.running" : "contest.lastDuels");
}
