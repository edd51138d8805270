import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { promote } from "./support/moderation";
import { SMALL_PHONE } from "./support/visitor";

test.use({ ownStore: "embedded" });

test("a host deals with a reported name in four taps, and tells everyone", { tag: "@phone" }, async ({
  ada,
  bob,
  newVisitor,
  server,
}) => {
  const rude = await newVisitor();
  await rude.page.request.post("/api/v1/guests", { data: { name: "<b>Call 555 0199" } });
  await rude.page.goto("/");
  await rude.press(/^Offer/);

  await bob.page.goto("/moderation");
  await expect(bob.page.getByRole("heading", { name: "For moderators only" })).toBeVisible();
  await bob.page.goto("/");
  for (const control of ["<b>Call 555 0199", "Report name"]) await bob.press(control);
  await expect(bob.page.getByRole("dialog")).toHaveCSS("background-color", /^rgb\(/); // and not the felt's glass
  await bob.press(bob.page.getByText("Personal details"));
  await expectAccessible(bob);
  await bob.press("Send report");
  await expect(bob.control("Reported")).toBeVisible();
  await bob.page.goto("/");
  await expect(bob.control("<b>Call 555 0199")).toBeVisible();

  await promote(ada, server);
  await ada.page.setViewportSize(SMALL_PHONE);
  await ada.page.goto("/");
  await ada.press(/^Your account/);
  await ada.press("Moderation");
  await expect(ada.page.getByRole("listitem")).toContainText(/1 report.*Personal details/);
  await expect(ada.control("Rename")).toBeInViewport();
  await expectAccessible(ada);
  await ada.press("Rename");
  await ada.press("Rename");
  await expect(ada.page.getByText("No open reports")).toBeVisible();
  const name = /is now (.*)\.$/.exec(await ada.page.locator(".outcome").innerText())?.[1] ?? "";
  await expect(bob.control(name)).toBeVisible();
  await expect(rude.page.locator(".own-name")).toHaveText(name);

  await ada.page.getByLabel("Find a player or a room").fill(name.toUpperCase());
  for (const control of ["Search", "Close player"]) await ada.press(control);
  await ada.page.route("**/moderation/players/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ada.press("Close for good");
  await expect(ada.page.locator(".outcome")).toHaveText(`${name} has been closed.`);
  await expect(bob.control(name)).toHaveCount(0);

  await ada.press("Notice");
  await ada.page.getByLabel("Notice to everyone").fill("Back at <i>six</i>");
  await ada.press("Post notice");
  await expect(bob.page.locator(".site-notice")).toHaveText("Back at <i>six</i>");
  await expectAccessible(ada);
  await bob.press(bob.page.locator(".site-notice button"));
  await expect(bob.page.locator(".site-notice")).toHaveCount(0);
  await ada.press("Take it down");
  await expect(ada.page.locator(".site-notice")).toHaveCount(0);

  await ada.press("Usage");
  await expect(ada.page.getByRole("region", { name: "Players" }).locator(".display")).toHaveText("3");
  await expectAccessible(ada);
  await ada.press("Log");
  await expect(ada.page.getByRole("listitem")).toContainText(["Took down", "Posted", "Closed", "Renamed", "Made Mona"]);
  await expectAccessible(ada);
});

test("a name in a room is reported from a list, and mended there", { tag: "@desktop" }, async ({
  ada,
  bob,
  newVisitor,
  server,
}) => {
  const [leader, reporter] = [(await newVisitor()).page.request, bob.page.request];
  for (const api of [leader, reporter]) await api.post("/api/v1/guests");
  const room = await (await leader.post("/api/v1/rooms", { data: { name: "Den" } })).json();
  await leader.post(`/api/v1/rooms/${room.id}/entrants`, { data: { name: "Smelly Socks" } });
  await reporter.post(`/api/v1/rooms/${room.id}/entrants`, { data: { name: "Bob" } });
  await bob.page.goto(`/r/${room.code}`);
  await bob.press("Report a name");
  await expect(bob.page.getByRole("option")).toHaveText(["Smelly Socks"]);
  await bob.press("Send report");
  await expect(bob.control("Reported")).toBeVisible();

  await promote(ada, server);
  await ada.page.goto("/moderation");
  await ada.press("Rename");
  await ada.page.getByLabel("New name").fill("Sam");
  await ada.press("Rename");
  await expect(ada.page.locator(".outcome")).toHaveText("Smelly Socks is now Sam.");
  await ada.page.getByLabel("Find a player or a room").fill(room.code);
  for (const control of ["Search", "End room", "End room"]) await ada.press(control);
  await expect(ada.page.locator(".outcome")).toHaveText("The room Den has ended.");
  await expect(bob.control("Leave the room")).toHaveCount(0);
});
