// Which language a tab shows. It is settled before the page starts, so a change takes a reload.
import { unlessBroken } from "../state/unlessBroken";
import { chooseLanguage } from "./chooseLanguage";

const KEY = "nimhall.language";

/** The address of each language's edition. The shell lists them as "language=address", with spaces between. */
export function editions(): Record<string, string> {
  const listed = document.querySelector<HTMLMetaElement>("meta[name=editions]")?.content.split(" ") ?? [];
  return Object.fromEntries(listed.map((edition) => edition.split("=")));
}

/** A room's language is kept by one tab, and the player's own choice by the whole browser. */
type Keeper = "sessionStorage" | "localStorage";

export const keptLanguage = (keeper: Keeper) => unlessBroken(() => window[keeper].getItem(KEY));

export function keepLanguage(keeper: Keeper, language = ""): void {
  unlessBroken(() => window[keeper].setItem(KEY, language));
}

export function wantedLanguage(): string {
  const wanted = [keptLanguage("sessionStorage"), keptLanguage("localStorage"), ...navigator.languages];
  return chooseLanguage(
    wanted.flatMap((tag) => tag || []),
    Object.keys(editions()),
  );
}
