import { readFileSync } from "node:fs";
import type { Lesson } from "../src/protocol.gen";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { SMALL_PHONE, type Visitor } from "./support/visitor";

const readCoachFile = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../internal/domain/coach/${name}`, import.meta.url), "utf8"));

const remarkOf = ({ page }: Visitor) => page.locator(".remark");
const marked = ({ page }: Visitor) => page.locator(".group.marked");

/** Goes to an address as a link would, which is much quicker than loading the page again. */
async function goWithin({ page }: Visitor, address: string): Promise<void> {
  await page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
}

test("every step of every lesson fits a small phone, with its picture", { tag: "@phone" }, async ({ ada }) => {
  test.slow();
  const { page } = ada;
  const { lessons }: { lessons: Lesson[] } = await (await page.request.get("/api/v1/lessons")).json();
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/learn");
  await ada.expectText("Two equal heaps");
  for (const { id, steps } of lessons) {
    for (const [index, step] of steps.entries()) {
      await goWithin(ada, `/learn/${id}?step=${index + 1}`);
      await expect(page.getByText(step.text)).toBeInViewport({ ratio: 1 });
      if (step.task === "judge") await ada.press("Show the answer");
      if (step.show_reason) await expect(page.locator(".groups")).toBeVisible();
      await ada.expectWholeBoardInView();
      for (const button of await page.locator(".table-actions .button").all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
      }
    }
  }
});

test("the page adds no untaught word or sign to the first lessons", { tag: "@phone" }, async ({ ada }) => {
  const { page } = ada;
  const untaught = new Map<string, string>(Object.entries(readCoachFile("testdata/terms.json")));
  async function expectOnlyTaughtTerms() {
    // A game's name is no term, even "Classic 3-5-7", and the keys' help is not shown on a phone.
    const text = (await page.locator("main").innerText()).replace("Classic 3-5-7", "");
    const used = [...untaught].flatMap(([, pattern]) => new RegExp(pattern, "u").exec(text) ?? []);
    expect(used, text).toEqual([]);
  }

  await page.goto("/learn");
  await ada.expectText("Two equal heaps");
  for (const file of ["10-equal-heaps", "20-nim-sum"]) {
    const { id, steps } = readCoachFile(`lessons/${file}.json`);
    const tasks = new Set<string>();
    for (const [index, { task, teaches = [], game }] of steps.entries()) {
      for (const term of teaches) untaught.delete(term);
      if (tasks.has(task)) continue;
      tasks.add(task);
      await goWithin(ada, `/learn/${id}?step=${index + 1}`);
      await ada.expectHeaps(...game.heaps.map((size: number, heap: number) => `${"abc"[heap]} ${size}`));
      await expectOnlyTaughtTerms();
      if (task === "read") continue;
      if (task !== "judge") {
        const winning = await ada.winningMoves();
        await ada.type(["a-1", "a-2"].find((move) => !winning.includes(move)) ?? "");
        await expect(remarkOf(ada)).toHaveClass(/wrong/);
        await expectOnlyTaughtTerms();
      }
      await ada.press("Show the answer");
      await expect(remarkOf(ada)).toContainText("Here is the answer.");
      await expectOnlyTaughtTerms();
    }
  }
});

test("a hint is about the position on the board, and the answer can be shown in any", { tag: "@phone" }, async ({
  ada,
}) => {
  await ada.page.goto("/learn/equal-heaps?step=5");
  await ada.press("Hint");
  await expect(remarkOf(ada)).toContainText("Heap a has 6, and heap b has 4.");
  const reread = ada.control("Read the task again");
  const unpressed = await reread.evaluate((button) => getComputedStyle(button).color);
  await ada.press(reread);
  await expect(reread).not.toHaveCSS("color", unpressed);
  await ada.expectText("Now play a whole game");
  await ada.type("a-2");
  await ada.expectText(/The bot took/);
  await expect(remarkOf(ada)).toHaveCount(0);
  const [a, b] = await ada.page.locator(".heap-size").allTextContents();
  await ada.press("Hint");
  await expect(remarkOf(ada)).toContainText(
    a === "0" || b === "0" ? "Only heap" : `Heap a has ${a}, and heap b has ${b}.`,
  );
  await ada.press("Show the answer");
  await expect(ada.page.locator(".place.winning")).toHaveCount(Math.abs(Number(a) - Number(b)));
});

test("show why moves the real counters into bundles, which can be played and watched", async ({ ada }) => {
  const { page } = ada;
  await page.goto("/analysis?heaps=1,3,4");
  await ada.expectText("Bundles of 4 and 2 have no twins.");
  await expect(page.locator("main")).not.toContainText(/⊕|\(N\)|binary/);
  await ada.press("Show why");
  await expect(page.locator(".groups .place")).toHaveCount(8);
  await expect(marked(ada)).toHaveCount(2);
  await expect(page.locator(".joins path")).toHaveCount(1);

  // The counter is the same element before and after, so it slides from the column of 4s to that of 2s.
  const counter = await ada.piece("c", 0).elementHandle();
  const before = await counter?.boundingBox();
  await ada.press("Watch it");
  await expect(ada.status).toHaveText("After taking 2 from c");
  await expect(marked(ada)).toHaveCount(0);
  await ada.expectText("Every bundle has a twin.");
  await expect(page.locator(".joins path")).toHaveCount(2);
  expect(await counter?.boundingBox()).not.toEqual(before);
  expect(await counter?.evaluate((element) => element.isConnected)).toBe(true);
  await ada.press("Put back");
  await ada.expectHeaps("a 1", "b 3", "c 4");

  await ada.take("c", 2);
  await ada.expectText("Every bundle has a twin.");
  await ada.press("The mathematics");
  await ada.expectText("1 ⊕ 3 ⊕ 2");
  await expectAccessible(ada);
});

test("a review and a hint show why too", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.goto("/review?variant=bounded-greedy&k=3&heaps=3,5,5,6&moves=d-3");
  await ada.expectText("That is an odd number, so two gaps decide.");
  await ada.expectText("After that, another test decides.");
  await ada.expectText("That is an even number, so one gap decides.");
  await ada.press("Show why");
  await expect(ada.page.locator(".column-heading")).toContainText(["lower gap", "upper gap"]);
  await ada.press("Next move");
  await expect(ada.page.locator(".column-heading")).toHaveText(["", "gap"]);

  await ada.playBot("heaps=3,5,7");
  for (const label of ["Hint", "Which heap?", "Which move?"]) await ada.press(label);
  await expect(marked(ada)).toHaveCount(1);
  await ada.take("a", 2);
  await expect(ada.moves).toHaveCount(2);
  await expect(ada.page.locator(".groups")).toHaveCount(0);
});
