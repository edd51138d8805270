import { signal } from "@preact/signals";
import { api } from "../net/api";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import type { OK, Player, Request } from "../protocol.gen";

/** Who is playing here: null for a visitor who has not acted yet, undefined until the server has said. */
export const me = signal<Player | null | undefined>(undefined);

connection.on("hello", ({ player }) => {
  me.value = player;
});

async function readSession(): Promise<Player | null> {
  try {
    return (await api.session()).player;
  } catch (caught) {
    if (asRefusal(caught).code !== "unauthorized") throw caught;
    return null;
  }
}

/** Tells who is playing here, without waiting for the socket to say. */
export const findPlayer = async () => (me.value === undefined ? readSession() : me.value);

/** Another tab may have got a cookie since this socket opened, and a second guest would replace it. */
const findOrCreatePlayer = async (name?: string, roomCode?: string) =>
  (await readSession()) ?? (await api.createGuest(name, roomCode)).player;

/** All tabs share the cookie, but a socket keeps the one with which it was opened. */
const otherTabs = new BroadcastChannel("nimhall.session");
otherTabs.onmessage = ({ data }) => reconnectAs(data);

function reconnectAs(player: Player | null): void {
  connection.restart();
  me.value = player;
}

/** Takes note of a new cookie, in every tab. */
export function become(player: Player | null): void {
  reconnectAs(player);
  otherTabs.postMessage(player);
}

let arriving: Promise<Player> | undefined;

/** Makes a guest of a visitor. A room's code lets a whole school do so from one address. */
export async function ensurePlayer(name?: string, roomCode?: string): Promise<Player> {
  if (me.value) return me.value;
  arriving ??= findOrCreatePlayer(name, roomCode).finally(() => {
    arriving = undefined;
  });
  const player = await arriving;
  become(player);
  return player;
}

/** Sends a request that needs a player. */
export async function act(request: Request): Promise<OK> {
  await ensurePlayer();
  return connection.request(request);
}

export async function chooseName(name: string): Promise<void> {
  const player = await ensurePlayer(name);
  if (player.name !== name) me.value = (await api.rename(name)).player;
}
