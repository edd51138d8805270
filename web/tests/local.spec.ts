import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

const VERDICTS = /winning|losing|nim-sum|mistake|hint/i;

test.describe("two at one tablet", { tag: "@phone" }, () => {
  test.use({ viewport: { width: 768, height: 1024 } });

  test("play facing each other, undo, and hear no verdict until the review", async ({ ada: both }) => {
    const { page } = both;
    await page.goto("/local");
    await page.getByLabel("On the left").fill(" Lucía ");
    await page.getByLabel("On the right").fill("<b>Noor</b>");
    await page.getByLabel("Facing").check();
    await both.press(page.getByText("Rules and heaps"));
    await page.getByLabel("Loses (misère)").check();
    await page.getByLabel("Heaps", { exact: true }).fill("2 3");
    await expectAccessible(both);
    await both.press("Start the game");

    const topOf = async (selector: string) => (await page.locator(selector).first().boundingBox())?.y ?? Number.NaN;
    await expect(both.status).toContainText("Lucía to move");
    const place = await both.piece("a", 0).boundingBox();
    expect(await topOf(".move-bar")).toBeGreaterThan(await topOf(".lanes"));
    await both.take("b", 2);
    await expect(both.status).toContainText("<b>Noor</b> to move");
    expect(await topOf(".move-bar")).toBeLessThan(await topOf(".lanes"));
    expect((await both.piece("a", 0).boundingBox())?.y).toBeCloseTo(place?.y ?? 0, 0);
    await both.expectWholeBoardInView();
    await expectAccessible(both);

    await both.press("Undo");
    await both.expectHeaps("a 2", "b 3");
    await both.take("b", 1);
    await both.expectHeaps("a 2", "b 1");
    await page.reload();
    await both.take("a", 0);
    await both.expectHeaps("a 0", "b 1");
    await expect(page.locator("main")).not.toContainText(VERDICTS);
    await expect(page.locator(".winning, .blunder")).toHaveCount(0);
    await both.take("b", 0);
    await expect(both.result).toContainText("<b>Noor</b> won");

    await both.press("Review the match");
    await both.expectText("Lucía gave the win away on move 1 by taking 2 from b");
    await both.press("Rematch");
    await expect(both.status).toContainText("<b>Noor</b> to move");
    await both.expectHeaps("a 2", "b 3");
  });

  test("are dealt heaps, can return from the form, and are told what is wrong", async ({ ada: both }) => {
    const { page } = both;
    await page.goto("/local");
    await page.getByLabel("Game", { exact: true }).selectOption("fair-deal");
    await both.press("Start the game");
    await both.take("a", 0);
    await expect(both.status).toContainText("Player 2 to move");
    await both.press("New game");
    await expect(page.getByLabel("Game", { exact: true })).toHaveValue("fair-deal");
    await both.press("Back to the game");
    await both.awaitBoard();

    await page.route("**/api/v1/analysis", (route) => route.abort());
    await both.take("b", 0);
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await page.unrouteAll();
    await both.take("b", 0);
    await expect(both.status).toContainText("Player 1 to move");

    await page.goto("/local?variant=wythoff&heaps=1,2,3");
    await expect(page.getByRole("alert")).toContainText("2 heaps");
    await page.goto("/local?new&variant=subtraction&set=5&heaps=3");
    await both.press("Start the game");
    await expect(page.getByRole("alert")).toContainText("There is no move to make");
  });
});
