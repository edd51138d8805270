import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test.use({ ownStore: "embedded" });

test("the home page is short, shows who is playing, and its heaps can be played at once", async ({
  ada,
  bob,
  newVisitor,
}) => {
  const visitor = await newVisitor();
  if (visitor.touches) await visitor.page.setViewportSize({ width: 360, height: 640 });
  await visitor.page.goto("/");
  const counter = visitor.piece("c", 6);
  await expect(counter).toBeInViewport({ ratio: 1 });
  expect((await counter.boundingBox())?.width).toBeGreaterThanOrEqual(28);
  for (const name of ["Learn the secret", "Play the bot", "Invite a friend", "Host a room", "Enter a code"]) {
    await expect(visitor.control(name)).toBeInViewport({ ratio: 1 });
  }
  const topOf = async (target: Locator) => (await target.boundingBox())?.y ?? Number.NaN;
  const pitch = visitor.page.getByRole("heading", { name: "Play as a class or a club" });
  expect(await topOf(pitch)).toBeLessThan(await topOf(visitor.control("Host a room")));
  await expect(visitor.control("Leaderboard")).toBeVisible();
  expect(await visitor.page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2_000);
  const live = visitor.page.getByRole("region", { name: /playing now/ });
  await expect(live).toHaveCount(0);

  await ada.openForm("heaps=4,6");
  await ada.press("Offer to all");
  await bob.page.goto("/");
  await bob.press("Join");
  await ada.awaitTurn();
  await visitor.page.reload();
  await expect(live).toContainText("2 playing now");
  await ada.type("b-2");
  await expect(live.locator(".piece")).toHaveCount(8);
  await visitor.expectNoSidewaysScroll();
  await expectAccessible(visitor);

  await visitor.awaitSettled();
  await visitor.point(counter);
  await expect(visitor.moves).toHaveText(["c-1", /^[a-c]-\d$/]);
  await visitor.awaitTurn();
});
