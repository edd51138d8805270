import { type Signal, signal } from "@preact/signals";
import { unlessBroken } from "./unlessBroken";

/** A signal that this browser remembers, for all its tabs. Where storage is forbidden or full, it lasts as long as the tab. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `nimhall.${name}`;
  const state = signal(initial);
  /** What this tab last read or wrote. It writes only its own changes, so it never undoes another tab's. */
  let known = { text: null as string | null, value: initial };

  function read() {
    const text = unlessBroken(() => localStorage.getItem(key));
    if (text === undefined || text === known.text) return;
    known = { text, value: unlessBroken<Value>(() => JSON.parse(text ?? "null")) ?? initial };
    state.value = known.value;
  }

  function write(value: Value) {
    const text = value === initial ? null : JSON.stringify(value);
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    known = { text, value };
  }

  read();
  // A page that comes back from the browser's history has missed the events.
  for (const news of ["storage", "pageshow"]) addEventListener(news, read);
  state.subscribe((value) => value === known.value || unlessBroken(() => write(value)));
  return state;
}

export function toggle(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}
