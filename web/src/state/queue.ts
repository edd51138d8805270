import { computed, signal } from "@preact/signals";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import { agenda } from "./agenda";
import { act } from "./session";

/** Places that have been given up here, until the server has answered. */
const leaving = signal<string[]>([]);

/** The ids of the pools in which one is waiting. */
export const myPools = computed(() => agenda.value.pool_ids.filter((id) => !leaving.value.includes(id)));

function stopLeaving(id: string): void {
  leaving.value = leaving.value.filter((left) => left !== id);
}

let held: string[] = [];

// A place lapses soon after its socket. A tab that was showing it all the while takes it again.
agenda.subscribe(({ pool_ids, lapses }) => {
  for (const { pool_id } of lapses) {
    if (pool_id && held.includes(pool_id) && !leaving.peek().includes(pool_id)) {
      connection.insist({ type: "queue", pool_id }, () => !leaving.peek().includes(pool_id)).catch(asRefusal);
    }
  }
  held = pool_ids;
});

export async function joinPool(id: string): Promise<void> {
  stopLeaving(id);
  await act({ type: "queue", pool_id: id });
}

export async function leavePool(id: string): Promise<void> {
  leaving.value = [...leaving.value, id];
  await connection.insist({ type: "unqueue", pool_id: id }, () => leaving.peek().includes(id)).catch(asRefusal);
  if (!leaving.value.includes(id)) return;
  // The answer comes a moment before the agenda that shows it.
  agenda.value = { ...agenda.value, pool_ids: agenda.value.pool_ids.filter((pool) => pool !== id) };
  stopLeaving(id);
}

export function leavePools(): void {
  myPools.value.forEach(leavePool);
}
