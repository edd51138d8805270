import type { Lesson } from "../src/protocol.gen";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { blunder, passSteps } from "./support/progress";
import { enterRoom, openRoom } from "./support/rooms";
import type { Visitor } from "./support/visitor";

const heapsOf = async (visitor: Visitor) => {
  await visitor.awaitTurn();
  return visitor.page.locator(".heap-size").allTextContents();
};

const solve = async (visitor: Visitor) => visitor.type((await visitor.winningMoves())[0] ?? "");

const firstLesson = async ({ page }: Visitor): Promise<Lesson> =>
  (await (await page.request.get("/api/v1/lessons")).json()).lessons[0];

test.describe("progress", { tag: "@desktop" }, () => {
  test("is taken over from the released page, and outlasts tabs, lost replies and signing in", async ({ ada, bob }) => {
    await ada.page.goto("/icon.svg");
    await ada.page.evaluate(() => {
      const held = { lessons: ["equal-heaps"], beaten: ["beginner"], streak: 3, "best-streak": 10, difficulty: 2 };
      for (const [name, value] of Object.entries(held)) localStorage.setItem(`nimhall.${name}`, JSON.stringify(value));
    });
    await ada.page.goto("/puzzles");
    await ada.expectText("Best 10");
    const heaps = await heapsOf(ada);
    const other = await ada.newTab("/puzzles?variant=wythoff");
    await other.page.getByLabel("Variant").selectOption("nim");
    await expect.poll(() => heapsOf(other)).toEqual(heaps);

    // The server counts the first report, whose reply is lost, and neither its repetition nor the other tab's.
    const reports = "**/progress/puzzles/*";
    await ada.page.route(reports, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await solve(ada);
    await solve(other);
    await other.press("Next puzzle");
    for (const tab of [ada, other]) await tab.expectText("Streak 4");

    // A report that cannot be sent outlives its tab.
    await other.page.route(reports, (route) => route.abort());
    await Promise.all([other.page.waitForRequest(reports), other.press("Show the answer")]);
    await other.page.close();
    await ada.page.reload();
    await ada.expectText("Streak 0");

    const name = `Ada ${Date.now()}`;
    await bob.register(name, "two equal heaps");
    await ada.signIn(name, "two equal heaps");
    await bob.press("Puzzles");
    await bob.expectText("Best 10");
    await bob.press("Learn");
    await expect(bob.control(/Two equal heaps/)).toContainText("Done");
    await bob.press("Play");
    await expect(bob.control(/^Pebble/)).toContainText("Beaten");

    await ada.press("Sign out");
    await expect(ada.control("Your account: Sign in")).toBeVisible();
    await ada.press("Puzzles");
    await ada.expectText("Best 0");
  });

  test("a lesson resumes, counts only if its last step is won unaided, and the leader sees it", async ({
    ada,
    bob,
  }) => {
    const lesson = await firstLesson(ada);
    const [path, count] = [`/learn/${lesson.id}`, lesson.steps.length];
    // Whatever the real last task is, this one has an answer to show and takes one move.
    const last = { task: "move", game: { variant: "nim", heaps: [3] }, text: "Take them all." };
    const lessons = [{ ...lesson, steps: [...lesson.steps.slice(0, -1), last] }];
    await ada.page.route("**/api/v1/lessons", (route) => route.fulfill({ json: { lessons } }));
    await enterRoom(ada, await openRoom(bob), "Ada");

    await ada.page.goto(`${path}?step=${count}`);
    await solve(ada);
    await ada.press("Continue");
    await ada.expectText("Some steps are still to do");
    await passSteps(ada, lesson.id, count - 1);
    await ada.press("All lessons");
    await expect(ada.control("Start again")).toHaveAttribute("href", `${path}?step=1`);
    await ada.press(new RegExp(`Go on at step ${count} of ${count}`));
    await ada.press("Show the answer");
    await solve(ada);
    await ada.press("Continue");
    await ada.expectText("You were shown the answer");
    await expectAccessible(ada);

    await ada.press("Try the last step again");
    await solve(ada);
    await ada.expectText("That wins");
    await ada.press("Learn");
    await expect(ada.control(/^1\. /)).toContainText("Done");
    await bob.page.getByText("Lessons done", { exact: true }).click();
    await expect(bob.page.getByRole("row", { name: /Ada/ }).getByRole("img", { name: "Done" })).toHaveCount(1);
    await expectAccessible(bob);
  });

  test.describe("on the far side of the date line", () => {
    test.use({ timezoneId: "Pacific/Auckland" });

    test("the daily puzzle is tomorrow's, and a shown answer earns nothing after a reload", async ({ ada }) => {
      await ada.page.clock.setFixedTime("2026-01-30T20:00:00Z");
      await ada.page.goto("/puzzles?daily");
      await ada.expectText("31 January");
      await ada.press("Show the answer");
      await ada.expectText(/^Missed$/);

      const { request } = ada.page;
      const { game } = await (await request.get("/api/v1/puzzles/daily?date=2026-01-31")).json();
      const { winning_moves } = await (await request.post("/api/v1/analysis", { data: game })).json();
      await ada.page.reload();
      await Promise.all([ada.page.waitForResponse("**/progress/daily/*"), ada.type(winning_moves[0])]);
      await ada.page.reload();
      await ada.expectText(/^Missed$/);
    });
  });
});

test("one's own blunders come back until they are solved at the first try", { tag: "@phone" }, async ({ ada }) => {
  await ada.rename("Ada");
  for (const heap of [3, 4]) await blunder(ada, heap);
  await ada.press("Puzzles");
  await ada.press("Your own mistakes (2)");
  await ada.expectText("In your match you took 1 from a.");
  await ada.press("Show the answer");
  for (const heap of [4, 3, 4]) {
    await ada.expectHeaps(`a ${heap}`);
    await ada.take("a", 0);
    await ada.press("Continue");
  }
  await ada.expectText("No mistakes to put right");
});
