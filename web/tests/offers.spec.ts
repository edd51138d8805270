import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startServer } from "./support/server";
import type { Visitor } from "./support/visitor";
import { Wire } from "./support/wire";

const LAPSED = "Withdrawn while you were offline";
const TIMED = { clock: "3 min + 2 s" };

const pool = (visitor: Visitor) => visitor.control(/^Casual Kayles/);

async function seek(visitor: Visitor): Promise<void> {
  await visitor.page.goto("/");
  await visitor.press("Offer a match");
  await expect(visitor.agenda).toContainText("Waiting for an opponent…");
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
      await expect(ada.agenda).toHaveCount(0);
    } finally {
      await healthy.kill();
    }
  });
});

test.describe("in a lobby of one's own", { tag: "@phone" }, () => {
  test.use({ ownStore: "embedded" });

  test("an offer to all is in view, is made once, and is told of if it lapses while offline", async ({ ada, bob }) => {
    const wire = await Wire.under(ada.page);
    await bob.page.goto("/");
    await ada.openForm("heaps=4,6");
    await ada.press("Offer to all");
    await expect(ada.agenda).toContainText(/Your offer.*4-6.*You move first/);
    await ada.press(/^Options/);
    await ada.press("Offer to all");
    await expect(ada.page).toHaveURL("/");
    await expect(ada.agenda).toBeInViewport({ ratio: 1 });
    await expect(bob.page.getByRole("list", { name: "Open offers" })).toContainText("You move second");
    await ada.press(pool(ada));
    await expect(pool(bob)).toContainText("1 waiting");

    await wire.cut();
    await expect(bob.control("Join")).toHaveCount(0, { timeout: 60_000 });
    await expect(pool(bob)).not.toContainText("waiting");
    // A page that has never seen the offer is told too, and takes no place that it has not shown.
    const later = await ada.newTab("/learn");
    await later.press("Offer ended");
    await later.expectText(LAPSED);
    await expect(pool(later)).toHaveAttribute("aria-pressed", "false");
    wire.mend();
    await ada.expectText(LAPSED);
    await expect(pool(later)).toHaveAttribute("aria-pressed", "true");
    await ada.expectNoSidewaysScroll();
    await expectAccessible(ada);
    await ada.press("Offer again");
    await expect(later.agenda).toHaveText([/Waiting for an opponent/]);
    await expect(bob.control("Join")).toBeVisible();
  });

  for (const [first, second] of [
    ["agenda", "match"],
    ["match", "agenda"],
  ] as const) {
    test(`a match withdraws a seek and a place in silence, with ${first} heard first`, async ({ ada, bob }) => {
      const link = await bob.invite("heaps=3,5");
      const wire = await Wire.under(ada.page);
      await seekAndQueue(ada);
      const otherTab = await ada.page.context().newPage();
      await otherTab.goto(link);
      const heard = wire.count(first);
      wire.holds = (type) => type === second;
      await otherTab.getByRole("button", { name: "Accept and play" }).click();
      await expect.poll(() => wire.count(first)).toBeGreaterThan(heard);
      wire.release();
      await expect(ada.status).toBeVisible();

      await bob.take("b", 4);
      await expect(ada.moves).toHaveText(["b-1"]);
      await expect(ada.page.locator(".queue-bar")).toHaveCount(0);
      await expect(ada.badge).toHaveCount(0);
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
