// What a player achieves is reported to the server in order, and kept in the browser until the server has answered.
import { signal } from "@preact/signals";
import { call } from "../net/api";
import { connection } from "../net/connection";
import { asRefusal } from "../net/refusal";
import { ensurePlayer, findPlayer, me } from "./session";
import { unlessBroken } from "./unlessBroken";

interface Report {
  method: "POST" | "PUT";
  /** Under /progress. */
  path: string;
  body: object;
  /** A visitor's report has none, and goes to whoever they become. */
  playerId?: string;
}

/** Each report has a key of its own, so that no tab can overwrite another's. The keys sort by time. */
const PREFIX = "nimhall.report.";
const RETRY_MS = 3_000;

/** The reports that the browser would not store. */
const unstored: Record<string, string> = {};
let made = 0;

function waiting(): [key: string, text: string][] {
  const stored = unlessBroken(() => Object.entries<string>(localStorage)) ?? [];
  return [...stored, ...Object.entries(unstored)].filter(([key]) => key.startsWith(PREFIX)).sort();
}

/** Rises whenever any tab has had a report answered. */
export const reportsSent = signal(0);

const otherTabs = new BroadcastChannel("nimhall.reports");
otherTabs.onmessage = () => reportsSent.value++;

async function sendWaiting(): Promise<void> {
  for (const [key, text] of waiting()) {
    const report = unlessBroken<Report>(() => JSON.parse(text));
    const player = await findPlayer();
    // Tabs that open together would each make a guest, and only the last would keep the cookie.
    if (!player && document.hidden) return;
    try {
      if (report && (!report.playerId || report.playerId === player?.id)) {
        await ensurePlayer();
        await call(report.method, `/progress/${report.path}`, report.body);
      }
    } catch (caught) {
      if (asRefusal(caught).transient) throw caught;
    }
    delete unstored[key];
    unlessBroken(() => localStorage.removeItem(key));
    reportsSent.value++;
    otherTabs.postMessage(null);
  }
}

let sending = Promise.resolve();

/** Sends those of all tabs, or rejects with a transient Refusal. The server counts each once. */
export function sendReports(): Promise<void> {
  sending = sending.then(sendWaiting, sendWaiting);
  return sending;
}

/** Sends a report, and goes on trying until it is answered. A visitor becomes a guest on the way. */
export async function report(method: Report["method"], path: string, body: object): Promise<void> {
  const key = [PREFIX + Date.now(), String(made++).padStart(6, "0"), Math.random()].join(" ");
  const text = JSON.stringify({ method, path, body, playerId: me.value?.id });
  try {
    localStorage.setItem(key, text);
  } catch {
    unstored[key] = text;
  }
  for (;;) {
    try {
      return await sendReports();
    } catch (caught) {
      await connection.pause(asRefusal(caught).retryAfterMs ?? RETRY_MS);
    }
  }
}
