import { connection } from "../net/connection";
import { untilAnswered } from "../net/untilAnswered";
import type { Match, OK } from "../protocol.gen";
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

/** Opens the page that a request leads to, unless its answer is so late that the player has gone elsewhere. */
async function goTo(path: Promise<string | undefined>, leaving?: Leaving): Promise<void> {
  const from = location.href;
  const to = await path;
  if (to && location.href === from) navigate(to, leaving);
}

const pathOfMatch = ({ match_id }: OK) => match_id && matchPath(match_id);

export async function playBot(terms: Terms, level: string | undefined, leaving?: Leaving): Promise<OK> {
  const key = crypto.getRandomValues(new Uint32Array(2)).join();
  const send = () => act({ type: "play_bot", ...terms, clock: terms.clock ?? undefined, level, key });
  const started = untilAnswered(send);
  await goTo(started.then(pathOfMatch), leaving);
  lastLevel.value = level ?? "";
  return started;
}

/** Starts a match whose first move has been chosen already. */
export async function openAgainstBot(terms: Terms, level: string | undefined, move: string): Promise<void> {
  const { match_id } = await playBot({ ...terms, first: "me" }, level);
  await connection.insist({ type: "move", match_id, ply: 0, move });
}

export const invite = (terms: Terms, leaving?: Leaving) =>
  goTo(offer(terms, { private: true }).then(invitePath), leaving);

export const challenge = (terms: Terms, opponentId: string, leaving?: Leaving) =>
  goTo(offer(terms, { opponent_id: opponentId }).then(invitePath), leaving);

export const accept = (seekId: string, leaving?: Leaving) =>
  goTo(act({ type: "accept", seek_id: seekId }).then(pathOfMatch), leaving);

/** Offers a rematch, which starts if the opponent has offered one too. An answer to their offer never becomes one's own. */
export const rematch = (match: Match) =>
  goTo(act({ type: "rematch", match_id: match.id, accept_only: asksRematch(match) }).then(pathOfMatch));

/** Turns an offer down, or takes one's own back. */
export const declineRematch = (match: Match) => act({ type: "decline", match_id: match.id });
