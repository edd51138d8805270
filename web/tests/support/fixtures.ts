import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { type Daemon, startRedis, startServer } from "./server";
import { Visitor } from "./visitor";

interface Options {
  /** A test that kills the server, or needs an empty lobby, has one of its own on the store that it names. */
  ownStore?: "embedded" | "redis";
  /** More flags for that server, with spaces between them. */
  serveFlags?: string;
}

interface Fixtures {
  redis?: Daemon;
  server: Daemon;
  /** Opens another browser, which shares nothing with the others. */
  newVisitor(origin?: string, locale?: string): Promise<Visitor>;
  ada: Visitor;
  bob: Visitor;
}

/** Fails a test whose page threw, or did what the Content-Security-Policy forbids. */
function watchForFaults(page: Page, faults: string[]): void {
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
}

export const test = base.extend<Options & Fixtures, { sharedServer: Daemon }>({
  ownStore: [undefined, { option: true }],
  serveFlags: [undefined, { option: true }],

  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.kill();
    },
    { scope: "worker" },
  ],

  redis: async ({ ownStore }, use) => {
    const redis = ownStore === "redis" ? await startRedis() : undefined;
    await use(redis);
    await redis?.kill();
  },

  server: async ({ ownStore, serveFlags, redis, sharedServer }, use) => {
    const own = ownStore && (await startServer(redis, serveFlags?.split(" ")));
    await use(own ?? sharedServer);
    await own?.kill();
  },

  newVisitor: async ({ browser, hasTouch, locale: usualLocale, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (origin = server.url, locale = usualLocale) => {
      const context = await browser.newContext({ baseURL: origin, locale });
      contexts.push(context);
      context.on("page", (page) => watchForFaults(page, faults));
      return new Visitor(await context.newPage(), hasTouch);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  ada: async ({ newVisitor }, use) => use(await newVisitor()),
  bob: async ({ newVisitor }, use) => use(await newVisitor()),
});

export { expect };
