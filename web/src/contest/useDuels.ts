import { useRef } from "preact/hooks";
import { type Remote, useRemote } from "../net/useRemote";
import type { Duel } from "../protocol.gen";
import { roomApi } from "../rooms/roomApi";

/**
 * All of one contest's duels, fetched again when `progress` changes. Full pages of finished duels are kept, since only a
 * correction changes them: `retry` drops those too.
 */
export function useDuels(roomId: string, contestId: string, progress?: unknown): Remote<Duel[]> {
  const settled = useRef({ duels: [] as Duel[], cursor: "" });

  async function load() {
    const kept = settled.current;
    let duels = kept.duels;
    let cursor: string | null = kept.cursor;
    while (cursor !== null) {
      const page = await roomApi.duels(roomId, contestId, cursor);
      duels = [...duels, ...page.duels];
      cursor = page.next;
      if (cursor !== null && duels.every(({ points }) => points)) Object.assign(kept, { duels, cursor });
    }
    return duels;
  }

  const remote = useRemote(load, progress);
  function retry() {
    settled.current = { duels: [], cursor: "" };
    remote.retry();
  }
  return { ...remote, retry };
}
