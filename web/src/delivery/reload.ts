import { agenda } from "../state/agenda";
import { liveMatches, myRunningMatches } from "../state/matches";
import { address } from "../state/router";

const addressAtLoad = address.peek();

/** Whether the tab has a clock running, a move to send, or an offer that may become a match at any moment. */
function isInPlay(): boolean {
  const { pool_ids, seeks, rematches } = agenda.peek();
  return (
    myRunningMatches.peek().some((match) => match.clock) ||
    Object.values(liveMatches.peek()).some((live) => live?.pending) ||
    seeks.some((seek) => seek.clock) ||
    pool_ids.length + rematches.length > 0
  );
}

/** A tab that has gone nowhere since it was loaded never reloads itself, so there can be no loop. */
export const mayReloadUnasked = () => address.peek() !== addressAtLoad && navigator.onLine && !isInPlay();
