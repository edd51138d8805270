import { useRef, useState } from "preact/hooks";
import { useRemote } from "../net/useRemote";
import { me } from "../state/session";

/** Loads one puzzle after another. The last stays in `shown` while the next loads, and `round` tells them apart. */
export function useSeries<Value>(load: () => Promise<Value>, kind?: string) {
  const [round, setRound] = useState(0);
  // Signing out in another tab must load nothing, which would make a new guest.
  const playerId = useRef<string | undefined>(undefined);
  playerId.current = me.value?.id ?? playerId.current;
  const remote = useRemote(async () => ({ round, value: await load() }), [kind, round, playerId.current]);
  return { remote, shown: remote.refusal ? undefined : remote.latest, advance: () => setRound(round + 1) };
}
