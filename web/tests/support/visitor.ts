import { expect, type Locator, type Page } from "@playwright/test";

/** Not that of the home page, which is still there for a moment after a match has been asked for. */
const BOARD = ".board:not(.quick-start *)";

/** What is chosen in the new-game form, by the words on it. */
interface Choices {
  first?: "Me" | "Opponent";
  clock?: string;
  bot?: string;
}

export const SMALL_PHONE = { width: 360, height: 640 };

/** One person at one browser, who taps on a phone and clicks on a desktop. */
export class Visitor {
  readonly page: Page;
  readonly touches: boolean;
  readonly status: Locator;
  readonly moves: Locator;
  readonly result: Locator;

  constructor(page: Page, touches: boolean) {
    this.page = page;
    this.touches = touches;
    this.status = page.locator(`${BOARD} .status`);
    this.moves = page.locator(".move-text");
    this.result = page.getByRole("region", { name: "Result" });
  }

  /** Opens another tab of the same browser. */
  async newTab(address: string): Promise<Visitor> {
    const tab = new Visitor(await this.page.context().newPage(), this.touches);
    await tab.page.goto(address);
    return tab;
  }

  /** Puts the tab in the background or brings it back, which a browser without a window never does by itself. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** The lines of "Your matches" that are not folded away. */
  get agenda(): Locator {
    return this.page.getByRole("region", { name: "Your matches" }).getByRole("listitem");
  }

  get badge(): Locator {
    return this.page.locator(".site-header .count");
  }

  /** A button or a link. While a dialog is open, one of the dialog's. */
  control(name: string | RegExp): Locator {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: true }).or(scope.getByRole("link", { name, exact: true }));
  }

  async press(target: string | RegExp | Locator): Promise<void> {
    const locator = typeof target === "string" || target instanceof RegExp ? this.control(target) : target;
    // Playwright would wait for what is settling too, but would scroll the page about in its attempts.
    await expect(locator).not.toHaveCSS("pointer-events", "none", { timeout: 0 });
    await (this.touches ? locator.tap() : locator.click());
  }

  piece(heap: string, index: number): Locator {
    return this.page.locator(`[data-heap="${heap.charCodeAt(0) - "a".charCodeAt(0)}"][data-index="${index}"]`);
  }

  /** The button that plays what is selected. */
  get takeButton(): Locator {
    return this.page.locator(".draft .primary");
  }

  /** Plays by pointing at something: with one click, or with a tap on it and one on Take. */
  async point(target: Locator): Promise<void> {
    await this.press(target);
    if (this.touches) await this.press(this.takeButton);
  }

  /** Where a heap would be split, with so many pieces to the left. */
  seam(heap: string, left: number): Locator {
    return this.piece(heap, left).locator(".seam");
  }

  /** Draws one line from a piece to another, with a finger or the mouse. */
  async stroke(from: Locator, to: Locator): Promise<void> {
    await this.awaitBoard();
    const middleOf = async (piece: Locator) => {
      const { x = 0, y = 0, width = 0, height = 0 } = (await piece.boundingBox()) ?? {};
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [start, end] = [await middleOf(from), await middleOf(to)];
    if (!this.touches) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 4 });
      return this.page.mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + 6 };
    const touches = [
      { type: "touchStart", touchPoints: [start] },
      { type: "touchMove", touchPoints: [halfway] },
      { type: "touchMove", touchPoints: [end] },
      { type: "touchEnd", touchPoints: [] },
    ] as const;
    // The stroke is brisk, however slow the machine.
    const began = Date.now() / 1000 - 0.03;
    for (const [step, { type, touchPoints }] of touches.entries())
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [...touchPoints],
        timestamp: began + step * 0.01,
      });
  }

  /** Takes the piece at an index, and those to its right. */
  async take(heap: string, index: number): Promise<void> {
    await this.awaitBoard();
    await this.point(this.piece(heap, index));
  }

  async type(move: string): Promise<void> {
    await this.awaitTurn();
    await this.page.getByLabel("Type a move").fill(move);
    await this.page.keyboard.press("Enter");
  }

  async awaitTurn(): Promise<void> {
    await expect(this.page.locator(`${BOARD} :is(.advice, .complaint)`).first()).toBeAttached();
  }

  /** Waits out the moment in which a board that has changed ignores input. */
  async awaitSettled(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector(".board .settling"));
  }

  async awaitBoard(): Promise<void> {
    await this.awaitTurn();
    await this.awaitSettled();
  }

  /** Presses where something is, as a hand does: without waiting for it to be ready. */
  async pressAtOnce(target: Locator): Promise<void> {
    await (this.touches ? target.tap({ force: true }) : target.click({ force: true }));
  }

  /** Stops the timers of a page whose clock is installed, so that "at once" is at once on a slow machine too. */
  async inNoTime(meanwhile: () => Promise<void>): Promise<void> {
    await this.page.clock.pauseAt(await this.page.evaluate(() => Date.now() + 2_000));
    await meanwhile();
    await this.page.clock.resume();
  }

  /** Takes the heaps as the board lists them: "a 3", "b 5". */
  async expectHeaps(...heaps: string[]): Promise<void> {
    await expect(this.page.locator(`${BOARD} .heap-button`)).toHaveText(
      heaps.map((heap) => new RegExp(`^${heap}(?!\\d)`)),
    );
  }

  async expectText(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async expectNoSidewaysScroll(): Promise<void> {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }

  /** Checks that the screen shows the board's foot and every heap, whole and with nothing on top. */
  async expectWholeBoardInView(): Promise<void> {
    const hidden = () =>
      [...document.querySelectorAll(".board :is(.heap-button, .place:not(.empty), .queen-board, .move-bar)")]
        .filter((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const part = element.closest(".board-area, .move-bar");
          const isShown = (y: number) => part?.contains(document.elementFromPoint((left + right) / 2, y));
          return !isShown(top + 1) || !isShown(bottom - 1);
        })
        .map((element) => element.outerHTML.slice(0, 80));
    await expect(this.page.locator(".heap-button").first()).toBeVisible();
    await this.awaitSettled();
    expect(await this.page.evaluate(hidden)).toEqual([]);
    await this.expectNoSidewaysScroll();
  }

  /** The names of the files in /assets that this document has asked for. */
  async assetsLoaded(pattern: RegExp): Promise<string[]> {
    const addresses = await this.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return addresses.flatMap((address) => address.split("/assets/")[1] ?? []).filter((name) => pattern.test(name));
  }

  /** Returns a function that tells how often the tab has asked for a document since. */
  countReloads(): () => number {
    let count = 0;
    this.page.on("request", (request) => {
      if (request.isNavigationRequest()) count++;
    });
    return () => count;
  }

  /** Opens the form on a game, which is given as a query: "variant=greedy&heaps=3,5". */
  async openForm(game: string, { first = "Me", clock, bot }: Choices = {}): Promise<void> {
    await this.page.goto(`/?new&${game}`);
    await this.page.getByLabel(first, { exact: true }).check();
    if (clock) await this.page.getByLabel(clock).check();
    if (bot) await this.page.getByLabel("Bot", { exact: true }).selectOption(bot);
  }

  async playBot(game: string, choices?: Choices): Promise<void> {
    await this.openForm(game, { bot: "perfect", ...choices });
    await this.press("Play the bot");
    await this.awaitTurn();
  }

  /** Resolves to the link. */
  async invite(game: string, choices?: Choices): Promise<string> {
    await this.openForm(game, choices);
    await this.press("Invite a friend");
    return this.page.getByLabel("Invite link", { exact: true }).inputValue();
  }

  async accept(link: string, name = ""): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel("Your name", { exact: true }).fill(name);
    await this.press("Accept and play");
    await expect(this.status).toBeVisible();
  }

  async rename(name: string): Promise<void> {
    await this.page.goto("/account");
    await this.page.getByLabel("Your name", { exact: true }).fill(name);
    await this.press("Save");
    await this.expectText("Name saved.");
  }

  register(name: string, password: string): Promise<void> {
    return this.#enter("Create an account", name, password);
  }

  signIn(name: string, password: string): Promise<void> {
    return this.#enter("Sign in", name, password);
  }

  async #enter(title: string, name: string, password: string): Promise<void> {
    await this.page.goto("/account");
    const form = this.page.getByRole("region", { name: title });
    await form.getByLabel("Name").fill(name);
    await form.getByLabel("Password").fill(password);
    await this.press(form.getByRole("button"));
    await this.expectText("You are signed in.");
  }

  async resign(): Promise<void> {
    await this.press("Resign");
    await this.press("Yes, resign");
    await expect(this.page.locator("dialog")).toHaveCount(0);
  }

  /** Asks the server for the winning moves in the position that the board shows, which must be of normal Nim. */
  async winningMoves(): Promise<string[]> {
    await this.awaitTurn();
    const heaps = (await this.page.locator(".heap-size").allTextContents()).map(Number);
    const reply = await this.page.request.post("/api/v1/analysis", { data: { heaps } });
    return (await reply.json()).winning_moves;
  }
}
