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
  await ada.press("b-1");
  await expect(ada.piece("b", 4)).toHaveClass(/winning/);
  await expect(page.locator(".total .decisive")).toHaveText(/^3/);
  await ada.press("Next move");
  await ada.expectHeaps("a 3", "b 5", "c 4");

  await ada.press("Replay the mistakes of First player");
  await ada.expectText("Mistake 1 of 1");
  await ada.take("a", 0);
  await ada.expectText("The opponent takes 2 from c, and wins.");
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

test("the page tells the story of a game as the server does", { tag: "@desktop" }, async ({ ada }) => {
  for (const line of ["", "b-1", "b-1 a-1 b-1", "a-1", "a-1 b-2", "a-1 b-1", "a-1 b-1 b-1"]) {
    for (const misere of [false, true]) {
      const data = { game: { heaps: [1, 2], misere }, moves: line.split(" ").filter(Boolean) };
      const { summary } = await (await ada.page.request.post("/api/v1/reviews", { data })).json();
      await ada.page.goto(`/review?heaps=1,2&misere=${misere}&moves=${line}`);
      await expect(ada.page.locator(".table-head p")).toHaveText(summary);
    }
  }
});
