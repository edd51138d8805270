import type { Route } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { openRoom } from "./support/rooms";

const MOST_BYTES = 100_000;

test.describe("delivery", { tag: "@desktop" }, () => {
  test("a first visit to any page is under 100 kB, all from this site", async ({ ada, bob, newVisitor, server }) => {
    test.slow();
    const room = `/r/${await openRoom(bob)}`;
    const leaders = [`${room}?leading`, `${room}/projector`];
    const invite = await ada.invite("heaps=3,5,7");
    await ada.playBot("heaps=3,5,7");
    await ada.take("c", 0);
    await ada.resign();
    const finished = ada.page.url();
    await ada.playBot("heaps=3,5,7");
    const running = ada.page.url();

    const { player } = await (await ada.page.request.get("/api/v1/session")).json();

    const heaviest = [finished, "/review?heaps=3,5,7&moves=c-1 b-2", `${room}?leading`];
    const addresses = [
      "/",
      "/?new",
      invite,
      running,
      finished,
      `/p/${player.id}`,
      "/local",
      "/local?heaps=3,5,7&moves=c-1&move=1",
      "/analysis",
      "/invent",
      "/review",
      "/review?heaps=3,5,7&moves=c-1 b-2",
      "/puzzles",
      "/learn",
      "/learn/nim-sum",
      "/watch",
      "/leaderboard",
      "/moderation",
      "/account",
      "/privacy",
      "/rooms",
      room,
      ...leaders,
      "/no/such/page",
    ];
    async function visit(address: string, language: string) {
      const { page } = await newVisitor(undefined, language);
      if (leaders.includes(address)) await page.context().addCookies(await bob.page.context().cookies());
      await page.goto(address, { waitUntil: "networkidle" });
      const loads = await page.evaluate(() =>
        performance.getEntries().flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.toJSON() : [])),
      );
      const bytes = loads.reduce((sum, load) => sum + load.transferSize, 0);
      test.info().annotations.push({ type: "bytes", description: `${bytes} ${language} ${address}` });
      expect.soft(bytes, `${language} ${address}`).toBeLessThan(MOST_BYTES);
      expect(new Set(loads.map((load) => new URL(load.name).origin))).toEqual(new Set([server.url]));
      await page.close();
    }
    // Arabic takes the most bytes.
    while (addresses.length) await Promise.all(addresses.splice(0, 4).map((address) => visit(address, "ar")));
    for (const address of heaviest) await Promise.all(["en", "es", "fr", "ja"].map((tag) => visit(address, tag)));
  });

  test("playing needs only the entry bundle and keeps the way home open, and English nothing of another language", async ({
    ada,
    bob,
  }) => {
    await bob.page.goto(await ada.invite("heaps=2"));
    await bob.expectText("Accept and play");
    expect(await bob.assetsLoaded(/\.json$/)).toEqual([expect.stringMatching(/^en\.edition-/)]);
    await bob.page.route(/assets\/(?!.*LobbyPage|chunk)/, (route) => route.abort());
    await bob.press("Accept and play");
    await expect.poll(() => bob.page.evaluate(() => document.adoptedStyleSheets.length)).toBeGreaterThan(0);
    await ada.take("a", 0);
    await expect(bob.result).toBeVisible();
    await bob.press("Nimhall");
    await bob.press("Play the bot");
    await bob.awaitTurn();
  });

  test("styles come with their pages, and cascade alike whichever page came first", async ({ ada, bob }) => {
    const sheetsOf = ({ page }: typeof ada) =>
      page.evaluate(() => document.adoptedStyleSheets.map((sheet) => sheet.cssRules[0]?.cssText));
    await ada.page.goto("/no/such/page");
    await ada.expectText("Nothing here");
    expect(await sheetsOf(ada)).toEqual([]);
    await ada.press("Puzzles");
    await ada.expectText("Find a winning move");
    await ada.press("Watch");
    await expect(ada.page.locator("nav.chips .chip").first()).toHaveCSS("padding-left", "12px");

    await bob.page.goto("/watch");
    await expect(bob.page.locator("nav.chips")).toBeVisible();
    await bob.press("Puzzles");
    await bob.expectText("Find a winning move");
    expect((await sheetsOf(ada)).length).toBeGreaterThan(1);
    expect(await sheetsOf(bob)).toEqual(await sheetsOf(ada));
  });

  test("a page that is loaded on demand waits, fails, and tries again with no reload", async ({ ada }) => {
    await ada.page.goto("/");
    await ada.expectText("Choose a game");
    const reloads = ada.countReloads();
    const asked = new Promise<Route>((resolve) => ada.page.route("**/assets/LessonsPage-*", resolve, { times: 1 }));
    await ada.press("Learn");
    const request = await asked;
    await ada.expectText("Loading…");
    await request.abort();
    await ada.expectText("Nimhall cannot be reached.");
    await ada.press("Try again");
    await ada.expectText("Two equal heaps");
    expect(reloads()).toBe(0);
  });

  test("a script that will not run is mended by the reload that is offered", async ({ ada }) => {
    await ada.page.route("**/assets/AccountPage-*", (route) =>
      route.fulfill({ body: "{", contentType: "text/javascript" }),
    );
    await ada.page.goto("/account");
    await ada.expectText("This page did not arrive whole.");
    await ada.page.unrouteAll();
    await ada.press("Reload");
    await ada.expectText("Create an account");
  });

  test("the manifest and its icons are served", async ({ ada: { page } }) => {
    await page.goto("/review");
    const manifest = await page.request.get((await page.locator("[rel=manifest]").getAttribute("href")) ?? "");
    const { icons } = await manifest.json();
    expect(icons.map((icon: { sizes: string }) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
    for (const { src, type } of icons) expect((await page.request.get(src)).headers()["content-type"]).toContain(type);
  });

  test("a page whose data cannot load says so, and tries again", async ({ ada }) => {
    await ada.page.route("**/lessons", (route) => route.abort());
    await ada.page.goto("/learn");
    await ada.expectText("Nimhall cannot be reached.");
    await ada.page.unrouteAll();
    await ada.page.evaluate(() => dispatchEvent(new Event("online")));
    await ada.expectText("Two equal heaps");
  });
});
