import { signal } from "@preact/signals";
import { api } from "../net/api";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import type { Request, Seek } from "../protocol.gen";
import { lostToMatch } from "./lapse";
import { pairings } from "./matches";
import { act } from "./session";

/** One's own open seeks and invites. */
export const mySeeks = signal<Seek[]>([]);

/** Whether a public seek has ended with no match and unasked, until the player has taken note or moved on. */
export const seekLapsed = signal(false);
/** Rises when an invite may have expired. */
export const lapsedInvites = signal(0);

/** Who made those seeks. */
let ownerId: string | undefined;
/** The ids of the seeks that this tab has asked to withdraw. */
const withdrawn = new Set<string>();

function forget(id: string): void {
  mySeeks.value = mySeeks.value.filter((seek) => seek.id !== id);
}

async function refresh(id: string): Promise<void> {
  try {
    const seek = await api.seek(id);
    if (!mySeeks.value.some((known) => known.id === id)) mySeeks.value = [seek, ...mySeeks.value];
  } catch (caught) {
    if (!asRefusal(caught).transient) forget(id);
  }
}

/** A seek that was taken leads to its match, even if that began and ended while this tab was away. */
const wasTaken = (id: string) =>
  api.seek(id).then(
    () => false,
    (caught) => Boolean(asRefusal(caught).matchId),
  );

async function reportLoss(seek: Seek): Promise<void> {
  const owner = ownerId;
  const [paired, taken] = await Promise.all([lostToMatch(), wasTaken(seek.id)]);
  if (seek.private) lapsedInvites.value++;
  else if (!paired && !taken && !withdrawn.has(seek.id) && ownerId === owner) seekLapsed.value = true;
}

function keepOnly(ids: string[]): void {
  for (const seek of mySeeks.value.filter(({ id }) => !ids.includes(id))) {
    forget(seek.id);
    void reportLoss(seek);
  }
  ids.forEach(refresh);
}

connection.on("hello", ({ player, seek_ids }) => {
  if (player?.id !== ownerId) {
    mySeeks.value = [];
    seekLapsed.value = false;
  }
  ownerId = player?.id;
  keepOnly(seek_ids);
});

connection.on("offers", ({ seek_ids }) => keepOnly(seek_ids));

// A match that starts uses up its seek, and withdraws the players' other public ones.
pairings.subscribe(() => {
  const known = mySeeks.value;
  mySeeks.value = known.filter((seek) => seek.private);
  seekLapsed.value = false;
  for (const { id } of known) void refresh(id);
});

/** Offers a match, and resolves to the seek's id. */
export async function offer(terms: Pick<Request, "game" | "first" | "clock" | "private">): Promise<string> {
  const { seek_id = "" } = await act({ type: "seek", ...terms });
  if (!terms.private) seekLapsed.value = false;
  void refresh(seek_id);
  return seek_id;
}

export async function withdraw(id: string): Promise<void> {
  withdrawn.add(id);
  try {
    await act({ type: "cancel", seek_id: id });
  } catch (caught) {
    if (asRefusal(caught).transient) throw caught;
  }
  forget(id);
}
