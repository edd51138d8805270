import type { Match } from "../protocol.gen";
import { asksRematch } from "./matches";
import { invitePath, matchPath, navigate } from "./router";
import { offer, type Terms } from "./seeks";
import { act } from "./session";
import { stored } from "./stored";

/** Each way to start leads to a page, which may take the place of a form in the history. */
interface Leaving {
  replace?: boolean;
}

/** The level of the bot that was last played. */
export const lastLevel = stored("level", "");

export async function playBot(terms: Terms, level: string | undefined, leaving?: Leaving): Promise<void> {
  const { match_id = "" } = await act({ type: "play_bot", ...terms, clock: terms.clock ?? undefined, level });
  lastLevel.value = level ?? "";
  navigate(matchPath(match_id), leaving);
}

export async function invite(terms: Terms, leaving?: Leaving): Promise<void> {
  navigate(invitePath(await offer(terms, { private: true })), leaving);
}

export async function challenge(terms: Terms, opponentId: string, leaving?: Leaving): Promise<void> {
  navigate(invitePath(await offer(terms, { opponent_id: opponentId })), leaving);
}

export async function accept(seekId: string, leaving?: Leaving): Promise<void> {
  const { match_id = "" } = await act({ type: "accept", seek_id: seekId });
  navigate(matchPath(match_id), leaving);
}

/** Offers a rematch, which starts if the opponent has offered one too. An answer to their offer never becomes one's own. */
export async function rematch(match: Match): Promise<void> {
  const { match_id } = await act({ type: "rematch", match_id: match.id, accept_only: asksRematch(match) });
  if (match_id) navigate(matchPath(match_id));
}

/** Turns an offer down, or takes one's own back. */
export const declineRematch = (match: Match) => act({ type: "decline", match_id: match.id });
