import { expect, test } from "./support/fixtures";
import { SMALL_PHONE } from "./support/visitor";

test("two friends take a move back, on a board that stays where it is", { tag: "@phone" }, async ({ ada, bob }) => {
  for (const { page } of [ada, bob]) await page.setViewportSize(SMALL_PHONE);
  await bob.accept(await ada.invite("heaps=3,5,7", { clock: "3 min + 2 s" }));
  await ada.take("c", 0);
  await bob.awaitBoard();
  const board = () => bob.page.locator(".board").boundingBox();
  const before = await board();

  await ada.press("Take back");
  await bob.expectText("Let them take back c-7?");
  expect(await board()).toEqual(before);
  for (const size of [{ width: 740, height: 340 }, SMALL_PHONE]) {
    for (const { page } of [ada, bob]) {
      await page.setViewportSize(size);
      await expect(page.locator(".takeback")).toBeInViewport({ ratio: 1 });
    }
  }
  await bob.press("No");
  await ada.expectText("They said no.");
  await ada.press("Take back");
  await expect(bob.control("Allow")).toBeVisible();
  await ada.press("Withdraw");
  await expect(bob.control("Allow")).toHaveCount(0);

  await bob.take("a", 0);
  await expect(ada.moves).toHaveText(["c-7", "a-3"]);
  await ada.press("Take back");
  await bob.press("Allow");
  for (const player of [ada, bob]) await player.expectHeaps("a 3", "b 5", "c 7");
  await expect(bob.page.locator(".player:not(.to-move) .clock")).toHaveText("3:00");
  await ada.expectText("Taken back.");
  await ada.take("b", 0);
  await expect(bob.moves).toHaveText(["b-5"]);
});
