import { expect, test } from "./support/fixtures";
import { fillUp, refuseMoves } from "./support/server";
import { Visitor } from "./support/visitor";
import { Wire } from "./support/wire";

const LOST = "Connection lost. Reconnecting…";

test.describe("on a bad network", { tag: "@phone" }, () => {
  test("a move missed while offline shows after the reconnect", async ({ ada, bob }) => {
    const wire = await Wire.under(bob.page);
    await bob.accept(await ada.invite("heaps=3,5"));
    await wire.cut();
    await bob.expectText(LOST);
    await ada.take("b", 3);
    await expect(ada.moves).toHaveText(["b-2"]);
    wire.mend();
    await bob.expectHeaps("a 3", "b 3");
    await expect(bob.page.getByText(LOST)).toHaveCount(0);
  });

  test("a phone that wakes with a dead socket gets the fresh board", async ({ ada, bob }) => {
    const wire = await Wire.under(bob.page);
    await bob.accept(await ada.invite("heaps=3,5"));
    wire.deafen();
    await ada.take("b", 3);
    await expect(ada.moves).toHaveText(["b-2"]);
    await bob.expectHeaps("a 3", "b 5");
    await bob.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    // Sooner than the idle ping alone would find the socket dead.
    await expect(bob.moves).toHaveText(["b-2"], { timeout: 12_000 });
  });

  test("a move made offline is shown as pending, and counts once", async ({ ada, bob }) => {
    const wire = await Wire.under(ada.page);
    await bob.accept(await ada.invite("heaps=3,5"));
    await ada.awaitTurn();
    await wire.cut();
    await ada.take("b", 3);
    await expect(ada.status).toContainText("b-2 is pending");
    await expect(ada.page.locator(".pending")).toHaveCount(2);
    await expect(bob.moves).toHaveCount(0);
    wire.mend();
    await bob.take("a", 2);
    await expect(ada.moves).toHaveText(["b-2", "a-1"]);
  });

  test("a move whose answer was lost counts once", async ({ ada, bob }) => {
    const wire = await Wire.under(ada.page);
    await bob.accept(await ada.invite("heaps=3,5"));
    await ada.awaitTurn();
    wire.deafen();
    await ada.take("b", 4);
    await bob.take("a", 2);
    await expect(bob.moves).toHaveCount(2);
    await wire.cut();
    wire.mend();
    await ada.awaitTurn();
    await expect(ada.moves).toHaveText(["b-1", "a-1"]);
    await ada.take("a", 1);
    await expect(bob.moves).toHaveText(["b-1", "a-1", "a-1"]);
  });
});

test.describe("at the table", { tag: "@desktop" }, () => {
  test("a double click plays once, and a second tab follows", async ({ ada }) => {
    const wire = await Wire.under(ada.page);
    await ada.playBot("heaps=9,9,9");
    const otherTab = new Visitor(await ada.page.context().newPage(), false);
    await otherTab.page.goto(ada.page.url());
    await ada.piece("a", 7).dblclick();
    await expect(otherTab.moves).toHaveText(["a-2", /-/]);
    await ada.awaitTurn();
    expect(wire.movesSent).toEqual(["a-2"]);
  });

  test("the clocks agree with the server on a device whose date is wrong", async ({ ada }) => {
    await ada.page.clock.setSystemTime(new Date("2001-02-03"));
    await ada.playBot("heaps=3,5,7", { clock: "3 min + 2 s" });
    const face = ada.page.locator(".to-move .clock");
    await expect(face).toHaveText(/^2:/);
    await ada.page.clock.setSystemTime(new Date("2040-01-01"));
    const before = await face.textContent();
    await expect(face).not.toHaveText(before ?? "");

    await expect(async () => {
      const [minutes = 0, seconds = 0] = (await face.textContent())?.split(":").map(Number) ?? [];
      const match = await (await ada.page.request.get(ada.page.url().replace("/m/", "/api/v1/matches/"))).json();
      expect(Math.abs(minutes * 60 + seconds - match.left_ms[0] / 1000)).toBeLessThan(1.5);
    }).toPass();
  });

  test("low time is announced", async ({ ada }) => {
    const wire = await Wire.under(ada.page);
    wire.rewrite = (message) => message.replace(/"left_ms":\[\d+/, '"left_ms":[11000');
    await ada.playBot("heaps=3,5,7", { clock: "1 min + 2 s" });
    await expect(ada.page.locator("[aria-live=assertive]").last()).toHaveText("You have less than 10 seconds left.");
  });

  test("a clock that runs out before the first move calls the match off", async ({ ada }) => {
    const wire = await Wire.under(ada.page);
    wire.rewrite = (message) => message.replace('"initial_ms":60000', '"initial_ms":1000');
    await ada.openForm("heaps=3,5,7", { clock: "1 min + 2 s" });
    await ada.press("Play the bot");
    await ada.expectText("Match called off");
  });
});

for (const [ownStore, tag] of [
  ["embedded", "@desktop"],
  ["redis", "@phone"],
] as const) {
  test.describe(`with the ${ownStore} store`, { tag }, () => {
    test.use({ ownStore });

    test("a match goes on after the server is killed", async ({ ada, bob, server }) => {
      await bob.accept(await ada.invite("variant=greedy&misere=true&heaps=3,2", { clock: "3 min + 2 s" }));
      await ada.take("a", 0);
      await bob.awaitTurn();
      await server.kill();
      await ada.expectText(LOST);
      await bob.take("b", 1);
      await server.start();
      await ada.take("b", 0);
      await expect(bob.result).toContainText("You won");
      await bob.press("Review the match");
      await expect(bob.page.locator(".verdict-sign.blunder").first()).toBeVisible();
      await expect(bob.moves).toHaveText(["a-3", "b-1", "b-1"]);
    });
  });
}

test.describe("while Redis is away", { tag: "@desktop" }, () => {
  test.use({ ownStore: "redis" });

  test("the page says so, and play resumes by itself", async ({ ada, redis }) => {
    await ada.playBot("heaps=3,5,7");
    await redis?.kill();
    await ada.take("c", 6);
    await ada.expectText("The server cannot save moves just now.");
    await expect(ada.status).toContainText("c-1 is pending");
    await redis?.start();
    await expect(ada.moves).toHaveText(["c-1", /-/]);
    await expect(ada.page.locator(".notice")).toHaveCount(0);
  });
});

test.describe("while Redis refuses a match's moves", { tag: "@phone" }, () => {
  test.use({ ownStore: "redis" });

  test("its clocks stand still, both players are told, and the move is sent until it counts", async ({
    ada,
    bob,
    redis,
  }) => {
    const wire = await Wire.under(ada.page);
    await bob.accept(await ada.invite("heaps=3,5,7", { clock: "3 min + 2 s" }));
    await ada.awaitTurn();
    await refuseMoves(redis, true);
    await ada.take("c", 6);
    for (const player of [ada, bob]) await player.expectText("The server cannot save moves just now.");
    await expect(ada.status).toContainText("c-1 is pending");

    const face = bob.page.locator(".to-move .clock");
    const stoppedAt = await face.innerText();
    const sent = wire.movesSent.length;
    await expect.poll(() => wire.movesSent.length).toBeGreaterThan(sent + 2);
    expect(await face.innerText()).toBe(stoppedAt);

    await refuseMoves(redis, false);
    await expect(bob.moves).toHaveText(["c-1"]);
    for (const player of [ada, bob]) await expect(player.page.locator(".notice")).toHaveCount(0);
    await expect(face).not.toHaveText(await face.innerText());
  });

  test("a finished match can be reviewed, even if Redis is full", async ({ ada, redis }) => {
    await ada.playBot("heaps=2");
    await ada.take("a", 0);
    await expect(ada.result).toBeVisible();
    await fillUp(redis);
    await expect(ada.page.locator(".notice")).toBeVisible();
    await ada.page.reload();
    await ada.expectText("Only one heap is left.");
  });
});
