import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";
import { Wire } from "./support/wire";

const TIMED = { clock: "3 min + 2 s" };

const ownName = (tab: Visitor) => tab.page.locator(".own-name");

test("every tab is the player who has signed in, and has the same settings", { tag: "@desktop" }, async ({
  ada,
  bob,
}) => {
  await bob.register("Tabitha", "two equal heaps");
  await ada.page.goto("/");
  const other = await ada.newTab("/account");
  await expect(ownName(other)).toHaveText("Sign in");
  await ada.press("Play the bot");
  await ada.awaitTurn();
  await other.page.getByLabel("Your name").fill("Typed for the guest");

  await ada.signIn("Tabitha", "two equal heaps");
  await expect(other.page.getByLabel("Your name", { exact: true })).toHaveValue("Tabitha");
  await other.press("Nimhall");
  await other.press("Play the bot");
  await expect(other.page.locator(".player").last()).toContainText("Tabitha");
  await bob.rename("Tabby");
  for (const tab of [ada, other]) await expect(ownName(tab)).toHaveText("Tabby");

  await ada.press("Sound");
  await other.press("Switch between light and dark");
  await expect(other.control("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(ada.page.locator("html")).toHaveCSS("color-scheme", "dark");

  await ada.press("Sign out");
  await expect(ownName(other)).toHaveText("Sign in");
});

test("bots that are beaten in two tabs are both remembered", { tag: "@desktop" }, async ({ ada }) => {
  await ada.playBot("heaps=1");
  const other = await ada.newTab("/");
  await other.playBot("heaps=1", { bot: "beginner" });
  for (const tab of [ada, other]) {
    await tab.type("a-1");
    await expect(tab.result).toContainText("You won");
  }
  await ada.page.goto("/");
  await expect(ada.page.getByText("Beaten", { exact: true })).toHaveCount(2);
});

test("the home page tells of a missed result and a rematch, which cannot turn into one's own offer", {
  tag: "@phone",
}, async ({ ada, bob }) => {
  await bob.accept(await ada.invite("heaps=3,5", TIMED), "Bob");
  await expect(ada.status).toBeVisible();
  await ada.page.goto("about:blank");
  await bob.resign();
  await bob.press("Rematch");
  await bob.expectText("Rematch offered");
  await bob.page.goto("about:blank");

  await ada.page.goto("/");
  const other = await ada.newTab("/learn");
  await expect(ada.agenda).toHaveText([/Bob.*Offers a rematch/, /Bob.*You won.*Bob resigned/]);
  await expect(other.badge).toHaveText("2");
  await expect(other.control(/^Rematch offer from\s*Bob/)).toBeVisible();
  await ada.expectNoSidewaysScroll();
  await expectAccessible(ada);
  await ada.press("Accept");
  await expect(ada.page.getByRole("alert")).toContainText("Bob is not here");
  await ada.press("Open");
  await expect(other.badge).toHaveText("1");
  await ada.expectText("offers a rematch.");

  await bob.page.goto("/");
  await expect(bob.agenda).toHaveText([/Rematch offered/]);
  await ada.press("Accept");
  for (const tab of [ada, other, bob]) await expect(tab.control("Resign")).toBeVisible();
});

test("a timed invite that is accepted fetches its owner from the page of another", { tag: "@desktop" }, async ({
  ada,
  bob,
}) => {
  const timed = await ada.invite("heaps=3,5", TIMED);
  const untimed = await ada.invite("heaps=4,6");
  await bob.accept(timed);
  await ada.expectHeaps("a 3", "b 5");

  const other = await ada.newTab(untimed);
  await other.expectText("Waiting for your friend…");
  await ada.press("Nimhall");
  await ada.press("Show invite");
  await ada.press("Withdraw the invite");
  await other.expectText("This invite is no longer open");
});

test("an invite that is accepted before any agenda has listed it leads to its match", { tag: "@desktop" }, async ({
  ada,
  bob,
}) => {
  const wire = await Wire.under(ada.page);
  wire.rewrite = (message) => message.replace(/"seeks":\[.*\],"challenges"/, '"seeks":[],"challenges"');
  await bob.accept(await ada.invite("heaps=3,5"));
  await ada.expectHeaps("a 3", "b 5");
});

test("one's turn against a person comes first, with its deadline, and bots are folded away", {
  tag: "@phone",
}, async ({ ada, bob }) => {
  await bob.accept(await ada.invite("heaps=3,5"), "Bob");
  await bob.accept(await ada.invite("heaps=4,6", { first: "Opponent" }), "Bob");
  await ada.page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    await new Promise((resolve) => socket.addEventListener("message", resolve));
    for (let count = 0; count < 20; count++) socket.send(JSON.stringify({ type: "play_bot", game: {}, first: "me" }));
  });
  await ada.press("Nimhall");
  await ada.expectText("20 matches against bots");
  await expect(ada.agenda).toHaveText([/You have 7 days to move.*3-5.*Your move/, /Has 7 days to move.*4-6/]);
  await expect(ada.badge).toHaveText("1");
  expect((await ada.control("Play the bot").boundingBox())?.y).toBeLessThan(900);
  await bob.type("a-1");
  await expect(ada.badge).toHaveText("2");
  await ada.press(ada.page.getByText("20 matches against bots"));
  await expect(ada.agenda).toHaveCount(22);
});
