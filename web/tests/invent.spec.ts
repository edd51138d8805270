import { expect, test } from "./support/fixtures";

test("a game is invented with ticks, shared by its address, and played with a friend", { tag: "@phone" }, async ({
  ada,
  bob,
}) => {
  const { page } = ada;
  await page.goto("/");
  await expect(ada.control(/^Dawson's chess/)).toHaveCount(0);
  await ada.press(/^All \d+ games/);
  await expect(ada.control(/^Dawson's chess/)).toBeVisible();
  await ada.press(/^Invent a game/);
  await ada.expectText("It is known as Dawson's chess.");
  await ada.expectText("period 34, from a row of 52 on");
  await ada.expectText("turns wild at a row of 9");

  for (const way of ["1 from an end", "1 from the middle", "2 from the middle"])
    await page.getByLabel(`Take ${way}`).check();
  for (const way of ["as a whole row", "from an end", "from the middle"])
    await page.getByLabel(`Take 3 ${way}`).uncheck();
  await ada.expectText("It is known as Kayles.");
  await page.getByLabel("split without taking").check();
  await ada.expectText("Split a row in two, taking nothing. Or take 1 or 2 from anywhere in a row.");
  await ada.take("a", 4);
  await ada.expectHeaps("a 4", "b 4");
  await ada.expectNoSidewaysScroll();

  await bob.page.goto(page.url());
  await bob.expectText("The code of this game is 4.77.");
  await expect(bob.page.getByLabel("Take 3 from an end")).not.toBeChecked();
  await bob.press("Its puzzles");
  await expect(bob.page.locator(".board h2")).toHaveText("Octal game 4.77");

  await ada.press("Play it");
  await page.getByLabel("Loses (misère)").check();
  await page.getByLabel("Me", { exact: true }).check();
  await ada.press("Invite a friend");
  await bob.accept(await page.getByLabel("Invite link", { exact: true }).inputValue());
  await ada.awaitBoard();
  await ada.press("Split");
  await ada.point(ada.seam("a", 1));
  await expect(bob.moves).toHaveText(["a-0@1"]);
  await bob.expectText("split a after 1");
});

test("a bad code, no move and codes that do not fit are each told their cause", { tag: "@desktop" }, async ({
  ada,
}) => {
  const { page } = ada;
  await page.goto("/invent?code=0.19");
  await ada.expectText('"0.19" is no octal code');
  await page.getByLabel("Take 1 as a whole row").check();
  await ada.expectText("The code of this game is 0.1.");
  for (const [game, cause] of [
    ["variant=octal&code=·0", "No start can be dealt"],
    ["variant=grundy&heaps=2,1", "there is no move to play"],
    ["variant=sum&codes=Nim, .137&heaps=3,4,5", "there are 2 codes for 3 heaps"],
    ["variant=sum&misere=true&codes=4.7,4.77,0.777,0.76&heaps=15,15,15,15", "too large to solve exactly"],
  ] as const) {
    await ada.openForm(game);
    await ada.press("Invite a friend");
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
