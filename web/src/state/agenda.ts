import { computed, signal } from "@preact/signals";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import type { Agenda, Request } from "../protocol.gen";
import { me } from "./session";

export interface Going extends Omit<Agenda, "type" | "player"> {
  /** When the server said so, by performance.now(). */
  heardAt: number;
}

const NOTHING: Going = {
  pool_ids: [],
  seeks: [],
  challenges: [],
  lapses: [],
  rematches: [],
  running: [],
  results: [],
  heardAt: 0,
};

/** All that the player has going, as the server last told every one of their tabs. */
export const agenda = signal(NOTHING);

connection.on("agenda", ({ player, ...going }) => {
  me.value = player;
  agenda.value = { ...going, heardAt: performance.now() };
});

export function startAgenda(): void {
  let stop: (() => void) | undefined;
  computed(() => me.value?.id).subscribe((id) => {
    stop?.();
    agenda.value = NOTHING;
    stop = id ? connection.subscribe({ type: "agenda" }, asRefusal) : undefined;
  });
}

/** Takes a result or a lapse off the agenda, in every tab. */
export function dismiss(what: Pick<Request, "match_id" | "seek_id">): void {
  connection.insist({ type: "dismiss", ...what }).catch(asRefusal);
}
