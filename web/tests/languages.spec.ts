import type { Site } from "../src/protocol.gen";
import { expect } from "./support/fixtures";
import { type Reader, test } from "./support/reader";
import { enterRoom, openRoom, startContest } from "./support/rooms";
import { catalogues } from "./support/said";
import type { Visitor } from "./support/visitor";

const expectLanguage = ({ page }: Visitor, language: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", language);

/** The server's own sentence on the board. */
const GOALS = { en: /last counter/, es: /última ficha/, fr: /dernier jeton/, ar: /الأخير|آخر/, ja: /最後|さいご/ };

async function expectGoal({ page }: Visitor, language: string) {
  await expect(page.locator(".board-rules strong")).toHaveText(GOALS[language as keyof typeof GOALS]);
}

/** Waits until one of two opponents is to move, and gives that one first. */
async function inTurnOrder(pair: Reader[]): Promise<Reader[]> {
  const turns = () => Promise.all(pair.map(({ page }) => page.locator(".board .advice").count()));
  await expect.poll(turns).toContain(1);
  return (await turns())[0] ? pair : pair.toReversed();
}

test.describe("languages", { tag: "@phone" }, () => {
  for (const locales of [
    ["es-MX", "ar-EG"],
    ["fr-CA", "ja-JP"],
  ]) {
    test(`pupils in ${locales.join(" and ")} join a room, play, review and learn`, async ({ ada, newReader }) => {
      const code = await openRoom(ada, { names: "generated" });
      const pupils = await Promise.all(locales.map((locale) => newReader(locale)));
      for (const pupil of pupils) {
        await pupil.open(`/r/${code}`, "entry.line");
        await expectLanguage(pupil.visitor, pupil.language);
        await pupil.press("entry.submit", "next.contestLine");
      }
      const names = await ada.page.locator(".roster bdi").allTextContents();
      expect(names[1]).toMatch(/^[\p{sc=Arabic}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Han} ]+$/u);

      await startContest(ada, code, { format: "round_robin", starts: [[1, 2]], break_ms: 0 });
      const [first, second] = (await inTurnOrder(pupils)) as [Reader, Reader];
      for (const { visitor, language } of pupils) {
        await expectGoal(visitor, language);
        const xOf = async (index: number) => (await visitor.piece("b", index).boundingBox())?.x ?? 0;
        expect(await xOf(0)).toBeLessThan(await xOf(1));
      }
      const match = new URL(first.page.url()).pathname;
      const watcher = await ada.newTab(match);
      await expectGoal(watcher, "en");
      await first.play("b-9", first.alert);
      await first.play("b-2", "status.took");
      await second.play("a-1");
      await expect(second.page).not.toHaveURL(new RegExp(match));
      await second.visitor.awaitBoard();
      await second.play("b-2");
      await first.play("a-1", "next.placed");

      await Promise.all(
        pupils.map(async (pupil) => {
          await pupil.open(`${match}?review`, "strip.title");
          await pupil.open("/learn", "learn.steps");
          await pupil.open("/learn/equal-heaps?step=1", "challenge.task");
          await pupil.play("a-4", "challenge.right");
          await pupil.press("coach.continue", "lesson.guess");
          await pupil.press("lesson.guessLosing", "lesson.right");
          await pupil.open("/learn/nim-sum?step=1", "lesson.look");
        }),
      );
    });
  }

  test("the switch beats the browser's language, for the server's words too, and is remembered", async ({
    newVisitor,
  }) => {
    const visitor = await newVisitor(undefined, "de-DE");
    await visitor.playBot("heaps=3,5");
    await visitor.press("Language");
    await visitor.expectText("no native speaker has reviewed them");
    const { languages }: Site = await (await visitor.page.request.get("/api/v1/site")).json();
    expect([...languages, "en-XA"].sort()).toEqual(Object.keys(catalogues).sort());
    await expect(visitor.page.locator("dialog bdi")).toHaveCount(languages.length);
    await visitor.press("Español");
    await expectGoal(visitor, "es");
    const tab = await visitor.newTab("/analysis");
    await expectGoal(tab, "es");
    expect((await tab.assetsLoaded(/\.json$/)).filter((name) => !name.startsWith("es."))).toEqual([]);
  });

  test("a dialog keeps the font of the language, and the wish for less motion", async ({ newVisitor }) => {
    const visitor = await newVisitor(undefined, "ja");
    const { page } = visitor;
    await page.goto("/");
    await visitor.press(page.locator("button:has(.icon-globe)"));
    await expect(page.getByRole("dialog")).toHaveCSS("animation-duration", "0s");
    await expect(page.locator("dialog h2")).toHaveCSS("font-family", /sans-serif$/);
  });

  test("a room's language is for its projector, and for entrants who have chosen none", async ({ ada, bob }) => {
    const code = await openRoom(ada);
    await enterRoom(bob, code, "Bob");
    const projector = await ada.newTab(`/r/${code}/projector`);
    await ada.page.getByLabel("The room’s language").selectOption("ar");
    for (const screen of [bob, projector]) await expect(screen.page.locator("html")).toHaveAttribute("dir", "rtl");

    await bob.press(bob.page.locator("button:has(.icon-globe)"));
    await bob.press("Français");
    await expect(bob.page.getByRole("heading", { name: code })).toBeVisible();
    await expectLanguage(bob, "fr");
    await expectLanguage(ada, "en");
    await ada.page.getByLabel("The room’s language").selectOption("");
    await expectLanguage(projector, "en");
    await expectLanguage(bob, "fr");
  });
});
