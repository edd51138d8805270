import { api } from "../net/api";
import { untilAnswered } from "../net/untilAnswered";
import type { Credentials } from "../protocol.gen";
import { handOverProgress } from "./progress";
import { leavePools } from "./queue";
import { become, ensurePlayer, me } from "./session";

/** Gives the guest a login. A visitor becomes a guest on the way. */
export async function register(credentials: Credentials): Promise<void> {
  await ensurePlayer();
  me.value = (await api.register(credentials)).player;
}

export async function signIn(credentials: Credentials): Promise<void> {
  await handOverProgress();
  const { player } = await api.signIn(credentials);
  leavePools();
  become(player);
}

export async function signOut(): Promise<void> {
  await handOverProgress();
  leavePools();
  await api.signOut();
  become(null);
}

export async function setPrivate(chosen: boolean): Promise<void> {
  me.value = (await untilAnswered(() => api.setPrivate(chosen))).player;
}

export async function deleteAccount(password: string): Promise<void> {
  await api.deleteAccount({ password });
  become(null);
}
