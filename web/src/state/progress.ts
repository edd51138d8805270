import { api } from "../net/api";
import { connection } from "../net/connection";
import { type Remote, useRemote } from "../net/useRemote";
import type { Progress, ProgressImport } from "../protocol.gen";
import { report, reportsSent, sendReports } from "./reports";
import { me } from "./session";
import { unlessBroken } from "./unlessBroken";

/** Where the released page keeps progress in the browser. */
const OLD_KEYS: Record<keyof ProgressImport, string> = {
  lessons: "nimhall.lessons",
  beaten_bots: "nimhall.beaten",
  streak: "nimhall.streak",
  best_streak: "nimhall.best-streak",
  difficulty: "nimhall.difficulty",
  daily: "nimhall.daily",
};

/** Moves that to the player, so that whoever uses the browser next does not get it too. */
function importOldProgress(): void {
  const held = Object.entries(OLD_KEYS).flatMap(([field, key]) => {
    const value = unlessBroken(() => JSON.parse(localStorage.getItem(key) ?? "null"));
    unlessBroken(() => localStorage.removeItem(key));
    return value ? [[field, value]] : [];
  });
  if (held.length > 0) void report("POST", "imports", Object.fromEntries(held));
}

/** Resolves once the server knows all that this browser does. */
export function handOverProgress(): Promise<void> {
  importOldProgress();
  return sendReports();
}

/** The player's progress, with all that has been reported. It is read again after a change, so `latest` is what to show. */
export const useProgress = (): Remote<Progress> =>
  useRemote(() => handOverProgress().then(api.progress), [me.value?.id, reportsSent.value, connection.epoch.value]);
