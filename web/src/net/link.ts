import type { OK, Request, ServerEvent } from "../protocol.gen";
import { Refusal, unanswered } from "./refusal";

const ANSWER_WITHIN_MS = 8_000;
const PING_AFTER_MS = 10_000;

interface Listener {
  onEvent(event: ServerEvent): void;
  onLost(): void;
}

/** One WebSocket. It pairs requests with their answers, and gives up on a peer that has fallen silent. */
export class Link {
  readonly #socket: WebSocket;
  readonly #listener: Listener;
  readonly #unanswered = new Map<number, { resolve(ok: OK): void; reject(refusal: Refusal): void }>();
  #lastId = 0;
  #deadline = Number.POSITIVE_INFINITY;
  #timer?: number;

  constructor(address: string, listener: Listener) {
    this.#listener = listener;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    this.#socket.onclose = () => this.#lose();
    this.#expectWordWithin(ANSWER_WITHIN_MS);
  }

  /** Sends a request. It may be called only after the server's hello. */
  request(request: Request, patienceMs = ANSWER_WITHIN_MS): Promise<OK> {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...request, id }));
    this.#expectWordWithin(patienceMs);
    return new Promise((resolve, reject) => this.#unanswered.set(id, { resolve, reject }));
  }

  /** Browsers hide the protocol's own pings, so only an answer to ours shows that the peer is there. */
  ping(patienceMs?: number): void {
    this.request({ type: "ping" }, patienceMs).catch(() => {
      // A refusal is a sign of life too, and silence is reported through onLost.
    });
  }

  /** Ends the link without telling the listener. */
  close(): void {
    clearTimeout(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    for (const { reject } of this.#unanswered.values()) reject(unanswered());
    this.#unanswered.clear();
  }

  #lose(): void {
    this.close();
    this.#listener.onLost();
  }

  #expectWordWithin(ms: number): void {
    const deadline = performance.now() + ms;
    if (deadline >= this.#deadline) return;
    this.#deadline = deadline;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), ms);
  }

  #receive(event: ServerEvent): void {
    this.#deadline = Number.POSITIVE_INFINITY;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ping(), PING_AFTER_MS);

    if ((event.type === "ok" || event.type === "error") && event.id !== undefined) {
      const caller = this.#unanswered.get(event.id);
      this.#unanswered.delete(event.id);
      if (event.type === "ok") caller?.resolve(event);
      else caller?.reject(new Refusal(event));
    } else {
      this.#listener.onEvent(event);
    }
  }
}
