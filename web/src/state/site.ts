import { api } from "../net/api";
import { useRemote } from "../net/useRemote";
import type { Site } from "../protocol.gen";

/** Kept, so that what is shown later has it from its first frame. */
let known: Site | undefined;

/** The host's choices, once they have arrived. */
export function useSite(): Site | undefined {
  known = useRemote(api.site).value ?? known;
  return known;
}

/** Whether strangers can meet here. They can on most sites, so that is assumed until the server has said. */
export const usePublicLobby = () => useSite()?.public_lobby !== false;
