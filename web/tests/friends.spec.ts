import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

const heading = (visitor: Visitor) => visitor.page.getByRole("heading", { level: 1 });

async function sendChallenge(from: Visitor, control = "Challenge"): Promise<void> {
  await from.press(control);
  await from.page.getByLabel("Me", { exact: true }).check();
  await from.press("Send the challenge");
}

test("friends challenge each other from a profile, a match and the home page, and can decline or block", {
  tag: "@phone",
}, async ({ ada, bob, newVisitor }) => {
  await ada.rename("Ada");
  await bob.rename("Bob");
  await bob.press("Your profile");
  const profile = bob.page.url();
  await ada.page.goto(profile);
  await sendChallenge(ada);
  await expect(heading(ada)).toHaveText("You have challenged Bob guest");
  const stranger = await newVisitor();
  await stranger.page.goto(ada.page.url());
  await expect(heading(stranger)).toHaveText("This challenge is for someone else");

  await expect(bob.page).toHaveTitle(/^● Challenge/);
  await bob.press(/^Challenge from\s*Ada/);
  await bob.expectText("You move second");
  await expectAccessible(bob);
  await bob.press("Accept and play");
  await ada.awaitTurn();
  await ada.resign();

  // The talk goes on after one of them has opened the review.
  await bob.page.reload();
  await expect(bob.page.getByRole("region", { name: "Accuracy" })).toBeVisible();
  await bob.page.setViewportSize({ width: 1280, height: 800 });
  const flashed = bob.page.waitForFunction(() => document.querySelector(".flash")?.checkVisibility());
  await ada.press("Well played");
  await flashed;
  await expect(bob.page.getByRole("log")).toHaveText("Ada: Well played");
  await bob.press("Thanks for the game");
  await expect(ada.page.getByRole("log")).toContainText("Bob: Thanks");

  await sendChallenge(bob);
  await ada.press("Nimhall");
  await expect(ada.agenda).toHaveText([/Bob.*Challenges you/]);
  await ada.expectNoSidewaysScroll();
  await ada.press("Decline");
  await expect(heading(bob)).toHaveText("Ada has declined");

  await sendChallenge(ada, "Challenge Bob");
  await bob.press("Nimhall");
  await bob.press("Show the challenge");
  await bob.press("Block");
  await bob.press("Block");
  await expect(heading(ada)).toHaveText("Bob has declined");
  await ada.page.goto(profile);
  await sendChallenge(ada);
  await expect(ada.page.getByRole("alert")).toHaveText("This player cannot be asked for a match just now.");

  await bob.page.goto("/account");
  await bob.press("Unblock");
  await bob.expectText("You have blocked nobody.");
  await ada.press("Send the challenge");
  await bob.press("Nimhall");
  await bob.press("Accept");
  await ada.awaitTurn();
  await expect(bob.page).toHaveURL(ada.page.url());
});

/** Keeps the real notifications that a page makes, which nothing outside it can see. */
function keepNotifications() {
  const made: Notification[] = [];
  Object.assign(window, { made });
  const Real = Notification;
  window.Notification = class extends Real {
    // Chromium's headless shell says "denied" here, whatever it has answered to a request.
    static permission: NotificationPermission = "default";

    static async requestPermission() {
      Object.assign(Notification, { permission: await Real.requestPermission() });
      return Notification.permission;
    }

    constructor(title: string, options?: NotificationOptions) {
      super(title, options);
      made.push(this);
    }
  };
}

declare const made: Notification[];

test("a notification tells of one's turn, once asked for and while no tab is in view", { tag: "@desktop" }, async ({
  ada,
  bob,
}) => {
  await ada.page.context().grantPermissions(["notifications"]);
  await ada.page.addInitScript(keepNotifications);
  const titles = () => ada.page.evaluate(() => made.map(({ title }) => title));
  async function bobPlays(move: string) {
    await expect(ada.page).not.toHaveTitle(/Your move/);
    await bob.type(move);
    await expect(ada.page).toHaveTitle(/Your move/);
  }

  await bob.accept(await ada.invite("heaps=9,9", { first: "Opponent" }), "Bob");
  await expect(ada.status).toBeVisible();
  await ada.press("Nimhall");
  await ada.setHidden(true);
  await bobPlays("a-1");
  await ada.setHidden(false);
  await ada.press("Notify me");
  await expect(ada.control("Stop notifying me")).toBeVisible();

  const other = await ada.newTab(bob.page.url());
  await ada.setHidden(true);
  await other.type("a-1");
  await bobPlays("a-1");
  await other.type("a-1");
  await other.page.close();
  expect(await titles()).toEqual(["This is how Nimhall will tell you of your turn."]);

  await bobPlays("a-1");
  await expect.poll(titles).toEqual([expect.anything(), "Your move against Bob"]);
  await ada.page.evaluate(() => made[1]?.dispatchEvent(new Event("click")));
  await expect(ada.page).toHaveURL(bob.page.url());
});

test("challenges that cross are both shown, and accepting one on a profile ends the other", {
  tag: "@phone",
}, async ({ ada, bob }) => {
  const profileOf = async (player: Visitor, name: string) => {
    await player.rename(name);
    await player.press("Your profile");
    return player.page.url();
  };
  const [adas, bobs] = [await profileOf(ada, "Ada"), await profileOf(bob, "Bob")];
  await ada.page.goto(bobs);
  await bob.page.goto(adas);
  for (const player of [ada, bob]) await sendChallenge(player);
  for (const player of [ada, bob]) await player.expectText("Challenges you");
  await bob.page.goto(adas);
  await bob.expectText("You move second");
  await expectAccessible(bob);
  await bob.press("Accept");
  await ada.awaitTurn();
  await ada.press("Nimhall");
  await expect(ada.agenda).toHaveCount(1);

  await bob.resign();
  await expect(async () => {
    await bob.page.goto(adas);
    await expect(bob.page.getByRole("rowheader")).toHaveText("Classic 3-5-7", { timeout: 2_000 });
  }).toPass();
});
