import { effect } from "@preact/signals";
import { onDemand } from "../delivery/onDemand";
import { myRunningMatches } from "../state/matches";

export const LobbyPage = onDemand("LobbyPage", () => import("../lobby/LobbyPage"), "lobby.title");

/** A tab in play cannot reload after a new release, so it fetches the home page beforehand. */
export function startKeepingHome(): void {
  effect(() => {
    if (myRunningMatches.value.length > 0) LobbyPage.load().catch(() => {});
  });
}
