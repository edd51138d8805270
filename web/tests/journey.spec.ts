import { expect, test } from "./support/fixtures";
import { LAN_HOST } from "./support/server";

test("two people play misère Greedy Nim by invite, one loses to the bot, and both review", async ({ ada, bob }) => {
  await ada.rename("Ada");
  await ada.press("Nimhall");
  await ada.press(/^All \d+ games/);
  await ada.press(/^Greedy/);
  await ada.press(ada.page.getByText("Rules and heaps"));
  await ada.page.getByLabel("Loses (misère)").check();
  await ada.page.getByLabel("Heaps", { exact: true }).fill("2, 3 and 3");
  await ada.page.getByLabel("Opponent").check();
  await ada.press("Invite a friend");
  await bob.accept(await ada.page.getByLabel("Invite link", { exact: true }).inputValue(), "Bob");

  await bob.expectText("Whoever takes the last counter loses.");
  await expect(bob.page).toHaveTitle(/Your move/);
  await expect(bob.control("Hint")).toHaveCount(0);
  await bob.press(bob.piece("a", 0));
  await expect(bob.page.getByRole("alert")).toContainText("largest heap");
  await bob.take("b", 0);
  await expect(ada.status).toContainText("Bob took 3 from b. Your move. Heaps: a has 2, c has 3.");
  await expect(bob.page).not.toHaveTitle(/Your move/);
  await ada.take("c", 0);
  await bob.take("a", 1);
  await ada.take("a", 0);
  await expect(ada.result).toContainText("Bob wonYou took the last counter, which loses in this game.");
  await expect(bob.result).toContainText("You won");

  for (const player of [ada, bob]) {
    await player.press("Review the match");
    await player.expectText("Ada gave the win away on move 2 by taking 3 from c");
    await expect(player.page.getByRole("region", { name: "This move" })).toContainText("The only winning move1 from c");
    await expect(player.moves).toHaveText(["b-3", "c-3", "a-1", "a-1"]);
  }

  await ada.playBot("variant=nim&heaps=1,1");
  await ada.take("a", 0);
  await expect(ada.result).toContainText("Perfect bot won");
  await ada.press("Review the match");
  await expect(ada.page.getByRole("region", { name: "This move" })).toContainText("No move could win");
});

test("one press starts a game with the bot, which is found again after a reload", { tag: "@phone" }, async ({
  ada,
}) => {
  await ada.page.goto("/");
  await ada.press("Play the bot");
  await ada.awaitTurn();
  const match = ada.page.url();
  await ada.page.goBack();
  await ada.page.reload();
  await ada.press("Your move");
  await expect(ada.page).toHaveURL(match);
  await ada.resign();
  await expect(ada.result).toContainText("You resigned.");
  await ada.press("Rematch");
  await ada.awaitTurn();
  expect(ada.page.url()).not.toBe(match);
});

test("an invite can be copied and played where the origin is not secure", { tag: "@phone" }, async ({
  server,
  newVisitor,
}) => {
  const origin = server.url.replace("127.0.0.1", LAN_HOST);
  const [host, friend] = [await newVisitor(origin), await newVisitor(origin)];
  await host.page.goto("/");
  expect(await host.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);

  const link = await host.invite("heaps=2");
  expect(link).toContain(`${origin}/i/`);
  await expect(host.page.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);
  await host.press("Copy link");
  await host.expectText("Copied.");
  await friend.accept(link);
  await host.take("a", 0);
  await expect(friend.result).toContainText("took the last counter");
});

test("names that look like markup stay text", { tag: "@phone" }, async ({ ada, bob }) => {
  const [image, script] = ['<img src=x onerror="f()">', "</title><script>$&</script>"];
  await ada.rename(image);
  const link = await ada.invite("heaps=1");
  await bob.page.goto(link);
  await expect(bob.page.getByRole("heading", { level: 1 })).toHaveText(`${image} guest invites you to play`);
  await bob.accept(link, script);
  await ada.take("a", 0);
  await expect(bob.result).toContainText(`${image} won`);
  await bob.page.reload();
  await bob.expectText(`${image} had a winning start and never let it go, so ${script} had no chance.`);
  await expect(bob.page.locator("main :is(img, script)")).toHaveCount(0);
  await bob.expectNoSidewaysScroll();
});

test("a used invite leads to its match, and a withdrawn one says what to do", { tag: "@desktop" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  const used = await ada.invite("heaps=3,4");
  await bob.accept(used);
  await ada.take("a", 2);
  const latecomer = await newVisitor();
  await latecomer.page.goto(used);
  await latecomer.expectHeaps("a 2", "b 4");
  await expect(latecomer.control("Resign")).toHaveCount(0);
  await bob.take("b", 2);
  await expect(latecomer.moves).toHaveText(["a-1", "b-2"]);

  const withdrawn = await ada.invite("heaps=5");
  await ada.press("Withdraw the invite");
  await expect(ada.page).toHaveURL("/");
  await latecomer.page.goto(withdrawn);
  await latecomer.expectText("This invite is no longer open");
});

test.describe("in an empty lobby", () => {
  test.use({ ownStore: "embedded" });

  test("an offer is listed, withdrawn, offered again and joined", { tag: "@phone" }, async ({ ada, bob }) => {
    await Promise.all([ada.page.goto("/"), bob.page.goto("/")]);
    await ada.press("Offer a match");
    await expect(bob.control("Join")).toBeVisible();
    await ada.press("Withdraw");
    await expect(bob.control("Join")).toHaveCount(0);
    await ada.openForm("heaps=4,6");
    await ada.press("Offer to all");
    await bob.press("Join");
    await ada.expectHeaps("a 4", "b 6");
    await expect(ada.page).toHaveURL(bob.page.url());
  });
});
