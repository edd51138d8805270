import { computed, signal } from "@preact/signals";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import type { Room, RoomSummary } from "../protocol.gen";
import { roomPath } from "./router";
import { sharedById } from "./sharedById";
import { stored } from "./stored";

export interface LiveRoom extends RoomSummary {
  /** When the server said so, by performance.now(). */
  heardAt: number;
}

/** The followed rooms, by id. One that has been deleted, or that one is not in, is null. */
export const liveRooms = signal<Record<string, LiveRoom | null | undefined>>({});

function put(id: string, live: LiveRoom | null | undefined): void {
  liveRooms.value = { ...liveRooms.value, [id]: live };
}

const subscriptions = sharedById((id) => {
  const stop = connection.subscribe({ type: "room", room_id: id }, (caught) => asRefusal(caught) && lose(id));
  return () => {
    stop();
    connection.unsubscribe({ type: "unroom", room_id: id });
    put(id, undefined);
  };
});

/** Keeps a room in `liveRooms` up to date, until every caller has called the returned function. */
export const followRoom = subscriptions.use;

/** Membership lasts a year. A sitting ends this long after one's last visit to the room or match in it. */
const SITTING_MS = 2 * 60 * 60 * 1000;

/** The room in which this browser is taking part as an entrant. It is followed on every page. */
const sitting = stored<{ id: string; discovery: boolean; until: number } | null>("sitting", null);
if (sitting.value && sitting.value.until < Date.now()) sitting.value = null;

const sittingId = computed(() => sitting.value?.id);

export const myRoom = computed(() => liveRooms.value[sittingId.value ?? ""] ?? undefined);

/** While it is true, no page offers hints, reviews, accuracy or analysis. */
export const discovering = computed(() => sitting.value?.discovery ?? false);

const hidesAnswers = (room: Room) => room.discovery && !room.leading;

export function sitIn(id: string): void {
  const room = liveRooms.peek()[id]?.room;
  const discovery = room ? hidesAnswers(room) : sittingId.peek() === id && discovering.peek();
  sitting.value = { id, discovery, until: Date.now() + SITTING_MS };
}

export function startFollowingMyRoom(): void {
  let stop: (() => void) | undefined;
  sittingId.subscribe((id) => {
    stop?.();
    stop = id ? followRoom(id) : undefined;
  });
}

function lose(id: string): void {
  if (subscriptions.has(id)) put(id, null);
  if (sittingId.peek() === id) sitting.value = null;
}

connection.on("room", (summary) => {
  const { room } = summary;
  if (!subscriptions.has(room.id)) return;
  put(room.id, { ...summary, heardAt: performance.now() });
  const held = sitting.peek();
  if (held?.id !== room.id) return;
  if (!room.entrant_id || held.until < Date.now()) sitting.value = null;
  else if (held.discovery !== hidesAnswers(room)) sitting.value = { ...held, discovery: hidesAnswers(room) };
});

connection.on("room_gone", ({ room_id }) => lose(room_id));

/** A room's id leads to its page too, for as long as its code is unknown. */
export const pathOfRoom = (id: string) => roomPath(liveRooms.value[id]?.room.code ?? id);

export const nameOfRoom = (room: Room) => room.name || room.code;
