import { computed } from "@preact/signals";
import { asRefusal } from "../net/refusal";
import type { Clock, First, Game, Request } from "../protocol.gen";
import { agenda } from "./agenda";
import { act } from "./session";

/** What a new match is played by. */
export interface Terms {
  game: Game;
  first: First;
  clock?: Clock | null;
}

export const myPublicSeeks = computed(() => agenda.value.seeks.filter((seek) => !seek.private));

/** Offers that have ended unanswered or declined, until they are dismissed. */
export const lapsedSeeks = computed(() =>
  agenda.value.lapses.flatMap(({ seek, cause }) => (seek ? { seek, cause } : [])),
);

/** Offers a match to all, as an invite or as a challenge, and resolves to the seek's id. Only an invite is made twice. */
export async function offer(
  { game, first, clock }: Terms,
  to?: Pick<Request, "private" | "opponent_id">,
): Promise<string> {
  const { seek_id = "" } = await act({ type: "seek", game, first, clock: clock ?? undefined, reuse: true, ...to });
  return seek_id;
}

/** A seek that is gone already is as good as withdrawn. */
export async function withdraw(id: string): Promise<void> {
  try {
    await act({ type: "cancel", seek_id: id });
  } catch (caught) {
    if (asRefusal(caught).transient) throw caught;
  }
}

export const declineChallenge = (id: string) => act({ type: "decline", seek_id: id });
