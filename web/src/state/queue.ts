import { signal } from "@preact/signals";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import { lostToMatch } from "./lapse";
import { liveMatches, pairings } from "./matches";
import { act } from "./session";

/** The ids of the pools in which one is waiting. */
export const myPools = signal<string[]>([]);

/** Who holds those places. */
let holderId: string | undefined;
/** Places that are being given up, which the server may list meanwhile. */
const leaving = new Set<string>();
/** Places that the page has taken again by itself. */
const retaken = new Set<string>();

pairings.subscribe(() => {
  myPools.value = [];
  // One that was taken again just after the match began would outlast it.
  for (const id of retaken) void leavePool(id);
});

function forget(id: string): void {
  retaken.delete(id);
  myPools.value = myPools.value.filter((held) => held !== id);
}

function takeAgain(id: string): void {
  retaken.add(id);
  connection.insist({ type: "queue", pool_id: id }, () => myPools.value.includes(id)).catch(() => forget(id));
}

// A place lapses soon after its socket, so it is taken again, unless it turned into a match meanwhile.
connection.on("hello", ({ player, pool_ids, match_ids }) => {
  const stillWaiting = player?.id === holderId && match_ids.every((id) => liveMatches.value[id]);
  const lapsed = stillWaiting ? myPools.value.filter((id) => !pool_ids.includes(id)) : [];
  holderId = player?.id;
  myPools.value = [...pool_ids.filter((id) => !leaving.has(id)), ...lapsed];
  lapsed.forEach(takeAgain);
});

connection.on("offers", async ({ pool_ids }) => {
  const lapsed = myPools.value.filter((id) => !pool_ids.includes(id));
  myPools.value = [...pool_ids.filter((id) => !leaving.has(id)), ...lapsed];
  if (lapsed.length === 0 || (await lostToMatch())) return;
  lapsed.filter((id) => myPools.value.includes(id)).forEach(takeAgain);
});

export async function joinPool(id: string): Promise<void> {
  const before = pairings.value;
  leaving.delete(id);
  await act({ type: "queue", pool_id: id });
  // The match may be announced ahead of the answer.
  if (pairings.value === before && !myPools.value.includes(id)) myPools.value = [...myPools.value, id];
}

export async function leavePool(id: string): Promise<void> {
  forget(id);
  leaving.add(id);
  await connection.insist({ type: "unqueue", pool_id: id }, () => leaving.has(id)).catch(asRefusal);
  leaving.delete(id);
}

export function leavePools(): void {
  myPools.value.forEach(leavePool);
}
