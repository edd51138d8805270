import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startServer } from "./support/server";
import type { Visitor } from "./support/visitor";
import { Wire } from "./support/wire";

const LAPSED = "Your offer of a match is no longer open.";
const TIMED = { clock: "3 min + 2 s" };

const pool = (visitor: Visitor) => visitor.control(/^Casual Kayles/);

/** Makes a public seek, and waits until the page has read it back. */
async function seek(visitor: Visitor): Promise<void> {
  await visitor.page.goto("/");
  const read = visitor.page.waitForResponse("**/api/v1/seeks/*");
  await visitor.press("Offer a match");
  await (await read).finished();
}

async function seekAndQueue(visitor: Visitor): Promise<void> {
  await seek(visitor);
  await visitor.press(pool(visitor));
  await expect(pool(visitor)).toContainText("1 waiting");
}

test.describe("on two nodes", { tag: "@desktop" }, () => {
  test.use({ ownStore: "redis" });

  test("after a stall, the place is taken again and the lost seek is told", async ({
    ada,
    newVisitor,
    redis,
    server,
  }) => {
    const healthy = await startServer(redis);
    try {
      const bob = await newVisitor(healthy.url);
      await bob.page.goto("/");
      await seekAndQueue(ada);
      await expect(bob.control("Join")).toBeVisible();
      await expect(pool(bob)).toContainText("1 waiting");
      await server.stallDuring(async () => {
        await expect(bob.control("Join")).toHaveCount(0, { timeout: 60_000 });
        await expect(pool(bob)).not.toContainText("waiting");
      });
      await ada.expectText(LAPSED);
      await expect(pool(bob)).toContainText("1 waiting");
      await expect(pool(ada)).toHaveAttribute("aria-pressed", "true");
      await ada.press("Dismiss");
      await expect(ada.page.locator(".notice")).toHaveCount(0);
    } finally {
      await healthy.kill();
    }
  });
});

test.describe("in a lobby of one's own", { tag: "@phone" }, () => {
  test.use({ ownStore: "embedded" });

  test("a seek that lapsed while offline is told after the reconnect", async ({ ada, bob }) => {
    const wire = await Wire.under(ada.page);
    await seek(ada);
    await bob.page.goto("/");
    await expect(bob.control("Join")).toBeVisible();
    await wire.cut();
    await expect(bob.control("Join")).toHaveCount(0, { timeout: 60_000 });
    wire.mend();
    await ada.expectText(LAPSED);
    await ada.expectNoSidewaysScroll();
    await expectAccessible(ada);
    await ada.press("Offer a match");
    await expect(ada.page.locator(".notice")).toHaveCount(0);
  });

  for (const [first, second] of [
    ["offers", "match"],
    ["match", "offers"],
  ] as const) {
    test(`a match withdraws a seek and a place in silence, with ${first} heard first`, async ({ ada, bob }) => {
      const link = await bob.invite("heaps=3,5");
      const wire = await Wire.under(ada.page);
      await ada.page.clock.install();
      await seekAndQueue(ada);
      const otherTab = await ada.page.context().newPage();
      await otherTab.goto(link);
      // The page's wait for a match must not run out merely because the machine is busy.
      await ada.page.clock.pauseAt(await ada.page.evaluate(() => Date.now() + 5_000));
      wire.holds = (type) => type === second;
      await otherTab.getByRole("button", { name: "Accept and play" }).click();
      await expect.poll(() => wire.count(first)).toBeGreaterThan(0);
      wire.release();
      await expect.poll(() => wire.count(second)).toBeGreaterThan(0);
      await ada.page.clock.resume();
      await expect(ada.status).toBeVisible();

      await ada.page.clock.runFor(4_000);
      await bob.take("b", 4);
      await expect(ada.moves).toHaveText(["b-1"]);
      await expect(ada.page.locator(".notice, .queue-bar")).toHaveCount(0);
      expect(wire.count("queue")).toBe(1);
    });
  }
});

test("an offer of a timed rematch lapses on both cards when its maker plays on elsewhere", { tag: "@desktop" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  await bob.accept(await ada.invite("heaps=3,5", TIMED));
  await bob.resign();
  await ada.press("Rematch");
  await bob.expectText("offers a rematch.");

  const cy = await newVisitor();
  const otherTab = await ada.page.context().newPage();
  await otherTab.goto(await cy.invite("heaps=3,5", TIMED));
  await otherTab.getByRole("button", { name: "Accept and play" }).click();
  await expect(ada.control("Resign")).toBeVisible();
  await ada.page.goBack();
  for (const player of [ada, bob]) {
    await expect(player.control("Rematch")).toBeVisible();
    await expect(player.page.locator(".rematch-news")).toBeEmpty();
    await expect(player.control(/Accept|Decline|Take the offer back/)).toHaveCount(0);
  }
});
