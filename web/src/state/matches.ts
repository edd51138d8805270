import { computed, signal } from "@preact/signals";
import { type Seat, seatOf, seatToMove } from "../game/seats";
import { t } from "../i18n/messages";
import { api } from "../net/api";
import { connection } from "../net/connection";
import { asRefusal, type Refusal } from "../net/refusal";
import type { Match } from "../protocol.gen";
import { me } from "./session";
import { sharedById } from "./sharedById";

/** A bot answers at once. Its move is held back this long, so that both moves can be read. */
export const REPLY_PAUSE_MS = 650;
/** The player's clock runs meanwhile, so the pause is at most this share of their time. */
const PAUSE_SHARE_OF_CLOCK = 0.01;

export interface LiveMatch {
  /** The latest that the server has said. */
  match: Match;
  /** When it said so, by performance.now(), which the device's date does not affect. */
  heardAt: number;
  /** The match before the bot's reply, while that is held back. */
  held?: Match;
  /** One's own move, from when it is made until the server announces it. */
  pending?: { ply: number; move: string; takebacks: number };
}

export const liveMatches = signal<Record<string, LiveMatch | undefined>>({});
/** Why a followed match cannot be shown. */
export const lostMatches = signal<Record<string, string | undefined>>({});

/** The last of one's own matches that began while this tab was listening. */
export const justStarted = signal<Match | undefined>(undefined);

export const mySeat = (match: Match): Seat | undefined => seatOf(match, me.value);

export const myRunningMatches = computed(() =>
  Object.values(liveMatches.value)
    .flatMap((live) => (live && !live.match.result && mySeat(live.match) !== undefined ? [live.match] : []))
    .sort((a, b) => Date.parse(b.started_at) - Date.parse(a.started_at)),
);

export const isMyTurn = (match: Match) => !match.result && mySeat(match) === seatToMove(match);

/** The other player in one's own match. */
export const opponentIn = (match: Match) => match.players[mySeat(match) === 0 ? 1 : 0];

/** Whether the opponent has offered a rematch of one's own match. */
export const asksRematch = (match: Match) => match.rematch_offer !== undefined && match.rematch_offer !== mySeat(match);

function put(id: string, live: LiveMatch | undefined): void {
  liveMatches.value = { ...liveMatches.value, [id]: live };
}

function amend(id: string, change: Partial<LiveMatch>): void {
  const live = liveMatches.value[id];
  if (live) put(id, { ...live, ...change });
}

function hear(match: Match, held = liveMatches.value[match.id]?.held): void {
  const pending = liveMatches.value[match.id]?.pending;
  const stillPending = !match.result && pending?.ply === match.moves.length && pending.takebacks === match.takebacks;
  put(match.id, { match, heardAt: performance.now(), held, pending: stillPending ? pending : undefined });
  if (lostMatches.value[match.id]) lostMatches.value = { ...lostMatches.value, [match.id]: undefined };
}

function lose(id: string, why: string): void {
  put(id, undefined);
  lostMatches.value = { ...lostMatches.value, [id]: why };
}

const subscriptions = sharedById((id) => {
  const stop = connection.subscribe({ type: "watch", match_id: id }, (caught) => lose(id, asRefusal(caught).message));
  return () => {
    stop();
    connection.unsubscribe({ type: "unwatch", match_id: id });
    put(id, undefined);
  };
});

/** Keeps a match in `liveMatches` up to date, until every caller has called the returned function. */
export const follow = subscriptions.use;

/** A finished match can be read with no socket, which a store that is full refuses to a player. */
export async function readIfFinished(id: string): Promise<void> {
  const match = await api.match(id);
  if (match.result && subscriptions.has(id) && !liveMatches.value[id]) hear(match);
}

/** One's own matches are followed on every page, to tell whose turn it is. */
const ownSubscriptions = new Map<string, () => void>();

function followOwn(id: string): void {
  if (!ownSubscriptions.has(id)) ownSubscriptions.set(id, follow(id));
}

function releaseOwn(id: string): void {
  ownSubscriptions.get(id)?.();
  ownSubscriptions.delete(id);
}

/** Matches that began between two sockets of one player. Each counts as just started when it arrives. */
const missedStarts = new Set<string>();
let greetedId: string | undefined;

connection.on("hello", ({ player, match_ids }) => {
  for (const id of match_ids) {
    if (player?.id === greetedId && !subscriptions.has(id)) missedStarts.add(id);
    followOwn(id);
  }
  greetedId = player?.id;
});

connection.on("match", ({ match }) => {
  if (!match.result && mySeat(match) !== undefined) {
    if (missedStarts.delete(match.id) || !subscriptions.has(match.id)) justStarted.value = match;
    followOwn(match.id);
  }
  if (subscriptions.has(match.id)) hear(match);
  if (match.result) releaseOwn(match.id);
});

connection.on("moved", ({ match_id: id, ply, move, heaps, playable, left_ms, hold_ms, stopped, result }) => {
  const before = liveMatches.value[id]?.match;
  if (!before) return;
  const byBot = before.players[ply % 2]?.bot;
  const moves = [...before.moves.slice(0, ply), move];
  hear({ ...before, moves, heaps, playable, left_ms, hold_ms, stopped, result }, byBot ? before : undefined);
  if (byBot) {
    const timeLeft = left_ms?.[moves.length % 2] ?? Number.POSITIVE_INFINITY;
    setTimeout(() => amend(id, { held: undefined }), Math.min(REPLY_PAUSE_MS, timeLeft * PAUSE_SHARE_OF_CLOCK));
  }
  if (result) releaseOwn(id);
});

connection.on("gone", ({ match_id }) => {
  lose(match_id, t("match.gone"));
  releaseOwn(match_id);
});

/** Plays a move, resending it for as long as it takes: the server counts a repeat once. Resolves to any refusal. */
export async function playMove(id: string, move: string): Promise<Refusal | undefined> {
  const live = liveMatches.value[id];
  if (!live || live.pending) return;
  const pending = { ply: live.match.moves.length, move, takebacks: live.match.takebacks };
  const isPending = () => liveMatches.value[id]?.pending === pending;
  amend(id, { pending });
  try {
    await connection.insist({ type: "move", match_id: id, ...pending }, isPending);
  } catch (caught) {
    if (!isPending()) return;
    amend(id, { pending: undefined });
    return asRefusal(caught);
  }
}
