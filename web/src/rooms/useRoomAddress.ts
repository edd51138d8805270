import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Room } from "../protocol.gen";
import { roomPath } from "../state/router";

/** The address at which others reach a room: on a LAN, not the one that the leader's browser shows. */
export function useRoomAddress(room: Room): string {
  return (useRemote(api.site).value?.origin || location.origin) + roomPath(room.code);
}
