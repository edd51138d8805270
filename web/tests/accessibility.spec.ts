import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

/** Each address, with words that show once it has loaded. */
const PAGES = {
  "/": "Rated Nim",
  "/?new&variant=bounded&k=3": "Rules and heaps",
  "/analysis?variant=bounded-greedy&k=3&misere=true&heaps=5,4,2": "The only winning move",
  "/analysis?variant=sum&codes=row,lasker,0.137&misere=true&heaps=3,4,9": "too tangled",
  "/invent": "by the theorem of Guy and Smith",
  "/review": "Upload a file",
  "/puzzles": "Find a winning move",
  "/learn": "Two equal heaps",
  "/learn/nim-sum": "Lines join twins",
  "/account": "Create an account",
  "/leaderboard": "The top place is free",
  "/rooms?host": "Open the room",
  "/m/unknown": "No such match",
  "/no/such/page": "Nothing here",
};

test("the pages that need no match are accessible", async ({ ada }) => {
  for (const [address, words] of Object.entries(PAGES)) {
    await ada.page.goto(address);
    await ada.expectText(words);
    await expectAccessible(ada);
  }
});

test("an invite, its match, the result and the review are accessible", async ({ ada, bob }) => {
  const link = await ada.invite("variant=red-blue&heaps=2,3,4", { clock: "10 min + 5 s" });
  await expectAccessible(ada);
  await bob.page.goto(link);
  await bob.expectText("Accept and play");
  await expectAccessible(bob);
  await bob.press("Accept and play");
  await ada.take("a", 1);
  await bob.awaitTurn();
  await bob.press(/^Heap b/);
  await expectAccessible(bob);
  await ada.resign();
  await expectAccessible(ada);
  await ada.press("Review the match");
  await ada.expectText("Learn from your mistakes");
  await expectAccessible(ada);
});

test("the theme and the sound switch are remembered", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.goto("/review");
  await ada.press("Sound");
  await ada.press("Switch between light and dark");
  await ada.page.reload();
  await expect(ada.control("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(ada.page.locator("html")).toHaveCSS("color-scheme", "dark");
});
