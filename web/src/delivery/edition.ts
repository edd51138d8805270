import type { Messages } from "../i18n/messages";

/** The addresses of all that a part needs beyond the entry bundle. A part is a module that is loaded on demand. */
export interface PartFiles {
  scripts: string[];
  messages: string;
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
