import { useEffect } from "preact/hooks";
import type { Match } from "../protocol.gen";
import { mySeat } from "../state/matches";
import { pathOfRoom } from "../state/rooms";
import { navigate } from "../state/router";

const RESULT_SHOWN_MS = 4_000;

/** Takes a player back to their room once they have had time to read the result of a contest's match. */
export function useReturnToRoom(match?: Match): void {
  const roomId = match?.result && mySeat(match) !== undefined ? match.room_id : undefined;
  useEffect(() => {
    if (!roomId) return;
    const here = location.pathname;
    const timer = setTimeout(() => {
      if (location.pathname === here) navigate(pathOfRoom(roomId), { replace: true });
    }, RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [roomId]);
}
