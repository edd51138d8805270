import { useLayoutEffect } from "preact/hooks";
import { type Remote, useRemote } from "../net/useRemote";
import type { Room } from "../protocol.gen";
import { followRoom, type LiveRoom, liveRooms } from "../state/rooms";
import { ensurePlayer } from "../state/session";
import { roomApi } from "./roomApi";
import { useRoomLanguage } from "./useRoomLanguage";

/** Only a player may look a room up, so a visitor becomes a guest on the way. */
export async function findRoom(code: string): Promise<Room> {
  await ensurePlayer(undefined, code);
  return roomApi.get(code);
}

export const isMember = (room: Room) => Boolean(room.leading || room.entrant_id);

interface RoomState {
  remote: Remote<Room>;
  /** For a member: the room as it changes. It is null once they are out of it, until `remote` is retried. */
  live?: LiveRoom | null;
}

export function useRoom(code: string): RoomState {
  const remote = useRemote(() => findRoom(code), code);
  const id = remote.value && isMember(remote.value) ? remote.value.id : undefined;
  useLayoutEffect(() => (id ? followRoom(id) : undefined), [id]);
  const live = id ? liveRooms.value[id] : undefined;
  useRoomLanguage(live?.room ?? remote.value);
  return { remote, live };
}
