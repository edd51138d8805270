import { liveMatches, myRunningMatches, mySeat } from "../state/matches";
import { myPools } from "../state/queue";
import { address } from "../state/router";
import { mySeeks } from "../state/seeks";

const addressAtLoad = address.peek();

/** Whether the tab has a clock running, a move to send, or an offer that may become a match at any moment. */
function isInPlay(): boolean {
  const followed = Object.values(liveMatches.peek()).filter((live) => live !== undefined);
  return (
    myRunningMatches.peek().some((match) => match.clock) ||
    myPools.peek().length > 0 ||
    mySeeks.peek().some((seek) => seek.clock) ||
    followed.some(({ pending }) => pending) ||
    followed.some(({ match }) => !match.next_id && match.rematch_offer !== undefined && mySeat(match) !== undefined)
  );
}

/** A tab that has gone nowhere since it was loaded never reloads itself, so there can be no loop. */
export const mayReloadUnasked = () => address.peek() !== addressAtLoad && navigator.onLine && !isInPlay();
