import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

// Whoever waits in a pool is paired with anyone, so each test has a server to itself.
test.use({ ownStore: "embedded" });

const score = (visitor: Visitor) => visitor.page.getByRole("list", { name: "Score" });

test("strangers play a rated set, take a rematch, and find the reviews on another device", { tag: "@phone" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  await Promise.all([ada.page.goto("/"), bob.page.goto("/")]);
  await ada.press(/^Rated Nim/);
  await expect(bob.control(/^Rated Nim/)).toContainText("1 waiting");
  await bob.press(/^Rated Nim/);
  await expect(score(ada)).toHaveText("Rated · match 1 of 2Level at 0–0");
  await expect(ada.page.locator(".player")).toHaveText([/guest.*1500\?/, /guest.*You · 1500\?/]);
  const firstMatch = ada.page.url();

  await bob.resign();
  await expect(score(ada)).toHaveText("Rated · match 2 of 2You lead 1–0");
  await ada.page.goto(`${firstMatch}?move=1`);
  await expect(ada.result).toContainText("Both reviews open when the set is over.");
  await expect(ada.control(/Review match|Review the match|Rematch|Record/)).toHaveCount(0);
  await ada.press("Go to match 2");

  await expect(score(bob)).toContainText("match 2 of 2");
  await bob.resign();
  await expect(ada.result).toContainText(/You won the set 2–0.*Your rating 1662 \+162/);
  await expect(bob.result).toContainText("Your rating 1338 −162");
  if (ada.touches) {
    await ada.page.setViewportSize({ width: 360, height: 640 });
    await expect(ada.result).toBeInViewport({ ratio: 1 });
    await ada.control("New opponent").tap({ trial: true });
  }
  await bob.press("Review match 1");
  await expect(bob.page.getByRole("region", { name: "Accuracy" })).toBeVisible();
  await ada.press("Rematch");
  await bob.expectText("offers a rematch.");
  await expectAccessible(bob);
  await bob.press("Accept");
  await expect(score(ada)).toHaveText("Rated · match 1 of 2Level at 0–0All matchesYou lead 2–0");

  await ada.register("Ada", "two equal heaps");
  const elsewhere = await newVisitor();
  await elsewhere.signIn("ada", "two equal heaps");
  await elsewhere.press("Your profile");
  await expect(elsewhere.page.getByRole("region", { name: "Rating" })).toContainText("1662? after 1 set");
  await expect(elsewhere.control(/^Won/)).toHaveText([/match 2.*\+162/, /match 1/]);
  await expectAccessible(elsewhere);
  await elsewhere.press(/^Won.*match 1/);
  await elsewhere.press("Review match 2");
  await elsewhere.expectText("Your rating");
  await expect(elsewhere.page.getByRole("region", { name: "Accuracy" })).toBeVisible();
});

test("someone left alone plays the bot, is called to the real match, and is watched", { tag: "@phone" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  const name = "<img src=x>";
  await ada.rename(name);
  await ada.press("Nimhall");
  await ada.press(/^Casual Nim/);
  const fan = await newVisitor();
  await fan.page.goto("/watch");
  await fan.expectText("Nobody is playing just now");
  await bob.page.goto("/");
  await ada.press("Play the bot meanwhile");
  await ada.awaitTurn();
  await expect(ada.control("Stop looking")).toBeVisible();

  await bob.press(/^Casual Nim/);
  await expect(bob.status).toBeVisible();
  await expect(ada.page).toHaveURL(bob.page.url());
  await expect(ada.control("Stop looking")).toHaveCount(0);

  await expect(fan.page.locator(".tile")).toContainText(`${name} guest`);
  await expectAccessible(fan);
  await fan.press(fan.page.locator(".tile"));
  await bob.resign();
  await expect(fan.result).toContainText(`${name} won`);
  await bob.press("New opponent");
  await expect(bob.control(/^Casual Nim/)).toHaveAttribute("aria-pressed", "true");
});

test("a place and an offer show in every tab, and end in all when one gives them up", { tag: "@desktop" }, async ({
  ada,
}) => {
  const pool = (tab: Visitor) => tab.control(/^Casual Kayles/);
  await ada.page.goto("/");
  const other = await ada.newTab("/");
  await pool(ada).press("Enter");
  await expect(pool(other)).toHaveAttribute("aria-pressed", "true");
  await ada.page.reload();
  await expect(pool(ada)).toHaveAttribute("aria-pressed", "true");
  await other.press(pool(other));
  await expect(pool(ada)).toHaveAttribute("aria-pressed", "false");
  await expect(pool(ada)).not.toContainText("waiting");

  await other.press("Learn");
  await ada.press("Offer a match");
  await expect(other.control("Stop looking")).toBeVisible();
  await ada.press(pool(ada));
  await expect(pool(ada)).toContainText("1 waiting");
  await other.press("Stop looking");
  await expect(ada.agenda).toHaveCount(0);
  await expect(pool(ada)).toHaveAttribute("aria-pressed", "false");
  await expect(other.control("Stop looking")).toHaveCount(0);
});
