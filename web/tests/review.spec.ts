import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";

const RECORD = '[Heaps "3 5 7"]\r\n\r\n1. c-3 b-1';

test("a review shows the missed win, and replays the mistake until any winning move is found", async ({ ada }) => {
  const { page } = ada;
  await page.goto("/review");
  await page.getByLabel("Record").fill(RECORD);
  await ada.press("Review it");
  await ada.expectText("Turning point: move 2");
  await expect(page.locator(".strip-steps i")).toHaveClass([/seat-0/, /seat-1/, /seat-0.*turn/]);
  await ada.press(/^1 c-3/);
  await page.reload();
  await expect(page.locator(".place.blunder")).toHaveCount(3);
  await expect(ada.piece("a", 2)).toHaveClass(/winning/);
  await ada.press("1 from b b-1");
  await expect(ada.piece("b", 4)).toHaveClass(/winning/);
  await ada.press("The mathematics");
  await expect(page.locator(".total .decisive")).toHaveText(/^3/);
  await ada.press("Next move");
  await ada.expectHeaps("a 3", "b 5", "c 4");

  await ada.press("Replay the mistakes of First player");
  await ada.expectText("Mistake 1 of 1");
  await ada.take("a", 0);
  await ada.expectText("Now your opponent can take 2 from c, and go on to win.");
  await ada.press("Try again");
  await ada.take("c", 6);
  await ada.press("Continue");
  await ada.press("Back to the review");
  await expect(ada.status).toContainText("Move 2");
});

test("a downloaded record uploads to the same review, in any encoding", { tag: "@desktop" }, async ({ ada }) => {
  const { page } = ada;
  await ada.playBot("heaps=1,2");
  await ada.take("a", 0);
  await ada.press("Review the match");
  const [download] = await Promise.all([page.waitForEvent("download"), ada.press("Annotated")]);
  const record = await readFile(await download.path(), "utf8");

  await ada.press("Review");
  const upload = (buffer: Buffer) =>
    page.getByLabel("Upload a file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await upload(Buffer.from('[Heaps "1 2"]\n1. a-9'));
  await expect(page.getByRole("alert")).toContainText("a-9");
  await upload(Buffer.from(`\ufeff${record}`, "utf16le"));
  await expect(ada.moves).toHaveText(["a-1", "b-2"]);
  await ada.expectText("Turning point: move 1");
});

test("a file of games offers a choice, and keeps each one's players and result", { tag: "@phone" }, async ({ ada }) => {
  const { page } = ada;
  await page.goto("/review");
  const text = `[Game "Misère Nim"] [Heaps "۱ ۱ ۲"] 1. c1 *

[First "Zoë"] [Second "Bo"] [Heaps "3 5"] [Termination "resign"] 0-1`;
  await page.getByLabel("Record").fill(text);
  await ada.press("Review it");
  await ada.press(/^Zoë/);
  await expect(page.locator("h1")).toHaveText("Bo won");
  await ada.expectText("The other player resigned.");
  await expect(page.locator(".accuracies small")).toHaveText([
    "Had the win, but made no move with it",
    "Never had a win",
  ]);
  await page.goBack();
  await ada.press(/^First player/);
  await expect(page.locator(".move-list .verdict-sign")).toHaveClass(/winning/);
  await page.goto("/review");
  await expect(page.getByLabel("Record")).toHaveValue(text);
});

test("a game on paper is entered on the board", { tag: "@phone" }, async ({ ada }) => {
  const { page } = ada;
  await page.goto("/review");
  await page.getByLabel("Variant").selectOption("subtraction");
  const [set, heaps] = [page.locator("form input:not([type])").first(), page.getByLabel("Heaps")];
  await set.fill("1-3");
  await heaps.fill("۹");
  await ada.press("Enter the moves on the board");
  await ada.expectText("Write 1,3 or 1,2,3.");
  await set.fill("1 5");
  await expect(page.locator("pre")).toHaveText('[Variant "subtraction"]\n[Set "1 5"]\n[Heaps "۹"]');
  await ada.press("Enter the moves on the board");
  await ada.awaitBoard();
  await ada.press(ada.piece("a", 8));
  await page.getByLabel("How many").fill("۵");
  await ada.press(ada.takeButton);
  await expect(ada.moves).toHaveText(["a-5"]);
  await expect(page.locator(".verdict-sign, .place.winning")).toHaveCount(0);
  await ada.press("Review it");
  await expect(page.locator(".move-list .verdict-sign")).toHaveCount(1);
});

test("the analysis board keeps its line, frames its position, and lends it once", { tag: "@desktop" }, async ({
  ada,
}) => {
  const { page } = ada;
  await page.goto("/analysis?heaps=101,3&moves=a-1+b-1");
  await ada.press(/^1 a-1/);
  await ada.expectHeaps("a 100", "b 3");
  await expect(ada.moves).toHaveText(["a-1", "b-1"]);
  await ada.press("Undo");
  await expect(ada.control(/from here$/)).toHaveCount(0);
  await ada.type("b-2");
  await expect(ada.moves).toHaveText(["b-2"]);

  await page.goto("/analysis?variant=red-blue&heaps=35,33,10");
  const frame = await page.locator(".map-here").boundingBox();
  if (!frame) throw new Error("The map has no frame.");
  await page.locator(".map-here").scrollIntoViewIfNeeded();
  await page.locator(".map-here").click({ force: true, position: { x: -frame.width / 2, y: frame.height / 2 } });
  await ada.expectHeaps("a 34", "b 33", "c 10");
  await ada.press(/from here$/);
  await expect(page.getByLabel("Me", { exact: true })).toBeChecked();
  await ada.press("Play the bot");
  await ada.awaitTurn();
  await page.goto("/?new");
  await expect(page.getByLabel("Heaps", { exact: true })).toHaveValue("3 5 7");
});

test("the page tells the story of a game as the server does", { tag: "@desktop" }, async ({ ada }) => {
  for (const line of ["", "b-1", "b-1 a-1 b-1", "a-1", "a-1 b-2", "a-1 b-1", "a-1 b-1 b-1"]) {
    for (const misere of [false, true]) {
      const data = { game: { heaps: [1, 2], misere }, moves: line.split(" ").filter(Boolean) };
      const { summary } = await (await ada.page.request.post("/api/v1/reviews", { data })).json();
      await ada.page.goto(`/review?heaps=1,2&misere=${misere}&moves=${line}`);
      const inWords = summary.replace(/with (\w)-(\d) on move (\d)/, "on move $3 by taking $2 from $1");
      await expect(ada.page.locator(".table-head p")).toHaveText(inWords);
    }
  }
});
