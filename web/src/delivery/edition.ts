import type { Messages } from "../i18n/messages";

/** The addresses of all that a part needs beyond the entry bundle. A part is a module that is loaded on demand. */
export interface PartFiles {
  scripts: string[];
  content: string;
}

/** What a part's scripts need to have in place before they render. */
export interface PartContent {
  messages: Messages;
  /** CSS, by its place in the cascade. */
  sheets: Record<number, string>;
}

/** The page in one language, as scripts/editions.js writes it. */
export interface Edition {
  language: string;
  /** Whose way of writing numbers, lists and dates the language follows. */
  locale: string;
  direction: "ltr" | "rtl";
  /** Those of the entry bundle. */
  messages: Messages;
  parts: Record<string, PartFiles | undefined>;
}
