// Finds a message on the page by its id, in any language.
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { readCatalogues } from "../../scripts/catalogue.js";
import { PSEUDO } from "../../src/i18n/chooseLanguage";
import type { Message, MessageId } from "../../src/i18n/messages";

export const TOUR_LANGUAGE = process.env.READ_IN ?? PSEUDO;

export const catalogues: Record<string, Record<MessageId, Message>> = await readCatalogues(
  fileURLToPath(new URL("../..", import.meta.url)),
);

export const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s/g, "\\s");

/** A pattern for each way in which a message can come out. */
export function variantsOf(message: Message): string[] {
  return message.reduce(
    (heads, part) => heads.flatMap((head) => variantsOfPart(part).map((tail) => head + tail)),
    [""],
  );
}

function variantsOfPart(part: Message[number]): string[] {
  if (typeof part === "string") return [literally(part)];
  const [, kind, cases] = part;
  if (cases) return Object.values(cases).flatMap((nested = []) => variantsOf(nested));
  return [kind === "number" ? "[0-9.,]+" : ".*"];
}

/** Does for a real language what the brackets do for the pseudo-language, with two characters that take no room. */
const marked = (message: Message): Message => ["\u2062", ...message, "\u2063"];

export const markMessages = (page: Page) =>
  page.route("**/assets/*.json", async (route) => {
    const response = await route.fetch().catch(() => undefined);
    if (!response) return route.abort();
    const content = await response.json();
    await route.fulfill({
      json: { ...content, messages: content.messages.map((message: Message | 0) => message && marked(message)) },
    });
  });

/** Matches a message, whatever its arguments are. In a real language, the page needs `markMessages`. */
export function said(id: MessageId, language = TOUR_LANGUAGE): RegExp {
  const message = catalogues[language]?.[id] ?? [];
  return new RegExp(variantsOf(language === PSEUDO ? message : marked(message)).join("|"));
}
