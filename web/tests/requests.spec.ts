import type { Page, Request } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { Visitor } from "./support/visitor";
import { Wire } from "./support/wire";

const OFFLINE = "Nimhall cannot be reached.";

/** Keeps the requests to an address from the server until the returned function is called. */
async function block(page: Page, address: string): Promise<() => Promise<void>> {
  await page.route(address, (route) => route.abort());
  return () => page.unroute(address);
}

/** Does to the page what a browser's translator does: puts an element of its own in place of each text. */
function startTranslator(): void {
  setInterval(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found: Node[] = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(
      ({ parentElement }) => parentElement?.translate && parentElement.tagName !== "FONT",
    )) {
      text.parentNode?.replaceChild(
        Object.assign(document.createElement("font"), { textContent: text.textContent }),
        text,
      );
    }
  }, 20);
}

test.describe("with the server down", { tag: "@phone" }, () => {
  test.use({ ownStore: "embedded" });

  test("the clock is unsure, and no socket is tried until the server answers", async ({ ada, server }) => {
    await ada.page.clock.install();
    await ada.playBot("heaps=3,5,7", { clock: "1 min + 2 s" });
    let sockets = 0;
    let probes = 0;
    ada.page.on("websocket", () => sockets++);
    ada.page.on("requestfailed", () => probes++);
    await server.kill();

    const face = ada.page.locator(".to-move .clock");
    await expect(face).toHaveClass(/unsure/);
    const stoppedAt = await face.innerText();
    await ada.page.clock.fastForward(120_000);
    await expect.poll(() => probes).toBeGreaterThan(2);
    expect([await face.innerText(), sockets]).toEqual([stoppedAt, 0]);

    await server.start();
    await expect(face).not.toHaveClass(/unsure|low/);
    expect(sockets).toBe(1);
  });
});

test.describe("when a request fails", { tag: "@desktop" }, () => {
  test("the analysis board says so, and its Undo takes effect by itself", async ({ ada }) => {
    await ada.page.goto("/analysis?heaps=3,5&moves=a-1");
    await ada.expectHeaps("a 2", "b 5");
    const mend = await block(ada.page, "**/analysis");
    await ada.press("Undo");
    await ada.expectText(OFFLINE);
    await expect(ada.control("Try again")).toBeVisible();
    await mend();
    await ada.expectHeaps("a 3", "b 5");
  });

  test("a lesson goes on after the bot's move could not be judged", async ({ ada }) => {
    const { lessons } = await (await ada.page.request.get("/api/v1/lessons")).json();
    const step = {
      ...lessons.flatMap(({ steps }) => steps).find(({ task }) => task === "win"),
      game: { heaps: [3, 5] },
    };
    await ada.page.route("**/lessons", (route) =>
      route.fulfill({ json: { lessons: [{ ...lessons[0], steps: [step] }] } }),
    );
    let failures = 1;
    await ada.page.route("**/api/v1/analysis", (route) =>
      route.request().postDataJSON().moves.length === 2 && failures-- > 0 ? route.abort() : route.continue(),
    );
    await ada.page.goto(`/learn/${lessons[0].id}`);
    await ada.take("b", 3);
    await expect.poll(() => failures).toBe(-1);
    await expect(ada.status).toContainText("Your move");
  });

  test("a puzzle counts although the reply for an earlier one comes after it", async ({ ada }) => {
    await ada.page.goto("/puzzles");
    await ada.awaitTurn();
    let release = () => {};
    const late = new Promise<void>((resolve) => {
      release = resolve;
    });
    const isFor = (id: string) => (request: Request) => Boolean(request.postData()?.includes(`"variant":"${id}"`));
    await ada.page.route("**/progress/puzzles", async (route) => {
      if (isFor("greedy")(route.request())) await late;
      await route.continue();
    });
    const variant = ada.page.getByLabel("Variant");
    const asked = ada.page.waitForRequest(isFor("greedy"));
    await variant.selectOption("greedy");
    await asked;
    const shown = ada.page.waitForResponse((response) => isFor("bounded")(response.request()));
    await variant.selectOption("bounded");
    const { winning_moves } = await (
      await ada.page.request.post("/api/v1/analysis", { data: (await (await shown).json()).puzzle.game })
    ).json();
    await ada.expectText(/Take 1 to \d|Take 1 or 2/);
    release();
    await (await (await asked).response())?.finished();
    await ada.type(winning_moves[0]);
    await ada.expectText("Streak 1");
  });

  test("a lost reply to Play the bot is waited out, and starts one match", async ({ ada }) => {
    const wire = await Wire.under(ada.page);
    await ada.rename("Ada");
    await ada.openForm("heaps=3,5,7");
    await ada.page.locator(".site-header").getByText("Ada").first().waitFor({ state: "attached" }); // as the socket's hello says
    wire.deafen();
    await ada.press("Play the bot");
    await expect.poll(() => wire.count("play_bot")).toBe(1);
    await expect(ada.page.locator("[aria-busy]")).toBeVisible();
    await wire.cut();
    wire.mend();
    await ada.awaitTurn();
    expect(wire.count("play_bot")).toBe(2);
    await ada.page.goto("/");
    await expect(ada.page.locator('a[href^="/m/"]')).toHaveCount(1);
  });

  test("a lost reply to a new password is no failure, and a refused download says why", async ({ ada, bob }) => {
    const name = `Lost ${test.info().workerIndex} ${test.info().repeatEachIndex}`;
    await ada.register(name, "the old one");
    await ada.page.route("**/account/password", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await ada.page.getByLabel("Current password").fill("the old one");
    await ada.page.getByLabel("New password").fill("the new one");
    await ada.page.keyboard.press("Enter");
    await ada.expectText("Password changed.");
    await bob.signIn(name, "the new one");

    const error = { code: "rate_limited", message: "Too many downloads: try again in 20 s." };
    await ada.page.route("**/records", (route) => route.fulfill({ status: 429, json: { error } }));
    await ada.press(/^Download/);
    await ada.expectText(error.message);
  });
});

test("under a translator the table goes on changing", { tag: "@desktop" }, async ({ ada, bob }) => {
  await ada.page.addInitScript(startTranslator);
  await bob.accept(await ada.invite("heaps=3,5,7", { clock: "3 min + 2 s" }));
  const plain = new Visitor(await ada.page.context().newPage(), false);
  await plain.page.goto(bob.page.url());
  const face = ada.page.locator(".to-move .clock");
  await expect(face).not.toHaveText(await face.innerText());

  const read = async ({ page }: Visitor) => (await page.locator("main").innerText()).replace(/\d+:\d+/g, "");
  const expectTheSame = () =>
    expect(async () => expect(await read(ada)).toBe(await read(plain))).toPass({ timeout: 20_000 });
  for (const [player, move] of [
    [plain, "a-1"],
    [bob, "c-7"],
    [plain, "b-2"],
  ] as const) {
    await player.type(move);
    await expect(ada.moves.last()).toHaveText(move);
    await expectTheSame();
  }
});
