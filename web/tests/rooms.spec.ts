import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/accessibility";
import { scriptCrowd } from "./support/crowd";
import { expect, test } from "./support/fixtures";
import { enterRoom, openRoom, playOn, startContest } from "./support/rooms";
import { Visitor } from "./support/visitor";

const SMALL_PHONE = { width: 360, height: 640 };
const PROJECTOR = { width: 1366, height: 768 };

const standings = ({ page }: Visitor) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

async function openProjector(leader: Visitor): Promise<Visitor> {
  const opened = leader.page.context().waitForEvent("page");
  await leader.press("Projector");
  const tab = await opened;
  await tab.waitForURL(/projector$/, { waitUntil: "commit" });
  // A phone's tab that is widened while it loads can stay zoomed in, so another starts out wide.
  const page = await tab.context().newPage();
  await page.setViewportSize(PROJECTOR);
  await page.goto(tab.url());
  await tab.close();
  return new Visitor(page, leader.touches);
}

test("a lesson for 28, from the home page to the gradebook", { tag: "@desktop" }, async ({ ada, bob, newVisitor }) => {
  const teacher = await newVisitor();
  await teacher.page.goto("/");
  await teacher.press("Host a room");
  await teacher.press("Open the room");
  const code = await teacher.page.locator(".room-code").innerText();
  const projector = await openProjector(teacher);

  await enterRoom(ada, code, "Lucía");
  await bob.page.goto("/");
  await bob.press("Enter a code");
  await bob.page.getByLabel("Room code").fill(`${code.slice(0, 3)}- ${code.slice(3)}`.toLowerCase());
  await bob.press("Find the room");
  await bob.page.getByLabel("Your name").fill("ليلى");
  await bob.press("Enter the room");
  await bob.expectText("You are in");
  const names = ["=1+1", "<b>Bold</b>", ...Array.from({ length: 24 }, (_, index) => `Pupil ${index + 1}`)];
  const crowd = await scriptCrowd((await newVisitor()).page, code, names);
  await crowd.hold();
  await projector.expectText("28 entrants");
  await projector.expectText("<b>Bold</b>");
  await expectAccessible(projector);

  await teacher.press("New contest");
  await teacher.page.getByLabel("Swiss").check();
  await teacher.page.getByLabel("Rounds").fill("2");
  await teacher.page.getByLabel("Break in seconds").fill("0");
  await teacher.page.getByLabel("Starts").fill("3; 4");
  await expectAccessible(teacher);
  await teacher.press("Start the contest");

  const boards = projector.page.locator(".live-board:has(.piece)");
  await expect(boards).toHaveCount(14);
  for (const last of [boards.last(), projector.page.locator(".leaders li").last(), projector.page.locator(".qr")]) {
    await expect(last).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(projector);
  await crowd.release();
  await Promise.all([playOn(ada), playOn(bob)]);

  await expect(projector.page.getByRole("list", { name: "Podium" })).toBeVisible();
  await teacher.press("Show all 28");
  await expect(standings(teacher)).toHaveCount(28);
  const downloaded = teacher.page.waitForEvent("download");
  await teacher.press("Results as CSV");
  const csv = await readFile(await (await downloaded).path(), "utf8");
  expect(csv.trim().split("\n")).toHaveLength(29);
  for (const name of ["Lucía", "ليلى", "Pupil 24"]) expect(csv).toContain(name);
  expect(csv).not.toMatch(/(^|,)"?=1\+1/m);

  await teacher.press("Nimhall");
  await expect(teacher.page.getByRole("list", { name: "Your rooms" })).toContainText(code);
});

test("the projector gives the rules of a mixed board", { tag: "@desktop" }, async ({ ada, bob, newVisitor }) => {
  const teacher = await newVisitor();
  const code = await openRoom(teacher);
  await enterRoom(ada, code, "Ada");
  await enterRoom(bob, code, "Bob");
  const game = { variant: "sum", codes: ["nim", "0.137"] };
  await startContest(teacher, code, { format: "round_robin", game, starts: [[2, 3]] });
  await teacher.page.goto(`/r/${code}/projector`);
  await expect(teacher.page.locator(".part-rule")).toHaveText([/^Nim: Take/, /^Dawson's chess: Take/]);
});

test("discovery hides every answer until Reveal", { tag: "@phone" }, async ({ ada, bob, newVisitor }) => {
  const teacher = await newVisitor();
  const code = await openRoom(teacher, { discovery: true });
  const projector = await openProjector(teacher);
  await enterRoom(ada, code, "Ada");
  await enterRoom(bob, code, "Bob");
  await startContest(teacher, code, { format: "round_robin", starts: [[2]], break_ms: 0 });
  await Promise.all([playOn(ada), playOn(bob)]);

  await expect(ada.page.getByText(/^(Accuracy|Review your matches|Learn|Analysis)$/)).toHaveCount(0);
  await expectAccessible(ada);
  await ada.page.goto("/analysis");
  await ada.expectText("Not just yet");
  await bob.playBot("heaps=2,5");
  await expect(bob.control("Hint")).toHaveCount(0);
  await bob.take("b", 4);
  await bob.resign();
  await expect(bob.control("Rematch")).toBeVisible();
  await expect(bob.control("Review the match")).toHaveCount(0);
  await projector.expectText("100%");
  await expect(projector.page.locator(".truth")).toHaveCount(0);

  await projector.press("Reveal");
  await expect(projector.page.getByRole("img", { name: "Winning position" })).toBeVisible();
  await expectAccessible(projector);
  await expect(bob.control("Review the match")).toBeVisible();
  await ada.expectText("Analysis board");
  await ada.page.goto(`/r/${code}`);
  await ada.press(ada.page.getByText("Review your matches"));
  await ada.press("Review match 1");
  await ada.expectText("Who held the win");

  await teacher.page.getByLabel("Duels", { exact: true }).check();
  await teacher.press("Put match 1 on the projector");
  await expect(projector.status).toContainText("Move 1");
  await expectAccessible(projector);
  await teacher.press("Correct the result");
  await teacher.page.getByLabel("2–0").check();
  await teacher.press("Save");
  await teacher.expectText("Corrected");
  await expectAccessible(teacher);
  await teacher.page.getByLabel("Crosstable").check();
  await expect(teacher.page.locator("[data-points]")).toHaveText(["2", "0"]);
  await expectAccessible(teacher);
});

test("a ready lesson starts in four presses, and survives reloads", { tag: "@phone" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  const teacher = await newVisitor();
  await teacher.page.setViewportSize(SMALL_PHONE);
  await teacher.page.goto("/");
  for (const door of ["Enter a code", "Host a room"]) await expect(teacher.control(door)).toBeInViewport({ ratio: 1 });
  await teacher.press("Host a room");
  await teacher.press("Open the room");
  const code = await teacher.page.locator(".room-code").innerText();
  await enterRoom(ada, code, "Ada");
  await teacher.press(teacher.page.locator(".plan").first());
  await teacher.press("Start part 1");
  await teacher.expectText("Discovery is on");
  await teacher.control("Delete the room").scrollIntoViewIfNeeded();
  await expect(teacher.page.locator(".room-code")).toBeInViewport({ ratio: 1 });

  await ada.press("Play the bot meanwhile");
  await ada.awaitTurn();
  await expect(ada.control("Hint")).toHaveCount(0);
  await ada.page.route("**/assets/*", (route) => route.abort());
  await bob.page.goto(`/r/${code}`);
  await bob.press("Enter the room");
  await ada.expectText("Duel · match 1 of 2");
  await ada.page.unrouteAll();

  const match = ada.page.url();
  for (const address of [match, `/r/${code}`, "/"]) {
    await ada.page.goto(address);
    await ada.expectText("Duel · match 1 of 2");
    await expect(ada.page).toHaveURL(match);
  }
  await teacher.press("Pause");
  await teacher.expectText("Paused");
  await teacher.press("Resume");
  await teacher.press("End");
  await teacher.press("Yes, end it");
  await bob.resign();
  await expect(ada.page).not.toHaveURL(match);

  await teacher.press("New contest");
  await expect(teacher.page.getByLabel("Starts")).toHaveValue(/^1; 2;/);
  await teacher.page.getByLabel("Game", { exact: true }).selectOption({ label: "Classic 3-5-7" });
  await expect(teacher.page.getByLabel("Starts")).toHaveValue("");
});

test("one-time links move an entrant and share the lead", { tag: "@desktop" }, async ({ ada, bob, newVisitor }) => {
  const teacher = await newVisitor();
  const code = await openRoom(teacher);
  await enterRoom(ada, code, "Ada");
  const shownLink = async () => {
    const link = await teacher.page.getByLabel("Link", { exact: true }).inputValue();
    await expectAccessible(teacher);
    await expect(teacher.page.getByRole("button", { name: "Close", exact: true })).toHaveCSS("height", "44px");
    await teacher.press("Close");
    return link;
  };

  await teacher.press("Ada");
  await teacher.press("Move to another device");
  const move = await shownLink();
  await bob.page.goto(move);
  await bob.press("Use it on this device");
  await bob.expectText("You are Ada");
  expect(bob.page.url()).not.toContain("#");
  await ada.expectText("You are no longer in this room");
  await ada.page.goto(move);
  await ada.press("Use it on this device");
  await expect(ada.page.getByRole("alert")).toBeVisible();
  await expectAccessible(ada);

  await ada.page.goto(`/r/${code}/projector`);
  await ada.expectText("The projector is the leader’s");
  await teacher.press("Second device");
  await ada.page.goto(await shownLink());
  await ada.press("Use it on this device");
  await ada.press("Ada");
  await ada.page.getByRole("dialog").getByLabel("Name").fill("Adela");
  await ada.press("Rename");
  await bob.expectText("You are Adela");
  await teacher.press("Adela");
  await teacher.press("Remove");
  await teacher.press("Yes, remove");
  await bob.expectText("You are no longer in this room");
  await teacher.press("Delete the room");
  await teacher.press("Yes, delete it");
  await ada.expectText("You are no longer in this room");
});

test("a wrong code, a taken name, a closed door and a bad contest get their cause", { tag: "@desktop" }, async ({
  ada,
  bob,
  newVisitor,
}) => {
  const teacher = await newVisitor();
  const code = await openRoom(teacher, { name: "7B" });
  await enterRoom(ada, code, "Ada");

  await bob.page.goto("/rooms");
  await bob.page.getByLabel("Room code").fill("222222");
  await bob.press("Find the room");
  await expect(bob.page.getByRole("alert")).toContainText(/room/);
  await expectAccessible(bob);
  await bob.page.goto("/r/222222");
  await bob.expectText("No such room");
  await bob.page.goto(`/r/${code}`);
  await bob.page.getByLabel("Your name").fill("ADA");
  await bob.press("Enter the room");
  await expect(bob.page.getByRole("alert")).toContainText(/name/);
  await expectAccessible(bob);

  await teacher.press("Close the door");
  await teacher.expectText("The door is closed");
  await bob.page.reload();
  await bob.expectText("The door is closed.");
  await teacher.press("Open the door");
  await teacher.expectText("Scan, or enter the code");
  await bob.press("Try again");
  await bob.press("Enter the room");
  await teacher.expectText("2 entrants");

  await teacher.press("New contest");
  await teacher.page.getByLabel("Swiss").check();
  await teacher.page.getByLabel("Rounds").fill("5");
  await teacher.press("Start the contest");
  await expect(teacher.page.getByRole("alert")).toContainText(/round/);
  await teacher.press("Close");
  await teacher.expectText("Ready when you are");

  await ada.press("Leave the room");
  await ada.press("Yes, leave");
  await teacher.expectText("1 entrant");
  await teacher.press("Play too");
  await teacher.press("Enter the room");
  await teacher.expectText("You are in");
  await startContest(teacher, code, {});
  await teacher.expectText("Duel · match 1 of 2");
});
