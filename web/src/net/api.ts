import type {
  Analysis,
  BotList,
  BotMove,
  Confirmation,
  Credentials,
  ErrorReply,
  Game,
  Leaderboard,
  LessonList,
  MapRequest,
  MatchList,
  Opponents,
  Map as OutcomeMap,
  PasswordChange,
  PoolList,
  Profile,
  Puzzle,
  Review,
  RoomList,
  Seek,
  Session,
  Site,
  VariantList,
} from "../protocol.gen";
import { offline, Refusal } from "./refusal";

export const API_ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;

/** A Blob travels as the plain text of a record, in whatever encoding it has; any other body as JSON. */
function encode(body?: object): RequestInit {
  if (!body) return {};
  return body instanceof Blob
    ? { body, headers: { "Content-Type": "text/plain" } }
    : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

export async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  let refusal: ErrorReply["error"] | undefined;
  try {
    const response = await fetch(API_ROOT + path, { method, signal: AbortSignal.timeout(TIMEOUT_MS), ...encode(body) });
    if (response.ok) return response.status === 204 ? (undefined as Reply) : await response.json();
    refusal = ((await response.json()) as Partial<ErrorReply>).error;
  } catch {
    throw offline();
  }
  throw refusal ? new Refusal(refusal) : offline();
}

/** Asks for something that never changes, until it has been answered once. */
export function once<Reply>(path: string): () => Promise<Reply> {
  let reply: Promise<Reply> | undefined;
  return () => {
    reply ??= call<Reply>("GET", path).catch((caught) => {
      reply = undefined;
      throw caught;
    });
    return reply;
  };
}

const escaped = encodeURIComponent;

/** The HTTP routes, less those in rooms/roomApi.ts. Each rejects with a Refusal. */
export const api = {
  variants: once<VariantList>("/variants"),
  bots: once<BotList>("/bots"),
  lessons: once<LessonList>("/lessons"),
  site: once<Site>("/site"),
  /** The lengths of the queues in it go stale. The lobby's events have the current ones. */
  pools: once<PoolList>("/pools"),

  session: () => call<Session>("GET", "/session"),
  createGuest: (name?: string, roomCode?: string) =>
    call<Session>("POST", roomCode ? `/guests?room=${escaped(roomCode)}` : "/guests", { name }),
  rename: (name: string) => call<Session>("PATCH", "/session", { name }),
  register: (credentials: Credentials) => call<Session>("POST", "/accounts", credentials),
  signIn: (credentials: Credentials) => call<Session>("POST", "/sessions", credentials),
  signOut: () => call<void>("DELETE", "/session"),
  changePassword: (change: PasswordChange) => call<void>("PUT", "/account/password", change),
  deleteAccount: (confirmation: Confirmation) => call<void>("DELETE", "/account", confirmation),

  profile: (id: string) => call<Profile>("GET", `/players/${escaped(id)}`),
  history: (id: string, cursor = "") =>
    call<MatchList>("GET", `/players/${escaped(id)}/matches?cursor=${escaped(cursor)}`),
  opponents: () => call<Opponents>("GET", "/opponents"),
  block: (id: string) => call<void>("PUT", `/blocks/${escaped(id)}`),
  unblock: (id: string) => call<void>("DELETE", `/blocks/${escaped(id)}`),
  leaderboard: () => call<Leaderboard>("GET", "/leaderboard"),
  liveMatches: () => call<MatchList>("GET", "/matches"),

  rooms: () => call<RoomList>("GET", "/rooms"),

  seek: (id: string) => call<Seek>("GET", `/seeks/${escaped(id)}`),
  reviewOfMatch: (id: string) => call<Review>("GET", `/matches/${escaped(id)}/review`),
  reviewOfRecord: (record: Blob) => call<Review>("POST", "/reviews", record),
  reviewOfLine: (game: Game, moves: readonly string[]) => call<Review>("POST", "/reviews", { game, moves }),

  analysis: (game: Game, moves: readonly string[] = []) => call<Analysis>("POST", "/analysis", { ...game, moves }),
  botMove: (level: string, game: Game) => call<BotMove>("POST", `/bots/${escaped(level)}/move`, game),
  map: (request: MapRequest) => call<OutcomeMap>("POST", "/maps", request),
  puzzle: (query: URLSearchParams) => call<Puzzle>("GET", `/puzzles?${query}`),
  dailyPuzzle: () => call<Puzzle>("GET", "/puzzles/daily"),
};

export const recordAddress = (matchId: string, annotated: boolean) =>
  `${API_ROOT}/matches/${escaped(matchId)}/record${annotated ? "?annotated=true" : ""}`;

export const historyAddress = (playerId: string) => `${API_ROOT}/players/${escaped(playerId)}/records`;

export const qrAddress = (seekId: string) => `${API_ROOT}/seeks/${escaped(seekId)}/qr`;
