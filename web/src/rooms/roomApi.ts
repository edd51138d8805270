import { API_ROOT, call, once } from "../net/api";
import type {
  Contest,
  ContestRequest,
  ContestState,
  Duel,
  DuelList,
  Entrant,
  Link,
  PlanList,
  Room,
  RoomChange,
  RoomLessons,
  RoomRequest,
} from "../protocol.gen";

const room = (id: string) => `/rooms/${encodeURIComponent(id)}`;
const contest = (id: string, contestId: string) => `${room(id)}/contests/${contestId}`;

/** The HTTP routes of rooms. Each rejects with a Refusal. */
export const roomApi = {
  plans: once<PlanList>("/plans"),

  create: (request: RoomRequest) => call<Room>("POST", "/rooms", request),
  get: (idOrCode: string) => call<Room>("GET", room(idOrCode)),
  change: (id: string, change: RoomChange) => call<Room>("PATCH", room(id), change),
  delete: (id: string) => call<void>("DELETE", room(id)),

  enter: (id: string, name: string) => call<Entrant>("POST", `${room(id)}/entrants`, { name }),
  rename: (id: string, entrantId: string, name: string) =>
    call<Entrant>("PATCH", `${room(id)}/entrants/${entrantId}`, { name }),
  remove: (id: string, entrantId: string) => call<void>("DELETE", `${room(id)}/entrants/${entrantId}`),
  link: (id: string, entrantId?: string) => call<Link>("POST", `${room(id)}/links`, { entrant_id: entrantId }),
  handOver: (id: string, token: string) => call<Room>("POST", `${room(id)}/handovers`, { token }),
  lessons: (id: string) => call<RoomLessons>("GET", `${room(id)}/lessons`),

  start: (id: string, request: ContestRequest) => call<Contest>("POST", `${room(id)}/contests`, request),
  contest: (id: string, contestId: string) => call<Contest>("GET", contest(id, contestId)),
  steer: (id: string, contestId: string, state: ContestState) =>
    call<Contest>("PATCH", contest(id, contestId), { state }),
  duels: (id: string, contestId: string, cursor: string) =>
    call<DuelList>("GET", `${contest(id, contestId)}/duels?cursor=${encodeURIComponent(cursor)}`),
  correct: (id: string, contestId: string, number: number, points: number[]) =>
    call<Duel>("PATCH", `${contest(id, contestId)}/duels/${number}`, { points }),
};

export const roomFile = (id: string, file: "qr" | "results.csv" | "records") => `${API_ROOT}${room(id)}/${file}`;
