import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";

/** Chromium resolves this name to loopback, but does not count it as a secure origin. */
export const LAN_HOST = "classroom.test";

export const scratch = (name: string) => join(process.env.WEB_TEST_SCRATCH ?? "", name);

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** A real process that can be killed, and started again with the same port and data. */
export class Daemon {
  readonly url: string;
  readonly #command: string[];
  readonly #ready: RegExp;
  #child?: ChildProcess;

  constructor(url: string, command: string[], ready: RegExp) {
    this.url = url;
    this.#command = command;
    this.#ready = ready;
  }

  /** Another program may take the place of the first, as in an upgrade. */
  start(program = this.#command[0] ?? ""): Promise<this> {
    const child = spawn(program, this.#command.slice(1));
    this.#child = child;
    let output = "";
    return new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        output += chunk;
        if (this.#ready.test(output)) resolve(this);
      });
      child.stderr.on("data", (chunk) => {
        output += chunk;
      });
      child.on("error", reject);
      child.on("close", (code) => {
        if (code) console.error(output);
        reject(new Error(`${program} ended before it was ready.`));
      });
    });
  }

  /** Runs another command of a server's program on the same store. */
  async runBeside(...args: string[]): Promise<void> {
    const store = this.#command.findIndex((word) => word === "--data" || word === "--redis");
    await promisify(execFile)(this.#command[0] ?? "", [...args, ...this.#command.slice(store, store + 2)]);
  }

  /** Freezes the process, with its sockets open, for as long as the function takes. */
  async stallDuring(meanwhile: () => Promise<void>): Promise<void> {
    this.#child?.kill("SIGSTOP");
    try {
      await meanwhile();
    } finally {
      this.#child?.kill("SIGCONT");
    }
  }

  /** Sends SIGKILL, which leaves the process no chance to save anything. */
  async kill(): Promise<void> {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }
}

export async function startServer(redis?: Daemon, flags: string[] = []): Promise<Daemon> {
  const address = `127.0.0.1:${await freePort()}`;
  const store = redis ? ["--redis", redis.url] : ["--data", mkdtempSync(scratch("data-"))];
  const command = [scratch("nimhall"), "serve", "--addr", address, "--rate-limits=false", ...store, ...flags];
  return new Daemon(`http://${address}`, command, /http:\/\//).start();
}

async function tell(redis: Daemon | undefined, command: string): Promise<void> {
  if (!redis) throw new Error("This test needs a Redis of its own.");
  const socket = connect(Number(new URL(redis.url).port), "127.0.0.1");
  socket.write(`${command}\r\n`);
  const reply = String(await once(socket, "data"));
  socket.destroy();
  if (!reply.startsWith("+OK")) throw new Error(reply);
}

/** Has Redis refuse or allow APPEND, which a move needs and the heartbeat does not. */
export const refuseMoves = (redis: Daemon | undefined, refused: boolean) =>
  tell(redis, `ACL SETUSER default ${refused ? "-" : "+"}append`);

export const fillUp = (redis: Daemon | undefined) => tell(redis, "CONFIG SET maxmemory 1");

export async function startRedis(): Promise<Daemon> {
  const port = await freePort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: mkdtempSync(scratch("redis-")),
    appendonly: "yes",
    appendfsync: "always",
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return new Daemon(`redis://127.0.0.1:${port}`, ["redis-server", ...flags], /Ready to accept connections/).start();
}
