import type { Page, WebSocketRoute } from "@playwright/test";

/** The network under a page's sockets, to be broken in the ways that real ones break. */
export class Wire {
  /** Every move request that has reached the server. */
  readonly movesSent: string[] = [];
  /** The type of every request that has reached the server, and of every event that the page was given. */
  readonly types: string[] = [];
  /** Chooses the events that are kept from the page until `release`. */
  holds = (_type: string) => false;
  /** Changes the messages in both directions. */
  rewrite = (message: string) => message;
  readonly #sockets = new Set<WebSocketRoute>();
  readonly #deaf = new Set<WebSocketRoute>();
  readonly #held: (() => void)[] = [];
  #down = false;

  /** Call it before the page is opened. */
  static async under(page: Page): Promise<Wire> {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws\?/, (socket) => wire.#carry(socket));
    return wire;
  }

  /** Closes the sockets, and refuses new ones until the wire is mended. */
  async cut(): Promise<void> {
    this.#down = true;
    await Promise.all([...this.#sockets].map((socket) => socket.close()));
    this.#sockets.clear();
  }

  mend(): void {
    this.#down = false;
  }

  /** The open sockets stay open, but hear nothing more from the server. */
  deafen(): void {
    for (const socket of this.#sockets) this.#deaf.add(socket);
  }

  release(): void {
    this.holds = () => false;
    for (const deliver of this.#held.splice(0)) deliver();
  }

  count(type: string): number {
    return this.types.filter((seen) => seen === type).length;
  }

  async #carry(socket: WebSocketRoute): Promise<void> {
    if (this.#down) return socket.close();
    this.#sockets.add(socket);
    const server = socket.connectToServer();
    server.onMessage((message) => {
      if (this.#deaf.has(socket)) return;
      const { type } = JSON.parse(String(message));
      const deliver = () => {
        this.types.push(type);
        socket.send(this.rewrite(String(message)));
      };
      if (this.holds(type)) this.#held.push(deliver);
      else deliver();
    });
    socket.onMessage((message) => {
      const request = JSON.parse(String(message));
      this.types.push(request.type);
      if (request.type === "move") this.movesSent.push(request.move);
      server.send(this.rewrite(String(message)));
    });
  }
}
