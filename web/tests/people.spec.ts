import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test("a private profile shows others only the name", { tag: "@phone" }, async ({ ada, bob }) => {
  await ada.rename("Shy Ada");
  await ada.press(ada.page.getByLabel("Only me"));
  await ada.expectText("Others see just your name.");
  await ada.press("Your profile");
  await ada.expectText("12 more rated sets are needed.");
  await ada.expectText("5 new opponents are needed");
  await ada.expectText("The profile needs to be public.");
  await expectAccessible(ada);

  await bob.page.goto(ada.page.url());
  await bob.expectText("This profile is private");
  await expect(bob.page.getByRole("main")).not.toContainText(/Online|Offline/);
  await expect(bob.control("Challenge")).toHaveCount(0);

  await ada.page.goBack();
  await ada.press(ada.page.getByLabel("Anyone"));
  await ada.expectText("Anyone can see whether you are online");
  await bob.page.reload();
  await bob.expectText("Online");
  await expect(bob.control("Challenge")).toBeVisible();
});

test.describe("on a site with a filter", { tag: "@desktop" }, () => {
  test.use({ ownStore: "embedded", serveFlags: "--names=filtered" });

  test("a refused name is explained, and can be mended", async ({ ada, bob }) => {
    const link = await ada.invite("heaps=3,5,7");
    await bob.page.goto(link);
    await bob.page.getByLabel("Your name").fill("Bob 07700 900123");
    await bob.press("Accept and play");
    await expect(bob.page.getByRole("alert")).toContainText("A name cannot have a phone number");
    await bob.accept(link, "Dickson");
    await ada.expectText("Dickson");
  });
});

test.describe("on a site for children", { tag: "@phone" }, () => {
  test.use({
    ownStore: "embedded",
    serveFlags: "--names=generated --public-lobby=false --private-profiles --retention=90d --contact=head@example.org",
  });

  test("a name is chosen among generated ones", async ({ ada, bob }) => {
    await bob.page.goto(await ada.invite("heaps=3,5,7"));
    const names = bob.page.getByRole("group", { name: "Your name" }).locator("label");
    await expect(names).toHaveCount(6);
    await expect(bob.page.getByRole("textbox")).toHaveCount(0);
    const offered = await names.allInnerTexts();
    const chosen = offered[3] ?? "";
    await bob.press(names.nth(3));
    await expect(names).toHaveText(offered);
    await bob.press("Other names");
    await expect(names).not.toHaveText(offered);
    await expect(bob.page.getByLabel(chosen, { exact: true })).toBeChecked();
    await expectAccessible(bob);
    await bob.press("Accept and play");
    await expect(ada.page.locator(".players")).toContainText(chosen);
  });

  test("nothing leads to strangers, and a page says what is stored", async ({ ada }) => {
    await ada.page.goto("/?new");
    await expect(ada.page.locator(".dialog-foot button")).toHaveText(["Play the bot", "Invite a friend"]);
    await ada.page.goto("/leaderboard");
    await ada.expectText("This site has no public lobby");
    await ada.press("Go to the lobby");
    await ada.expectText("Choose a game");
    await expect(ada.page.locator('.pools, [href="/watch"], [href="/leaderboard"]')).toHaveCount(0);

    await ada.press("Privacy: what this site stores");
    await ada.expectText("Deleted 90 days after they end.");
    await ada.expectText("Your profile is private until you make it public.");
    await expect(ada.control("head@example.org")).toHaveAttribute("href", "mailto:head@example.org");
    await expectAccessible(ada);
  });
});
