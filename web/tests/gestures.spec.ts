import fc from "fast-check";
import { expect, test } from "./support/fixtures";
import { SMALL_PHONE, type Visitor } from "./support/visitor";

interface Case {
  game: string;
  gesture(player: Visitor): Promise<void>;
  move: string;
  /** Every variant is played on the phone. With a mouse, one stands for those that share its gesture. */
  tag?: string;
}

async function knockDownTwo(player: Visitor): Promise<void> {
  if (!player.touches) return player.piece("a", 2).locator(".gap").click();
  await player.press(player.piece("a", 2));
  await player.press(player.piece("a", 3));
  await player.press("Take a-2@2");
}

async function crossOutThree(player: Visitor): Promise<void> {
  await player.stroke(player.piece("d", 4), player.piece("d", 2));
  await player.press("Take d-3@2");
}

async function splitUnequally(player: Visitor): Promise<void> {
  await player.press(player.seam("a", 6));
  await player.expectText("The two parts must differ in size.");
  await player.point(player.seam("a", 5));
}

async function splitWithTheTool(player: Visitor): Promise<void> {
  await player.press("Split");
  await player.point(player.seam("c", 3));
}

async function playOneRowOfThree(player: Visitor): Promise<void> {
  await expect(player.page.locator(".part-rule")).toHaveText([
    /^Nim: Take any/,
    /^Kayles: Take one pin/,
    /^Grundy's game: Split/,
  ]);
  await player.point(player.seam("c", 1));
}

async function gatherTwoHeaps(player: Visitor): Promise<void> {
  await player.press(player.piece("a", 1));
  await player.press(player.piece("c", 4));
  await player.press("Take more");
  await player.press("Take a-2, c-2");
}

async function takeFromBoth(player: Visitor): Promise<void> {
  await player.press("Take from both");
  await player.take("a", 3);
}

async function takeWithinLimit(player: Visitor): Promise<void> {
  await player.expectText("Take up to 4");
  await player.take("a", 10);
}

/** Taps and double-taps all over the pieces, and then puts back whatever that has selected. */
async function fumble(player: Visitor): Promise<void> {
  await player.awaitBoard();
  const pieces = player.page.locator(".lanes");
  const box = await pieces.boundingBox();
  if (!box) throw new Error("The pieces are not drawn.");
  const percent = fc.noBias(fc.nat(100));
  for (const [across, down, twice] of fc.sample(fc.tuple(percent, percent, fc.boolean()), { seed: 7, numRuns: 8 })) {
    const tap = () =>
      player.page.touchscreen.tap(box.x + (box.width * across) / 100, box.y + (box.height * down) / 100);
    await tap();
    if (twice) await tap();
  }
  expect(await pieces.boundingBox()).toEqual(box);
  if (await player.takeButton.isVisible()) await player.press("Put back");
}

const CASES: Record<string, Case> = {
  nim: { game: "heaps=3,5,7", gesture: (player) => player.take("c", 4), move: "c-3" },
  greedy: { game: "heaps=3,5,5", gesture: (player) => player.take("b", 1), move: "b-4", tag: "@phone" },
  "bounded-greedy": {
    game: "k=3&misere=true&heaps=4,7",
    gesture: (player) => player.take("b", 5),
    move: "b-2",
  },
  "red-blue": { game: "heaps=4,6,3", gesture: (player) => player.take("b", 4), move: "b-2", tag: "@phone" },
  bounded: { game: "k=3&heaps=21", gesture: (player) => player.take("a", 18), move: "a-3", tag: "@phone" },
  subtraction: { game: "set=1,3,4&heaps=12", gesture: (player) => player.take("a", 9), move: "a-3", tag: "@phone" },
  kayles: { game: "heaps=9", gesture: knockDownTwo, move: "a-2@2" },
  moore: { game: "k=2&heaps=3,4,5", gesture: gatherTwoHeaps, move: "a-2,c-2" },
  wythoff: { game: "heaps=5,8", gesture: takeFromBoth, move: "a-2,b-2" },
  fibonacci: { game: "k=4&heaps=12", gesture: takeWithinLimit, move: "a-2", tag: "@phone" },
  row: { game: "misere=true&heaps=1,3,5,7", gesture: crossOutThree, move: "d-3@2" },
  grundy: { game: "heaps=12", gesture: splitUnequally, move: "a-0@5", tag: "@phone" },
  lasker: { game: "heaps=2,5,8", gesture: splitWithTheTool, move: "c-0@3" },
  octal: {
    game: "code=0.137&misere=true&heaps=14",
    gesture: (player) => player.take("a", 6),
    move: "a-3@5",
    tag: "@phone",
  },
  sum: { game: "codes=nim,kayles,grundy&heaps=5,7,8", gesture: playOneRowOfThree, move: "c-0@1", tag: "@phone" },
};

test("there is a case for every variant", { tag: "@desktop" }, async ({ server }) => {
  const { variants } = await (await fetch(`${server.url}/api/v1/variants`)).json();
  expect(variants.map(({ id }: { id: string }) => id).sort()).toEqual(Object.keys(CASES).sort());
});

for (const [variant, { game, gesture, move, tag }] of Object.entries(CASES)) {
  test(`${variant} is played by pointing, answered and reviewed`, { tag }, async ({ ada }) => {
    if (ada.touches) await ada.page.setViewportSize(SMALL_PHONE);
    await ada.playBot(`variant=${variant}&${game}`);
    await ada.expectWholeBoardInView();
    if (ada.touches) await fumble(ada);
    await gesture(ada);
    await expect(ada.moves).toHaveText([move, /-/]);
    await expect(ada.page.locator(".trace, .trace-seam").first()).toBeVisible();
    await ada.resign();
    await ada.press("Review the match");
    await ada.press("Show why");
    await expect(ada.page.locator(".groups")).toBeVisible();
    await ada.expectNoSidewaysScroll();
  });
}

test("Wythoff's game can be played as a queen", async ({ ada }) => {
  await ada.playBot("variant=wythoff&heaps=4,4");
  await ada.press("Queen’s board");
  await ada.point(ada.page.locator('[data-square="0,0"]'));
  await expect(ada.result).toContainText("You won");
  await expect(ada.moves).toHaveText(["a-4,b-4"]);
});

test("a queen's diagonal stays one when it is resized", { tag: "@phone" }, async ({ ada }) => {
  await ada.page.goto("/analysis?variant=wythoff&heaps=6,7");
  await ada.press("Queen’s board");
  await ada.press(ada.page.locator('[data-square="3,4"]'));
  await ada.press("Take more");
  await ada.press("Take a-4, b-4");
  await ada.expectHeaps("a 2", "b 3");
});

test("a mouse previews exactly what would go, and it moves as it goes", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.emulateMedia({ reducedMotion: "no-preference" });
  await ada.page.goto("/analysis?variant=bounded&k=3&heaps=9");
  await ada.piece("a", 7).hover();
  await expect(ada.page.locator(".lifted")).toHaveCount(2);
  await ada.piece("a", 0).hover();
  await expect(ada.page.locator(".lifted")).toHaveCount(0);
  await ada.take("a", 8);
  const taken = ada.page.locator(".empty .piece");
  await expect(taken).toHaveCSS("transition-duration", "0.48s");
  await ada.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(taken).toHaveCSS("transition-duration", "0s");
});

test("a much-split Kayles row fits a phone", { tag: "@phone" }, async ({ ada }) => {
  const splits = Array.from({ length: 19 }, (_, heap) => `${String.fromCharCode("a".charCodeAt(0) + heap)}-1@2`);
  await ada.page.goto(`/analysis?variant=kayles&heaps=60&moves=${splits.join("+")}`);
  await expect(ada.page.locator(".heap-button")).toHaveCount(20);
  await ada.expectNoSidewaysScroll();
  await ada.take("t", 1);
  await expect(ada.moves.last()).toHaveText("t-1@1");
});

test("an illegal typed move is told which rule it breaks", { tag: "@desktop" }, async ({ ada }) => {
  await ada.playBot("variant=red-blue&heaps=4,6,3");
  await ada.type("c-1");
  await expect(ada.page.getByRole("alert")).toContainText("locked until a blue heap is empty");
  await ada.type("three");
  await expect(ada.page.getByRole("alert")).toContainText("Write the heap, then how many");
  await ada.type("B 2");
  await expect(ada.moves.first()).toHaveText("b-2");
});

test("a run stays shown under the mouse that drew it, and a click plays it", { tag: "@desktop" }, async ({ ada }) => {
  await ada.playBot("variant=row&heaps=3,4,5");
  await ada.stroke(ada.piece("c", 1), ada.piece("c", 3));
  await ada.piece("c", 2).hover();
  await expect(ada.page.locator(".advice")).toHaveText("Take 3 from c, leaving 1 to the left");
  await expect(ada.page.locator(".place.lifted")).toHaveCount(3);
  await ada.press(ada.piece("c", 2));
  await expect(ada.moves.first()).toHaveText("c-3@1");
});
