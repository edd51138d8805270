import type { Locator } from "@playwright/test";
import { PSEUDO } from "../../src/i18n/chooseLanguage";
import type { MessageId } from "../../src/i18n/messages";
import { expectAccessible } from "./accessibility";
import { test as base, expect } from "./fixtures";
import { Proofreader } from "./proofreader";
import { markMessages, said, TOUR_LANGUAGE } from "./said";
import type { Visitor } from "./visitor";

/** A visitor who finds their way by the ids of messages, and proofreads the page wherever they stop. */
export class Reader {
  readonly #audited = new Set<string>();

  constructor(
    readonly visitor: Visitor,
    readonly proofreader: Proofreader,
    readonly language: string,
  ) {
    proofreader.listenTo(visitor.page);
  }

  said(id: MessageId): RegExp {
    return said(id, this.language);
  }

  get page() {
    return this.visitor.page;
  }

  /** Waits for a message or an element, and for all that the page is loading, and then checks the whole page. */
  async read(sign: MessageId | Locator): Promise<void> {
    await expect((typeof sign === "string" ? this.page.getByText(this.said(sign)) : sign).first()).toBeAttached();
    if (sign !== "state.loading") await expect(this.page.getByText(this.said("state.loading"))).toHaveCount(0);
    await this.proofreader.check(this.visitor, this.language);
  }

  async open(address: string, sign: MessageId | Locator): Promise<void> {
    await this.page.goto(address);
    await this.read(sign);
    const [path = ""] = address.split("?");
    if (this.language !== PSEUDO && !this.#audited.has(path)) await expectAccessible(this.visitor);
    this.#audited.add(path);
  }

  async press(control: MessageId | Locator, sign?: MessageId | Locator): Promise<void> {
    await this.visitor.press(typeof control === "string" ? this.#control(control) : control);
    if (sign) await this.read(sign);
  }

  /** A language may have one word for a button and for a section of the site. */
  #control(id: MessageId): Locator {
    const named = this.visitor.control(this.said(id));
    return (id.startsWith("nav.") ? named : named.and(this.page.locator(":not(.site-header nav *)"))).first();
  }

  field(label: MessageId, within: Locator = this.page.locator("body")): Locator {
    return within.getByLabel(this.said(label)).and(this.page.locator("input, textarea"));
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  async play(move: string, sign?: MessageId | Locator): Promise<void> {
    await this.visitor.awaitTurn();
    await this.field("move.type").fill(move);
    await this.page.keyboard.press("Enter");
    if (sign) await this.read(sign);
  }

  /** Starts a game, given as a query, in which this reader moves first. */
  async start(game: string, way: MessageId, sign: MessageId | Locator): Promise<void> {
    await this.page.goto(`/?new&${game}`);
    await this.field("form.firstMe").check();
    await this.press(way, sign);
  }

  async resign(): Promise<void> {
    await this.press("resign.button", "resign.question");
    await this.press("resign.yes");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  async ask<Reply>(path: string, data?: object): Promise<Reply> {
    return (await this.page.request.fetch(`/api/v1/${path}`, { method: data ? "POST" : "GET", data })).json();
  }
}

interface Readers {
  /** The locale is the browser's, such as es-MX. */
  newReader(locale?: string): Promise<Reader>;
  kim: Reader;
  lee: Reader;
}

export const test = base.extend<Readers>({
  newReader: async ({ newVisitor }, use) => {
    const proofreader = new Proofreader();
    await use(async (locale = TOUR_LANGUAGE) => {
      const visitor = await newVisitor(undefined, locale);
      const language = locale === PSEUDO ? locale : new Intl.Locale(locale).language;
      if (language !== PSEUDO) await markMessages(visitor.page);
      return new Reader(visitor, proofreader, language);
    });
  },
  kim: async ({ newReader }, use) => use(await newReader()),
  lee: async ({ newReader }, use) => use(await newReader()),
});
