// This script is tiny and runs first, so that the messages travel beside the entry bundle and not after it.
import type { Edition } from "./delivery/edition";
import { chooseLanguage } from "./i18n/chooseLanguage";

async function fetchEdition(): Promise<Edition> {
  // The shell lists them as "language=address", with spaces between.
  const listed = document.querySelector<HTMLMetaElement>("meta[name=editions]")?.content.split(" ") ?? [];
  const addresses = Object.fromEntries(listed.map((edition) => edition.split("=")));
  return (await fetch(addresses[chooseLanguage(navigator.languages, Object.keys(addresses))])).json();
}

const [edition, { start }] = await Promise.all([fetchEdition(), import("./start")]);
start(edition);
