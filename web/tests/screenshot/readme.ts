import { fileURLToPath } from "node:url";
import { scriptCrowd } from "../support/crowd";
import { expect, test } from "../support/fixtures";
import { openRoom, startContest } from "../support/rooms";
import type { Visitor } from "../support/visitor";

async function save({ page }: Visitor, name: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL(`../../../docs/pictures/${name}.png`, import.meta.url)) });
}

test("a review that shows a missed win", async ({ ada, bob }) => {
  await ada.rename("Ada");
  await bob.accept(await ada.invite("heaps=3,5,7,8"), "Charles");
  const moves = ["d-7", "c-2", "a-2", "b-1", "c-3", "b-2", "a-1", "d-1", "b-2", "c-2"];
  for (const [ply, move] of moves.entries()) {
    await expect((ply % 2 ? bob : ada).moves).toHaveCount(ply);
    await (ply % 2 ? bob : ada).type(move);
  }
  await ada.press("Review the match");
  await ada.expectText("Turning point: move 5");
  await save(ada, "review");
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true, colorScheme: "dark" });

  test("a move on a phone", async ({ ada }) => {
    await ada.rename("Ada");
    await ada.playBot("heaps=3,5,7");
    await ada.awaitBoard();
    await ada.press(ada.piece("c", 4));
    await save(ada, "phone");
  });
});

test("a class on the projector", async ({ ada, bob }) => {
  const code = await openRoom(ada, { name: "Year 7" });
  const names = "Amina Ben Chloé Diego Emi Farid Grace Hugo Inés Jun Kofi Lina".split(" ");
  await (await scriptCrowd(bob.page, code, names)).hold();
  await startContest(ada, code, { format: "swiss", rounds: 3, break_ms: 0 });
  await ada.page.setViewportSize({ width: 1280, height: 720 });
  await ada.page.goto(`/r/${code}/projector`);
  await expect(ada.page.locator(".live-board:has(.piece)")).toHaveCount(6);
  await save(ada, "projector");
});
