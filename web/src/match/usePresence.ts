import { useLayoutEffect, useState } from "preact/hooks";
import { againstBot } from "../game/seats";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import type { Match, Presence } from "../protocol.gen";

/** Whether each seat is connected. It is unknown against a bot, of a private player, and while one is cut off oneself. */
export function usePresence(match: Match): (boolean | undefined)[] | undefined {
  const [presence, setPresence] = useState<Presence>();
  // A socket hears of one match only. A layout effect ends before the next page's begins.
  useLayoutEffect(() => {
    if (againstBot(match)) return;
    const stopListening = connection.on("presence", (event) => {
      if (event.match_id === match.id) setPresence(event);
    });
    const stopAsking = connection.subscribe({ type: "presence", match_id: match.id }, asRefusal);
    return () => {
      stopListening();
      stopAsking();
      connection.unsubscribe({ type: "presence" });
    };
  }, [match.id]);
  if (connection.state.value !== "open") return undefined;
  return presence?.connected.map((connected, seat) => (presence.hidden?.[seat] ? undefined : connected));
}
