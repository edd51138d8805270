import { signal } from "@preact/signals";
import { api } from "../net/api";
import { type Remote, useRemote } from "../net/useRemote";
import type { Opponents } from "../protocol.gen";
import { me } from "./session";
import { visible } from "./visibility";

const blocksChanged = signal(0);

/** One's recent opponents and blocks. They are read again when `key` changes, and on coming back from another tab. */
export function useOpponents(key?: unknown): Remote<Opponents> {
  const playerId = me.value?.id;
  return useRemote(
    async () => (playerId ? api.opponents() : { recent: [], blocked: [] }),
    [playerId, blocksChanged.value, visible.value, key],
  );
}

export async function setBlocked(playerId: string, blocked: boolean): Promise<void> {
  await (blocked ? api.block(playerId) : api.unblock(playerId));
  blocksChanged.value++;
}
