import type { Route } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { buildNextRelease } from "./support/release";
import type { Daemon } from "./support/server";
import type { Visitor } from "./support/visitor";

const UPDATED = "Nimhall has been updated.";

// One worker runs them all, so that the next release is built once.
test.describe.configure({ mode: "default" });
test.use({ ownStore: "embedded" });

let nextRelease: string;
test.beforeAll(async () => {
  nextRelease = await buildNextRelease();
});

async function upgrade(server: Daemon, ...visitors: Visitor[]): Promise<void> {
  const expectLost = (count: number) =>
    Promise.all(visitors.map(({ page }) => expect(page.locator(".notice.trouble")).toHaveCount(count)));
  await server.kill();
  await expectLost(1);
  await server.start(nextRelease);
  await expectLost(0);
}

async function openLobby(visitor: Visitor): Promise<void> {
  await visitor.page.goto("/");
  await visitor.expectText("Choose a game");
}

test.describe("after a new release", { tag: "@desktop" }, () => {
  test("an open tab reloads once, at the address that was wanted", async ({ ada, server }) => {
    await openLobby(ada);
    const reloads = ada.countReloads();
    await upgrade(server, ada);
    await ada.press(/^Today’s puzzle/);
    await ada.expectText("Find a winning move");
    await expect(ada.page).toHaveURL("/puzzles?daily");
    await expect(ada.page.locator("body")).toHaveAttribute("data-release", "next");
    await ada.press("Learn");
    await ada.expectText("Two equal heaps");
    expect(reloads()).toBe(1);
  });

  test("a timed match goes on with no reload, and its review opens afterwards", async ({ ada, bob, server }) => {
    await bob.accept(await ada.invite("heaps=1,2", { clock: "10 min + 5 s" }));
    await ada.take("a", 0);
    await bob.awaitTurn();
    const reloads = ada.countReloads();
    await upgrade(server, ada, bob);
    await ada.press("Learn");
    await ada.expectText(UPDATED);
    await ada.page.goBack();
    await bob.take("b", 0);
    await expect(ada.result).toBeVisible();
    expect(reloads()).toBe(0);

    await ada.press("Review the match");
    await ada.expectText("Turning point: move 1");
    expect(reloads()).toBe(1);
  });

  test("a tab that has offered a rematch stays, and goes to the rematch", async ({ ada, bob, server }) => {
    await bob.accept(await ada.invite("heaps=2"));
    await ada.take("a", 0);
    await ada.press("Rematch");
    await ada.expectText("Rematch offered");
    const reloads = ada.countReloads();
    await upgrade(server, ada, bob);
    await ada.press("Review the match");
    await ada.expectText(UPDATED);
    await bob.press("Accept");
    await ada.expectHeaps("a 2");
    expect(reloads()).toBe(0);
  });

  test("a tab that waits in a pool reloads only when asked to", async ({ ada, server }) => {
    await openLobby(ada);
    const reloads = ada.countReloads();
    await upgrade(server, ada);
    await ada.press(/^Casual Nim/);
    await expect(ada.control(/^Casual Nim/)).toHaveAttribute("aria-pressed", "true");
    await ada.press("Learn");
    await ada.expectText(UPDATED);
    expect(reloads()).toBe(0);
    await ada.press("Reload");
    await ada.expectText("Two equal heaps");
  });

  test("a tab that is offline reloads only when it is back", async ({ ada, server }) => {
    await openLobby(ada);
    const reloads = ada.countReloads();
    await server.kill();
    await ada.press("Learn");
    await ada.expectText("Nimhall cannot be reached.");
    expect(reloads()).toBe(0);
    await server.start(nextRelease);
    await ada.expectText("Two equal heaps");
    expect(reloads()).toBe(1);
  });

  test("a file that is found missing late costs nothing that was typed meanwhile", async ({ ada, server }) => {
    const { page } = ada;
    await page.goto("/review");
    await ada.expectText("Upload a file");
    const reloads = ada.countReloads();
    await upgrade(server, ada);
    const held: Route[] = [];
    await page.route("**/assets/*.js", (route) => held.push(route));
    await Promise.all([page.waitForRequest("**/assets/LessonsPage-*"), ada.press("Learn")]);
    await page.goBack();
    await page.getByLabel("Record").fill('[Heaps "3 5"] 1. b-2');
    const answered = page.waitForResponse("**/assets/LessonsPage-*");
    await page.route("**/assets/*.js", (route) => route.continue());
    await Promise.all(held.map((route) => route.continue()));
    expect((await answered).status()).toBe(404);
    await ada.press("Review it");
    await expect(ada.moves).toHaveText(["b-2"]);
    expect(reloads()).toBe(0);
  });

  test("a file that is still missing after the reload causes no second one", async ({ ada, server }) => {
    await openLobby(ada);
    const reloads = ada.countReloads();
    await upgrade(server, ada);
    await ada.page.route("**/assets/LessonsPage-*", (route) => route.fulfill({ status: 404 }));
    await ada.press("Learn");
    await expect(ada.page.locator("body")).toHaveAttribute("data-release", "next");
    await ada.expectText(UPDATED);
    await ada.press("Nimhall");
    await ada.expectText("Choose a game");
    expect(reloads()).toBe(1);
  });

  test.describe("that adds a catalogue", () => {
    test.use({ locale: "fa-IR" });

    test("a browser in that language gets it, and no other", async ({ ada, server }) => {
      await server.kill();
      await server.start(nextRelease);
      await ada.page.goto("/learn");
      await ada.expectText(/^\d گام$/);
      await expect(ada.page.locator("html")).toHaveAttribute("lang", "fa");
      await expect(ada.page.locator("html")).toHaveAttribute("dir", "rtl");
      expect((await ada.assetsLoaded(/\.json$/)).map((name) => name.split("-")[0])).toEqual([
        "fa.edition",
        "fa.LessonsPage",
      ]);
    });
  });
});
