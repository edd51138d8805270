import { expect, test } from "./support/fixtures";
import { Wire } from "./support/wire";

test("players talk, mute, settle a rematch, and see each other leave", { tag: "@phone" }, async ({ ada, bob }) => {
  await bob.accept(await ada.invite("heaps=2"), "Bob");
  await expect(ada.page.getByRole("img", { name: "Connected" })).toBeVisible();
  await bob.press("Good luck");
  await expect(ada.page.getByRole("log")).toHaveText("Bob: Good luck");
  await ada.press("Mute");
  await ada.page.reload();
  await expect(ada.control("Unmute")).toBeVisible();
  await expect(ada.page.getByText("Good luck")).toHaveCount(0);

  await ada.take("a", 0);
  await bob.press("Rematch");
  await ada.press("Decline");
  await bob.expectText("The rematch was declined.");
  await bob.press("Rematch");
  await expect(ada.control("Accept")).toBeVisible();
  await bob.press("Take the offer back");
  await expect(ada.control("Accept")).toHaveCount(0);

  await ada.press("Review the match");
  await ada.press("Rematch");
  await bob.press("Accept");
  await expect(ada.page.getByRole("list", { name: "Score" })).toContainText("You lead 1–0");
  await bob.take("a", 0);
  await expect(ada.page.getByRole("list", { name: "Score" })).toContainText("Level at 1–1");
  await bob.page.close();
  await ada.expectText("Offline");
});

test("a match that starts while one is cut off opens on reconnecting", { tag: "@desktop" }, async ({ ada, bob }) => {
  const wire = await Wire.under(ada.page);
  const link = await ada.invite("heaps=3,4");
  await ada.press("Nimhall");
  await wire.cut();
  await bob.accept(link);
  wire.mend();
  await expect(ada.page).toHaveURL(bob.page.url());
});

test("the reminder of one's turn covers and shifts nothing, and can be dismissed", async ({ ada, bob }) => {
  await bob.accept(await ada.invite("heaps=3,5,7", { first: "Opponent" }), "Bob of the Long Name");
  await expect(ada.status).toBeVisible();
  const site = ada.page.getByRole("navigation", { name: "Site" });
  const reminder = ada.page.getByRole("link", { name: /^Your move against/ });
  await ada.playBot("heaps=4,5,6");
  await ada.press(ada.control("Heap a, 4 counters"));
  const take = await ada.takeButton.boundingBox();
  await bob.take("a", 0);
  await expect(reminder).toBeInViewport();
  expect(await ada.takeButton.boundingBox()).toEqual(take);
  await ada.expectWholeBoardInView();
  await ada.pressAtOnce(ada.takeButton);
  await expect(ada.moves.first()).toHaveText("a-1");

  if (ada.touches) {
    await ada.page.setViewportSize({ width: 740, height: 340 });
    expect((await ada.page.getByRole("banner").boundingBox())?.height).toBe(44);
    await ada.expectNoSidewaysScroll();
  }

  for (const section of ["Learn", "Watch"]) {
    await ada.press(site.getByRole("link", { name: section }));
    await expect(reminder).toBeVisible();
  }
  await ada.press("Dismiss");
  await expect(reminder).toBeHidden();
});
