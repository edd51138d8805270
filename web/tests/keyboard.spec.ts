import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";

const MOST_TABS = 60;

async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a whole match and its review need only a keyboard", { tag: "@desktop" }, async ({ ada }) => {
  const { page } = ada;
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto("/?new&variant=greedy&heaps=1,1,1,1,4");
  await tabTo(page.getByLabel("Toss a coin"));
  await keys("ArrowRight");
  await tabTo(ada.control("Play the bot"));
  await keys("Enter");

  await ada.awaitBoard();
  await expect(page.getByText("Enter selects, then plays.")).toBeInViewport();
  await tabTo(ada.control("Heap a, 1 counter, locked"));
  await keys("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(page.getByText("Selected 4 from e.").first()).toBeAttached();
  await keys("Enter");
  await expect(ada.moves).toHaveCount(2);

  await tabTo(page.getByLabel("Type a move"));
  for (const plies of [4, 5]) {
    const [move = ""] = await ada.winningMoves();
    await page.keyboard.type(`${move}\n`);
    await expect(ada.moves).toHaveCount(plies);
  }
  await expect(ada.status).toContainText("You won. You took the last counter.");
  await expect(ada.result).toBeFocused();

  await tabTo(ada.control("Review the match"));
  await keys("Enter");
  await expect(ada.status).toContainText("Move 1");
  await expect(page.locator("main")).toBeFocused();
  await keys("ArrowRight");
  await expect(ada.status).toContainText("Move 2");
  await keys("End");
  await expect(ada.status).toHaveText("Final position");
});

test("the keys knock pins out of the middle of a row, and the focus survives", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.goto("/analysis?variant=kayles&heaps=6");
  await ada.awaitBoard();
  await tabTo(ada.control("Row a, 6 pins"));
  for (const key of ["Enter", "ArrowLeft", "Shift+ArrowLeft", "Enter"]) await ada.page.keyboard.press(key);
  await ada.expectHeaps("a 3", "b 1");
  await ada.awaitBoard();
  await ada.page.keyboard.press("ArrowDown");
  for (const key of ["Enter", "Enter"]) await ada.page.keyboard.press(key);
  await expect(ada.control("Row a, 3 pins")).toBeFocused();
});
