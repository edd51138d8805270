import { expect, type Page, test } from "@playwright/test";
import { PSEUDO } from "../../src/i18n/chooseLanguage";
import { findMisfits } from "./layout";
import { BOX, faultIn } from "./pseudo";
import type { Visitor } from "./visitor";

/** Runs in the page. Text that flows together on the screen is one run, however many elements it spans. */
function collectTexts(box: string): string[] {
  const texts = [document.title];
  function flow(node: Node): string {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"]) {
      texts.push(node.getAttribute(name) ?? "");
    }
    if (node.matches("noscript, textarea")) return "";
    const text = [...node.childNodes].map(flow).join("");
    if (["inline", "contents"].includes(getComputedStyle(node).display) && !node.matches("svg *")) return text;
    texts.push(text);
    return box;
  }
  flow(document.body);
  return [...new Set(texts)];
}

/** Few English sentences or labels do without one of these words. */
const ENGLISH = /(?<![\p{L}"[])(the|and|you|your|to|of|is|with|from|move|heap|take|play|wins?)(?![\p{L}"])/iu;

const hasEnglish = (text: string, language: string) => language !== "en" && ENGLISH.test(text);

/**
 * Checks that a page is wholly in its language, and that a real language fits the screen. It learns the names of players
 * and rooms from what the server sends to them.
 */
export class Proofreader {
  readonly #names = new Set<string>();
  #pictures = 0;

  /** Call it before the page is opened. */
  listenTo(page: Page): void {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.#learn(String(payload))));
    page.on("response", async (response) => {
      // The body of a reply is gone once its page has been left.
      if (response.url().includes("/api/")) this.#learn(await response.text().catch(() => ""));
    });
  }

  async check({ page }: Visitor, language: string): Promise<void> {
    const texts = await page.evaluate(collectTexts, BOX);
    const faults = texts.flatMap((text) => {
      const fault = language === PSEUDO ? faultIn(text, this.#names) : hasEnglish(text, language) && "has English";
      return fault ? `${fault}: ${text}` : [];
    });
    if (language !== PSEUDO) faults.push(...(await page.evaluate(findMisfits)));
    if (process.env.READ_IN) await page.screenshot({ path: test.info().outputPath(`${++this.#pictures}.png`) });
    expect.soft(faults, page.url()).toEqual([]);
  }

  #learn(body: string): void {
    if (!body.startsWith("{")) return;
    JSON.parse(body, (_, value) => {
      const isPlayer = value?.account !== undefined || value?.level !== undefined;
      if (isPlayer && value.name) this.#names.add(value.name);
      if (Array.isArray(value?.names)) for (const name of value.names) this.#names.add(name);
      if (value?.discovery !== undefined && value.code) {
        for (const name of [value.code, value.name]) if (name) this.#names.add(name);
      }
      for (const { name } of [...(value?.standings ?? []), ...(value?.entrants ?? [])].filter(Boolean)) {
        if (name) this.#names.add(name);
      }
      return value;
    });
  }
}
