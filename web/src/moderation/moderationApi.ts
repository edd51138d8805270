import { call } from "../net/api";
import type { ActionList, Entrant, Findings, NoticeRequest, Player, ReportList, Use } from "../protocol.gen";

const ROOT = "/moderation";

/** The moderators' HTTP routes. Each rejects with a Refusal. An empty name asks for one that is made up. */
export const moderationApi = {
  reports: () => call<ReportList>("GET", `${ROOT}/reports`),
  dismiss: (playerId: string) => call<void>("DELETE", `${ROOT}/reports/${playerId}`),
  search: (text: string) => call<Findings>("GET", `${ROOT}/search?q=${encodeURIComponent(text)}`),
  rename: (playerId: string, name: string) => call<Player>("PATCH", `${ROOT}/players/${playerId}`, { name }),
  close: (playerId: string) => call<void>("DELETE", `${ROOT}/players/${playerId}`),
  renameEntrant: (roomId: string, playerId: string, name: string) =>
    call<Entrant>("PATCH", `${ROOT}/rooms/${roomId}/players/${playerId}`, { name }),
  endRoom: (roomId: string) => call<void>("DELETE", `${ROOT}/rooms/${roomId}`),
  postNotice: (request: NoticeRequest) => call<void>("PUT", `${ROOT}/notice`, request),
  removeNotice: () => call<void>("DELETE", `${ROOT}/notice`),
  log: (cursor: string) => call<ActionList>("GET", `${ROOT}/log?cursor=${cursor}`),
  use: (days: string) => call<Use>("GET", `${ROOT}/use?days=${days}`),
};
