import type { Lesson } from "../src/protocol.gen";
import { expect, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

test("hints come in three stages, and a slip can be tried again", { tag: "@phone" }, async ({ ada }) => {
  await ada.playBot("heaps=2,5");
  await ada.press("Hint");
  await ada.expectText("This position is winning.");
  await ada.press("Which heap?");
  await ada.expectText("Look at heap b.");
  await ada.press("Which move?");
  await expect(ada.page.locator(".place.winning")).toHaveCount(3);

  await ada.take("b", 4);
  await expect(ada.moves).toHaveCount(2);
  await ada.press("Hint");
  await ada.expectText("This position is losing");
  await ada.press("1 b-1");
  await ada.press("Try again from here");
  await ada.expectText("It will count as resigned");
  await ada.press("Resign and try again");
  await expect(ada.moves).toHaveCount(0);
  await ada.awaitTurn();
  await ada.expectHeaps("a 2", "b 5");
});

test("beating a bot leads up the ladder", { tag: "@phone" }, async ({ ada }) => {
  await ada.playBot("heaps=2", { bot: "beginner" });
  await ada.take("a", 0);
  await ada.press(/^Next: /);
  await expect(ada.page.locator(".player").first()).toContainText("Magpie");
  await ada.press("Play");
  await expect(ada.control(/^Pebble/)).toContainText("Beaten");
});

test("the analysis board keeps its line in the address, and leads to a match", { tag: "@phone" }, async ({ ada }) => {
  const { page } = ada;
  await page.goto("/analysis?variant=wythoff&heaps=4,6");
  await ada.expectText("Winning position");
  await ada.type("a-1, b-1");
  await ada.expectText("Losing position");
  await ada.take("a", 2);
  await ada.expectHeaps("a 2", "b 5");
  await page.reload();
  await ada.press("Undo");
  await ada.expectHeaps("a 3", "b 5");
  await page.goBack();
  await ada.expectHeaps("a 2", "b 5");

  await expect(page.getByRole("img", { name: /0 and 0, 2 and 1, 1 and 2, 5 and 3/ })).toBeVisible();
  await page.locator(".map circle").nth(3).click({ force: true });
  await ada.expectHeaps("a 5", "b 3");
  await ada.press("Play the bot or a friend from here");
  await page.getByLabel("Me", { exact: true }).check();
  await ada.press("Play the bot");
  await expect(page).toHaveURL(/\/m\//);
  await ada.expectHeaps("a 5", "b 3");
});

test("huge heaps are numbers, and a bad address says what is wrong", { tag: "@phone" }, async ({ ada }) => {
  await ada.page.goto("/analysis?heaps=9007199254740991,9007199254740990");
  await ada.press("Heap a, 9007199254740991 counters");
  await ada.expectNoSidewaysScroll();
  await ada.press("Take a-1");
  await ada.expectText("Losing position");
  await ada.page.goto("/analysis?variant=wythoff&heaps=1,2,3");
  await expect(ada.page.getByRole("alert")).toContainText("2 heaps");
});

test("puzzles build a streak, which asking for the answer ends", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.goto("/puzzles");
  for (const streak of [1, 2]) {
    await ada.type((await ada.winningMoves()).at(-1) ?? "");
    await ada.expectText(`Streak ${streak}`);
    await ada.press("Next puzzle");
  }
  await expect(ada.page.getByRole("img", { name: /^Difficulty 2 / })).toBeVisible();
  await ada.page.reload();
  await ada.press("Show the answer");
  await ada.expectText("Streak 0");
  await ada.expectText("Best 2");
});

test("the daily puzzle is solved by a winning move", { tag: "@phone" }, async ({ ada }) => {
  const { request } = ada.page;
  const [reply] = await Promise.all([ada.page.waitForResponse(/\/daily\?/), ada.page.goto("/puzzles?daily")]);
  const analysis = await (await request.post("/api/v1/analysis", { data: (await reply.json()).game })).json();
  await ada.type(analysis.winning_moves[0]);
  await ada.expectText("Solved");
});

async function beatTheBot(learner: Visitor): Promise<void> {
  const canMove = learner.page.locator(".advice");
  const sizes = learner.page.locator(".heap-size");
  while (!(await learner.control("Continue").isVisible())) {
    const before = await sizes.allTextContents();
    await learner.type((await learner.winningMoves())[0] ?? "");
    await expect(sizes).not.toHaveText(before);
    await expect(canMove.or(learner.control("Continue"))).toBeVisible();
  }
}

test("the first lesson can be worked to its end", { tag: "@phone" }, async ({ ada }) => {
  const { lessons }: { lessons: Lesson[] } = await (await ada.page.request.get("/api/v1/lessons")).json();
  await ada.page.goto("/learn");
  await ada.press(/^1\. /);
  for (const step of lessons[0]?.steps ?? []) {
    await ada.expectText(step.text);
    if (step.task === "move") await ada.type((await ada.winningMoves())[0] ?? "");
    if (step.task === "win") await beatTheBot(ada);
    if (step.task === "judge") {
      const { outcome } = await (await ada.page.request.post("/api/v1/analysis", { data: step.game })).json();
      const [wrong, right] = outcome === "P" ? ["Winning", "Losing"] : ["Losing", "Winning"];
      await ada.press(wrong);
      await ada.expectText("Not so");
      await ada.press(right);
    }
    await ada.press("Continue");
  }
  await ada.press("All lessons");
  await expect(ada.control(/^1\. /)).toContainText("Done");
});
