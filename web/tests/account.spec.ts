import { readFile } from "node:fs/promises";
import type { Leaderboard } from "../src/protocol.gen";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test(
  "an account is made, has its password changed, is left, entered and deleted",
  { tag: "@phone" },
  async ({ ada }, { project }) => {
    const { page } = ada;
    const name = `<b>Ada</b> ${project.name}`;
    await ada.register(name, "first password");
    await expectAccessible(ada);
    await page.getByLabel("Current password").fill("not the password");
    await page.getByLabel("New password").fill("second password");
    await ada.press("Change the password");
    await expect(page.getByRole("alert")).toContainText("password");
    await page.getByLabel("Current password").fill("first password");
    await page.keyboard.press("Enter");
    await ada.expectText("Password changed.");
    const otherTab = await page.context().newPage();
    await otherTab.goto("/review");
    await expect(otherTab.getByRole("banner")).toContainText(name);
    await ada.press("Sign out");
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await expect(otherTab.getByRole("banner")).toContainText("Sign in");

    await ada.signIn(name, "second password");
    await ada.press("Your profile");
    await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName(`${name} account`);
    await page.goBack();
    await ada.press("Delete your account");
    await page.locator("dialog").getByLabel("Password").fill("second password");
    await ada.press("Yes, delete it");
    await expect(ada.control("Your account: Sign in")).toBeVisible();
    await page.goForward();
    await ada.expectText("No such player");
  },
);

test("a guest can download their matches, and is warned before leaving them", { tag: "@phone" }, async ({ ada }) => {
  await ada.playBot("heaps=3");
  await ada.take("a", 0);
  await expect(ada.result).toBeVisible();
  await ada.press(/^Your account/);
  await ada.expectText("Signing in leaves those matches behind");
  await expect(async () => {
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Download your matches")]);
    expect(download.suggestedFilename()).toBe("nimhall-matches.txt");
    expect(await readFile(await download.path(), "utf8")).toContain("1. a-3");
  }).toPass({ timeout: 20_000 });
  await ada.press("Sign out");
  await ada.expectText("A guest cannot sign back in.");
  await ada.press("Yes, sign out");
  await expect(ada.control("Your account: Sign in")).toBeVisible();
});

test("a long history comes in pages that the back button returns to", { tag: "@desktop" }, async ({ ada }) => {
  await ada.rename("Ada");
  // The bot takes the only counter, so each match is over as soon as it starts.
  await ada.page.evaluate(async (count) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    await new Promise((opened) => socket.addEventListener("open", opened));
    for (let id = 1; id <= count; id++) {
      socket.send(JSON.stringify({ type: "play_bot", id, game: { heaps: [1] }, first: "them" }));
    }
    // The socket goes with the page, and would take its unread requests along.
    await new Promise<void>((answered) => {
      socket.onmessage = ({ data }) => JSON.parse(data).id === count && answered();
    });
  }, 22);
  await ada.press("Your profile");
  await expect(async () => {
    await ada.page.reload();
    await expect(ada.page.getByText("22 matches")).toBeVisible({ timeout: 2_000 });
  }).toPass();

  await expect(ada.control(/^Lost/)).toHaveCount(20);
  await ada.press("Older");
  await expect(ada.control(/^Lost/)).toHaveCount(2);
  await ada.press(ada.control(/^Lost/).first());
  await ada.expectText("Perfect bot won");
  await ada.page.goBack();
  await expect(ada.control(/^Lost/)).toHaveCount(2);
});

test("the leaderboard tells a guest from the account of the same name", { tag: "@phone" }, async ({ ada }) => {
  // A rating takes a dozen sets to settle, so the list is made up.
  const rating = { value: 1800, deviation: 80, sets: 30, provisional: false };
  const name = "<i>WWWWWWWWWWWWWWWWWWWWWWW</i>";
  const json: Leaderboard = {
    players: [true, false].map((account) => ({ id: String(account), name, bot: false, account, rating })),
  };
  await ada.page.route("**/api/v1/leaderboard", (route) => route.fulfill({ json }));
  await ada.page.goto("/leaderboard");
  const [first, second] = [ada.control(/^1 /), ada.control(/^2 /)];
  await expect(first).toHaveAccessibleName(`1 ${name} account 30 sets 1800`);
  await expect(second.getByText("guest")).toBeInViewport({ ratio: 1 });
  await expectAccessible(ada);
});
