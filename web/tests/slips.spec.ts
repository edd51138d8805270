import { expect, test } from "./support/fixtures";
import { SMALL_PHONE } from "./support/visitor";
import { Wire } from "./support/wire";

/** Games in which the first counter of heap a cannot be taken, with what the board says of it. */
const OUT_OF_REACH = {
  "variant=bounded&k=3&misere=true&heaps=21": "That would take 21, and the most you can take there is 3.",
  "variant=fibonacci&heaps=20": "That would take 20, and the most you can take there is 19.",
  "variant=bounded-greedy&k=3&heaps=7,4": "That would take 7, and the most you can take there is 3.",
  "variant=subtraction&set=1,3,4&heaps=12": "That would take 12. A move takes 1, 3 or 4.",
};

test.describe("a thumb", { tag: "@phone" }, () => {
  test.use({ viewport: SMALL_PHONE });

  test("is told why a counter cannot be taken, and no second tap plays", async ({ ada }) => {
    for (const [game, reason] of Object.entries(OUT_OF_REACH)) {
      await ada.page.goto(`/analysis?${game}`);
      await ada.press(ada.piece("a", 0));
      await expect(ada.page.getByRole("alert")).toHaveText(reason);
      await expect(ada.page.getByRole("alert")).toBeInViewport();
      await expect(ada.takeButton).toHaveCount(0);
      await ada.press(ada.piece("a", 1));
      await ada.press(ada.piece("a", 1));
      await expect(ada.page.locator(".lifted, .empty")).toHaveCount(0);
    }
  });

  test("is never given another move in Wythoff's game, or a heap less in Moore's", async ({ ada }) => {
    const alert = ada.page.getByRole("alert");
    await ada.page.goto("/analysis?variant=wythoff&heaps=3,6");
    await ada.press("Take from both");
    await ada.press(ada.piece("b", 0));
    await expect(alert).toHaveText("That would take 6 from both, and the smaller heap has only 3.");
    await ada.press("Queen’s board");
    await ada.press(ada.page.locator(".queen-goal"));
    await expect(alert).toContainText("The queen moves left, down");
    await expect(ada.takeButton).toHaveCount(0);

    await ada.page.goto("/analysis?variant=moore&k=2&heaps=3,4,5");
    for (const heap of ["a", "b", "c"]) await ada.press(ada.piece(heap, 2));
    await expect(alert).toHaveText("A move takes from at most 2 heaps. Put one back first.");
    await expect(ada.takeButton).toHaveText("Take a-1, b-2");
    await ada.page.getByLabel("How many").fill("9");
    await expect(ada.takeButton).toBeDisabled();
    await ada.page.getByLabel("How many").fill("4");
    await ada.press("Take a-1, b-4");
    await ada.expectHeaps("a 2", "b 0", "c 5");
  });

  test("that taps Take twice presses nothing that comes in its place", async ({ ada }) => {
    await ada.page.clock.install();
    await ada.page.goto("/analysis?heaps=3,5&moves=a-1");
    await ada.press(ada.piece("b", 4));
    await ada.awaitSettled();
    await ada.inNoTime(async () => {
      await ada.press(ada.takeButton);
      await ada.pressAtOnce(ada.control("Undo"));
    });
    await expect(ada.moves).toHaveText(["a-1", "b-1"]);

    await ada.playBot("heaps=2");
    await ada.press(ada.piece("a", 0));
    await ada.inNoTime(async () => {
      await ada.press(ada.takeButton);
      await ada.pressAtOnce(ada.control("Review the match"));
    });
    await expect(ada.result).toBeVisible();
    await expect(ada.page).not.toHaveURL(/move=/);
  });
});

test.describe("a mouse and a keyboard", { tag: "@desktop" }, () => {
  test("play neither a counter that cannot be taken nor a key that is held", async ({ ada }) => {
    await ada.page.goto("/analysis?variant=bounded&k=3&heaps=21");
    await ada.press(ada.piece("a", 0));
    await expect(ada.page.getByRole("alert")).toContainText("That would take 21");

    await ada.control("Heap a, 21 counters").focus();
    for (let repeats = 0; repeats < 6; repeats++) await ada.page.keyboard.down("Enter");
    await ada.page.keyboard.up("Enter");
    await expect(ada.takeButton).toHaveText("Take a-1");
    await ada.page.keyboard.down("Enter");
    await ada.expectHeaps("a 20");
    await ada.awaitBoard();
    for (let repeats = 0; repeats < 6; repeats++) await ada.page.keyboard.down("Enter");
    await expect(ada.takeButton).toHaveCount(0);
    await expect(ada.moves).toHaveText(["a-1"]);
  });

  test.describe("in a rated set", () => {
    test.use({ ownStore: "embedded" });

    test("a click meant for the bot's board is not played, and signing out asks first", async ({ ada, bob }) => {
      const [adas, bobs] = [await Wire.under(ada.page), await Wire.under(bob.page)];
      await Promise.all([ada.page.clock.install(), bob.page.clock.install()]);
      await ada.register("Ada", "two equal heaps");
      await Promise.all([ada.page.goto("/"), bob.page.goto("/")]);
      await ada.press(/^Rated Nim/);
      await ada.page.clock.runFor(4_000);
      await ada.press("Play the bot meanwhile");
      await ada.awaitBoard();
      for (const wire of [adas, bobs]) wire.holds = (type) => type === "match";
      await bob.press(/^Rated Nim/);

      // Either may have the first move.
      for (const [player, wire] of [
        [ada, adas],
        [bob, bobs],
      ] as const) {
        await player.inNoTime(async () => {
          wire.release();
          await expect(player.page.getByRole("list", { name: "Score" })).toBeVisible();
          await player.pressAtOnce(player.page.locator(".place").last());
        });
        await player.awaitSettled();
        expect(wire.movesSent).toEqual([]);
      }

      await ada.press(/^Your account/);
      await ada.press("Sign out");
      await ada.expectText("You are playing a rated set.");
      await ada.press("Stay");

      // The pause between the matches lasts for as long as Ada does not hear of the second.
      const heard = adas.count("match");
      adas.holds = (type) => type === "match" && adas.count("match") > heard;
      await bob.resign();
      await expect.poll(() => adas.count("match")).toBe(heard + 1);
      await ada.press("Sign out");
      await ada.expectText("You are playing a rated set.");
      await ada.press("Stay");
      await ada.expectText("You are signed in.");
    });
  });
});
