import { effect } from "@preact/signals";
import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import { navigate } from "../state/router";
import { stored } from "../state/stored";
import { visible } from "../state/visibility";
import { type Call, calls } from "./calls";

/** Browsers have notifications only on a secure origin, and an iPhone's has none. */
export const canNotify = isSecureContext && "Notification" in window;

const ICON = "/icon-192.png";

const wanted = stored("notify", false);

export const notifying = () => canNotify && wanted.value && Notification.permission === "granted";

/** Asks the browser's permission, and shows a first notification. It rejects with the reason if that cannot be done. */
export async function switchNotifications(): Promise<void> {
  const wasOn = notifying();
  wanted.value = false;
  if (wasOn) return;
  if ((await Notification.requestPermission()) !== "granted") throw badInput(t("notify.denied"));
  try {
    new Notification(t("notify.first"), { icon: ICON });
  } catch {
    throw badInput(t("notify.unsupported"));
  }
  wanted.value = true;
}

/** Every tab that is in view holds this lock, so that the others can tell. */
const IN_VIEW = "nimhall.in-view";

/** The notification of each call that has been seen here, or null if it got none. */
const shown = new Map<string, Notification | null>();

async function notify({ kind, key, name, path }: Call): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some((lock) => lock.name === IN_VIEW) || !shown.has(key)) return;
  // The tag makes one notification of those from several tabs.
  const notification = new Notification(t("notify.call", { kind, name }), { tag: key, icon: ICON });
  notification.onclick = () => {
    focus();
    navigate(path);
  };
  shown.set(key, notification);
}

/** Tells a player who has opted in, and has no tab in view, when someone begins to wait for them. */
export function startNotifications(): void {
  if (!canNotify) return;
  effect(() => {
    if (!visible.value || !wanted.value) return;
    let release: (() => void) | undefined;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    void navigator.locks.request(IN_VIEW, { mode: "shared" }, () => released);
    return release;
  });
  effect(() => {
    for (const [key, notification] of shown) {
      const answered = !calls.value.some((call) => call.key === key);
      if (answered || visible.value) notification?.close();
      if (answered) shown.delete(key);
    }
    for (const call of calls.value.filter(({ key }) => !shown.has(key))) {
      shown.set(call.key, null);
      if (!visible.value && notifying()) void notify(call);
    }
  });
}
