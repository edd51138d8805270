import { expect, test } from "./support/fixtures";
import { SMALL_PHONE } from "./support/visitor";

const ON_ITS_SIDE = { width: 740, height: 340 };

test.describe("on a small phone", { tag: "@phone" }, () => {
  test.use({ viewport: SMALL_PHONE });

  test("the board fills the screen, and no heap is ever covered, upright or on its side", async ({ ada }) => {
    const { page } = ada;
    for (const game of [
      "heaps=3,5,7",
      "variant=kayles&heaps=60",
      `variant=kayles&heaps=${Array(12).fill(5)}`,
      "variant=sum&codes=nim,0.137,lasker&heaps=6,12,9",
      "variant=wythoff&heaps=100,99",
    ]) {
      await ada.playBot(game, { clock: "3 min + 2 s" });
      await ada.press(page.locator(".heap-button").first());
      for (const screen of [ON_ITS_SIDE, SMALL_PHONE]) {
        await page.setViewportSize(screen);
        await expect(() => ada.expectWholeBoardInView()).toPass({ timeout: 20_000 });
        const board = await page.locator(".board").boundingBox();
        expect(board?.height).toBeGreaterThan(0.7 * screen.height);
        const [take, resign] = [await ada.takeButton.boundingBox(), await ada.control("Resign").boundingBox()];
        expect((resign?.width ?? 0) * (resign?.height ?? 0)).toBeLessThan((take?.width ?? 0) * (take?.height ?? 0));
        for (const clock of await page.locator(".clock").all()) await expect(clock).toBeInViewport({ ratio: 1 });
      }
    }
  });

  test("twelve heaps of 100 are in view with the last move and the hint", async ({ ada }) => {
    await ada.playBot(`heaps=${Array(12).fill(100)}`, { first: "Opponent", bot: "beginner" });
    await expect(ada.page.locator(".advice")).toContainText(/^Pebble.* took \d+ from/);
    await expect(ada.page.locator(".trace").first()).toBeInViewport();
    for (const stage of ["Hint", "Which heap?", "Which move?"]) await ada.press(stage);
    await expect(ada.page.locator(".advice")).toHaveText(/^Take \d+ from/);
    for (const screen of [ON_ITS_SIDE, SMALL_PHONE]) {
      await ada.page.setViewportSize(screen);
      await expect(() => ada.expectWholeBoardInView()).toPass({ timeout: 20_000 });
      await expect(ada.page.locator(".place.winning").first()).toBeInViewport();
    }
    await ada.press(ada.control(/^Heap ., 100/).first());
    await ada.page.getByLabel("How many").fill("40");
    await ada.press("Take fewer");
    await ada.press(ada.takeButton);
    await expect(ada.moves.nth(1)).toHaveText(/-39$/);
  });

  test("a preset's one row is not wrapped just because the phone is tall", async ({ ada }) => {
    await ada.page.setViewportSize({ width: 360, height: 780 });
    await ada.playBot("variant=octal&code=0.137&misere=true&heaps=14");
    await expect(ada.page.locator(".place")).toHaveCount(14);
    await expect(ada.page.locator(".turn")).toHaveCount(0);
  });

  test("heaps that are shown as numbers have no advice about pieces", async ({ ada }) => {
    await ada.page.goto("/analysis?variant=row&heaps=5,500");
    await expect(ada.page.locator(".advice")).toHaveText("Choose a heap.");
    await ada.page.goto("/analysis?variant=row&heaps=5,7");
    await expect(ada.page.locator(".advice")).toHaveText(/^Draw a line/);
  });

  test("no letter in the header loses its tail", async ({ ada }) => {
    await ada.page.goto("/");
    await expect(ada.page.locator(".own-name")).not.toBeEmpty();
    const cut = await ada.page
      .locator("header bdi")
      .evaluateAll((all) =>
        all
          .filter((name) => getComputedStyle(name).overflowY !== "visible" && name.scrollHeight > name.clientHeight)
          .map((name) => name.textContent),
      );
    expect(cut).toEqual([]);
  });

  test("the notation of a winning move is not broken to make room for its words", async ({ ada }) => {
    await ada.page.goto("/analysis?variant=octal&code=0.137&heaps=1000000000000000");
    const heightOf = async (move: string) => (await ada.page.getByText(move, { exact: true }).boundingBox())?.height;
    expect(await heightOf("a-3@21")).toBe(await heightOf("a-3@2"));
  });

  test("a row of pins is on one line if it can be, and else its lines are joined", async ({ ada }) => {
    const turns = ada.page.locator(".turn");
    await ada.page.goto("/analysis?variant=kayles&heaps=13");
    await expect(ada.page.locator(".place")).toHaveCount(13);
    await expect(turns).toHaveCount(0);
    await ada.page.goto("/analysis?variant=kayles&heaps=30");
    await expect(turns.first()).toBeVisible();
    const [label, path] = [await ada.page.locator(".heap-name").boundingBox(), await turns.first().boundingBox()];
    expect(Math.floor((label?.y ?? 0) + (label?.height ?? 0))).toBeLessThanOrEqual((path?.y ?? 0) + 1);
    const index = Number(await turns.first().locator("..").getAttribute("data-index"));
    await ada.press(ada.piece("a", index - 1));
    await ada.press(ada.piece("a", index));
    await ada.press(`Take a-2@${index - 1}`);
    await ada.expectHeaps(`a ${index - 1}`, `b ${29 - index}`);
  });
});
