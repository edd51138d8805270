import { PSEUDO } from "./chooseLanguage";
import { editions, keepLanguage, wantedLanguage } from "./preference";

export const shownLanguage = () => document.documentElement.lang;

/** The site's languages, each with its name in itself. */
export const offeredLanguages = () =>
  Object.keys(editions())
    .filter((tag) => tag !== PSEUDO)
    .map((tag) => {
      const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
      return { value: tag, label: name.charAt(0).toLocaleUpperCase(tag) + name.slice(1) };
    });

/** Where storage is forbidden the wanted language never changes, so there can be no loop. */
export function showWantedLanguage(): void {
  if (wantedLanguage() !== shownLanguage()) location.reload();
}

export function switchLanguage(tag: string): void {
  keepLanguage("localStorage", tag);
  keepLanguage("sessionStorage");
  showWantedLanguage();
}
