import { shownLanguage } from "../i18n/languages";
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
  Match,
  MatchList,
  NameList,
  Opponents,
  Map as OutcomeMap,
  PasswordChange,
  PoolList,
  Profile,
  Progress,
  Review,
  RoomList,
  Seek,
  Session,
  Site,
  Survey,
  VariantList,
} from "../protocol.gen";
import { offline, Refusal, unanswered } from "./refusal";

export const API_ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;

/** Has the server speak the page's language, which need not be the browser's. */
export const languageHeader = () => ({ "Accept-Language": shownLanguage() });

/** A Blob travels as the plain text of a record, in whatever encoding it has; any other body as JSON. */
function encode(body?: object): RequestInit {
  const headers = languageHeader();
  if (!body) return { headers };
  return body instanceof Blob
    ? { body, headers: { ...headers, "Content-Type": "text/plain" } }
    : { body: JSON.stringify(body), headers: { ...headers, "Content-Type": "application/json" } };
}

/** Reads an answer that is no success. A proxy's own error page has no refusal. */
export async function refusalIn(response: Response): Promise<Refusal | undefined> {
  const { error }: Partial<ErrorReply> = await response.json().catch(() => ({}));
  return error && new Refusal(error);
}

/** `changes` says whether the request can have an effect, which a missing answer then leaves in doubt. */
export async function call<Reply>(
  method: string,
  path: string,
  body?: object,
  changes = method !== "GET",
): Promise<Reply> {
  const lost = changes && navigator.onLine ? unanswered : offline;
  const fail = () => Promise.reject(lost());
  const request = { method, signal: AbortSignal.timeout(TIMEOUT_MS), ...encode(body) };
  const response = await fetch(API_ROOT + path, request).catch(fail);
  if (!response.ok) throw (await refusalIn(response)) ?? lost();
  return response.status === 204 ? (undefined as Reply) : response.json().catch(fail);
}

const compute = <Reply>(path: string, body: object) => call<Reply>("POST", path, body, false);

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

/** The HTTP routes, less those that one feature keeps to itself. Each rejects with a Refusal. */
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
  setPrivate: (chosen: boolean) => call<Session>("PATCH", "/session", { private: chosen }),
  names: () => call<NameList>("GET", "/names"),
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
  newestLiveMatch: () => call<MatchList>("GET", "/matches?limit=1"),

  progress: () => call<Progress>("GET", "/progress"),
  rooms: () => call<RoomList>("GET", "/rooms"),

  seek: (id: string) => call<Seek>("GET", `/seeks/${escaped(id)}`),
  match: (id: string) => call<Match>("GET", `/matches/${escaped(id)}`),
  reviewOfMatch: (id: string) => call<Review>("GET", `/matches/${escaped(id)}/review`),
  reviewOfLine: (game: Game, moves: readonly string[]) => compute<Review>("/reviews", { game, moves }),

  analysis: (game: Game, moves: readonly string[] = []) => compute<Analysis>("/analysis", { ...game, moves }),
  survey: (code: string) => call<Survey>("GET", `/codes/${escaped(code)}`),
  botMove: (level: string, game: Game) => compute<BotMove>(`/bots/${escaped(level)}/move`, game),
  map: (request: MapRequest) => compute<OutcomeMap>("/maps", request),
};

export const recordAddress = (matchId: string, annotated: boolean) =>
  `${API_ROOT}/matches/${escaped(matchId)}/record${annotated ? "?annotated=true" : ""}`;

export const historyAddress = (playerId: string) => `${API_ROOT}/players/${escaped(playerId)}/records`;

export const qrAddress = (seekId: string) => `${API_ROOT}/seeks/${escaped(seekId)}/qr`;
