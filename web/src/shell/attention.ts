import { effect } from "@preact/signals";
import { againstBot } from "../game/seats";
import { sideBySide } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Match } from "../protocol.gen";
import { isMyTurn, justStarted, myRunningMatches } from "../state/matches";
import { sitIn } from "../state/rooms";
import { address, atProjector, invitePath, matchPath, navigate } from "../state/router";
import { playSound } from "../ui/sound";
import { pageTitle } from "../ui/useTitle";
import { calls } from "./calls";

export const isOnScreen = (match: Match) => address.value.pathname === matchPath(match.id);

const isUrgent = (match: Match) => Boolean(match.clock) && !againstBot(match);

/** Someone who waits in the lobby goes to their new match. From elsewhere only a running clock is reason enough. */
function greet(match?: Match): void {
  if (!match || againstBot(match)) return;
  playSound("start");
  if (match.room_id) return;
  const { pathname } = address.value;
  const occupied = myRunningMatches.value.some((other) => isOnScreen(other) && isUrgent(other));
  // Going back to an invite that has become this match would only lead here again.
  const replace = pathname.startsWith(invitePath(""));
  if (pathname === "/" || (isUrgent(match) && !occupied)) navigate(matchPath(match.id), { replace });
}

/** The contests' matches to which this tab has been taken. */
const ushered = new Set<string>();

/** A contest's match is opened from any page but the projector, once, even if it began before this tab did. */
function usher(matches: readonly Match[]): void {
  const match = matches.find(({ id, room_id }) => room_id && !ushered.has(id));
  if (!match?.room_id || atProjector()) return;
  ushered.add(match.id);
  sitIn(match.room_id);
  navigate(matchPath(match.id), { replace: /^\/[rm]\//.test(address.value.pathname) });
}

/** Calls the player to their matches, by the tab's title and by opening those that start. */
export function startAttention(): void {
  justStarted.subscribe(greet);
  myRunningMatches.subscribe(usher);
  effect(() => {
    const onTurnHere = myRunningMatches.value.some((match) => isMyTurn(match) && isOnScreen(match));
    const kind = onTurnHere ? "turn" : calls.value[0]?.kind;
    document.title = sideBySide(kind && t("tab.call", { kind }), pageTitle.value, "Nimhall");
  });
}
