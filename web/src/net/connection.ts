import { batch, signal } from "@preact/signals";
import { shownLanguage } from "../i18n/languages";
import type { OK, Request, ServerEvent } from "../protocol.gen";
import { API_ROOT } from "./api";
import { Link } from "./link";
import { asRefusal, offline } from "./refusal";

const FIRST_BACKOFF_MS = 250;
/** Clocks run again 3 s after an outage. */
const LONGEST_BACKOFF_MS = 2_000;
const WAKE_PATIENCE_MS = 2_000;
const CONNECT_PATIENCE_MS = 5_000;
const RESEND_AFTER_MS = 1_500;

type EventOfType<Type> = Extract<ServerEvent, { type: Type }>;

/** The tab's connection to the server: a socket that is replaced whenever it is lost. */
class Connection {
  readonly state = signal<"connecting" | "open" | "lost">("connecting");
  readonly storeAvailable = signal(true);
  /** Rises whenever news may have been missed: on a new socket, on waking, and when the server has its store back. */
  readonly epoch = signal(0);

  readonly #listeners = new Set<(event: ServerEvent) => void>();
  readonly #sleepers = new Set<() => void>();
  #link?: Link;
  #failures = 0;
  #retryTimer?: number;

  start(): void {
    this.#connect();
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Opens a new socket, which presents the current cookie. */
  restart(): void {
    if (this.state.value === "open") this.state.value = "connecting";
    this.#connect();
  }

  /** Finds out soon whether a socket that should have brought news is dead. */
  check(): void {
    if (this.state.peek() === "open") this.#link?.ping(WAKE_PATIENCE_MS);
  }

  /** Listens to one type of event, until the returned function is called. */
  on<Type extends ServerEvent["type"]>(type: Type, handle: (event: EventOfType<Type>) => void): () => void {
    const listener = (event: ServerEvent) => event.type === type && handle(event as EventOfType<Type>);
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sends a request once, after waiting a little for a socket if there is none. */
  async request(request: Request): Promise<OK> {
    if (this.state.peek() !== "open") await this.pause(CONNECT_PATIENCE_MS);
    if (this.state.peek() !== "open" || !this.#link) throw offline();
    return this.#link.request(request);
  }

  /** Sends a request that is harmless to repeat, until it gets a final answer or is no longer wanted. */
  async insist(request: Request, wanted: () => boolean = () => true): Promise<void> {
    while (wanted()) {
      try {
        if (this.state.peek() !== "open" || !this.#link) throw offline();
        await this.#link.request(request);
        return;
      } catch (caught) {
        const refusal = asRefusal(caught);
        if (!refusal.transient) throw refusal;
        await this.pause(refusal.retryAfterMs ?? RESEND_AFTER_MS);
      }
    }
  }

  /** Keeps a subscription such as "watch" alive across sockets, until the returned function is called. */
  subscribe(request: Request, onRefusal?: (caught: unknown) => void): () => void {
    let latestAttempt: symbol | undefined;
    const stop = this.epoch.subscribe(() => {
      const attempt = Symbol();
      latestAttempt = attempt;
      this.insist(request, () => latestAttempt === attempt).catch(onRefusal);
    });
    return () => {
      latestAttempt = undefined;
      stop();
    };
  }

  /** Ends a subscription on the server. One that went with its socket needs no ending. */
  unsubscribe(request: Request): void {
    const link = this.#link;
    void this.insist(request, () => this.#link === link && this.state.peek() === "open");
  }

  #connect(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    this.#link?.close();
    this.#link = new Link(`${location.origin.replace(/^http/, "ws")}${API_ROOT}/ws?language=${shownLanguage()}`, {
      onEvent: (event) => batch(() => this.#receive(event)),
      onLost: () => this.#reconnectLater(),
    });
  }

  #reconnectLater(): void {
    this.state.value = "lost";
    clearTimeout(this.#retryTimer);
    this.#link?.close();
    const ceiling = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.#failures++);
    this.#retryTimer = setTimeout(() => this.#connectOnceServed(), (ceiling * (1 + Math.random())) / 2);
  }

  /** Firefox delays each socket longer after one has failed, by up to a minute. It holds no failed fetch against a site. */
  async #connectOnceServed(): Promise<void> {
    const timer = this.#retryTimer;
    const reply = await fetch("/readyz", { signal: AbortSignal.timeout(CONNECT_PATIENCE_MS) }).catch(() => undefined);
    if (timer !== this.#retryTimer) return; // another attempt has begun meanwhile
    if (reply && reply.status < 500) this.#connect();
    else this.#reconnectLater();
  }

  /** After sleep or a change of network, a socket may look open and be dead, and the clocks may have stood still. */
  #wake(): void {
    if (this.state.value === "lost") {
      this.#failures = 0;
      this.#reconnectLater();
    }
    if (this.state.value !== "open") return;
    this.check();
    this.#beginEpoch();
  }

  #receive(event: ServerEvent): void {
    if (event.type === "hello") {
      this.#failures = 0;
      this.state.value = "open";
      this.storeAvailable.value = true;
      this.#beginEpoch();
    } else if (event.type === "status") {
      this.storeAvailable.value = event.available;
      if (event.available) this.#beginEpoch();
    }
    for (const listener of this.#listeners) listener(event);
  }

  #beginEpoch(): void {
    this.epoch.value++;
    for (const wake of this.#sleepers) wake();
  }

  /** Waits for so long, or until there is reason to try again sooner. */
  pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.#sleepers.add(wake);
    });
  }
}

export const connection = new Connection();
