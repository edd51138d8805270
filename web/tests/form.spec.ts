import type { VariantList } from "../src/protocol.gen";
import { expect, test } from "./support/fixtures";

test("the form has only the variant's options, and says why a game is refused", { tag: "@phone" }, async ({ ada }) => {
  const { page } = ada;
  await page.goto("/?new&variant=nim&heaps=3,4");
  const options = page.locator("details .field");
  await expect(options).toHaveText([/^Variant/, /^The last move/, /^Heaps/]);
  await page.getByLabel("Variant").selectOption("octal");
  await expect(options).toHaveText([/^Variant/, /^The last move/, /^Code/, /^Heaps/]);
  await page.getByLabel("Variant").selectOption("bounded");
  await expect(options).toHaveCount(4);

  const refusals = {
    "3 x": /“x” is not a whole number/,
    "3, -4": /negative/,
    "1,000": /one number or several/,
    101: /100/,
  };
  for (const [heaps, cause] of Object.entries(refusals)) {
    await page.getByLabel("Heaps", { exact: true }).fill(heaps);
    await ada.press("Play the bot");
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
});

test("typed heaps outlast a change of variant, and a preset keeps its name", { tag: "@desktop" }, async ({ ada }) => {
  const { page } = ada;
  const heaps = page.getByLabel("Heaps", { exact: true });
  await page.goto("/?new=ten");
  await ada.press(page.getByText("Rules and heaps"));
  await page.getByLabel("Variant").selectOption("wythoff");
  await expect(heaps).toHaveValue(/^\d+ \d+$/);
  await heaps.fill("4, 9");
  await page.getByLabel("Variant").selectOption("greedy");
  await expect(heaps).toHaveValue("4, 9");

  for (const [preset, name] of [
    ["ten", "10 counters"],
    ["wythoff", "Wythoff's queen"],
  ]) {
    await page.goto(`/?new=${preset}`);
    await ada.press("Play the bot");
    await expect(page.locator(".board h2")).toHaveText(name);
  }
});

test("a list of heaps reads the same however it is typed", { tag: "@desktop" }, async ({ ada }) => {
  await ada.page.goto("/analysis");
  await ada.press(ada.page.getByText("Set up a position"));
  for (const [first, rest] of ["–5–7", ", 5 and 7.", "; ５;\u00a07"].entries()) {
    await ada.page.getByLabel("Heaps", { exact: true }).fill(first + rest);
    await ada.press("Set up");
    await ada.expectHeaps(`a ${first}`, "b 5", "c 7");
  }
});

test("every preset that has no heaps is dealt some", { tag: "@desktop" }, async ({ ada }) => {
  const { presets }: VariantList = await (await ada.page.request.get("/api/v1/variants")).json();
  const dealt = presets.filter((preset) => !preset.game.heaps);
  expect(dealt).not.toHaveLength(0);
  await ada.playBot("heaps=1");
  for (const { id, rules } of dealt) {
    await ada.press("Nimhall");
    await ada.press(/^All \d+ games/);
    await ada.press(ada.page.locator(`[href="/?new=${id}"]`));
    await ada.press("Play the bot");
    await expect(ada.page.locator(".board-rules")).toContainText(rules.move);
    await ada.awaitTurn();
  }
});

test("a custom clock is checked, played by and remembered", { tag: "@phone" }, async ({ ada }) => {
  const minutes = ada.page.getByLabel("Minutes");
  await ada.openForm("heaps=3,4", { clock: "Other" });
  await minutes.fill("181");
  await ada.press("Play the bot");
  await expect(ada.page.getByRole("alert")).toContainText("1 second to 3 hours");
  await minutes.fill("90");
  await ada.page.getByLabel("Seconds added per move").fill("30");
  await ada.press("Play the bot");
  await expect(ada.page.getByRole("timer").first()).toHaveText("1:30:00");
  await ada.press("Nimhall");
  await ada.press(/^Options: .*1 h 30 min \+ 30 s/);
  await expect(minutes).toHaveValue("90");
});
