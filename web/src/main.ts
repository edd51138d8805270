// This script is tiny and runs first, so that the messages travel beside the entry bundle and not after it.
import type { Edition } from "./delivery/edition";
import { editions, wantedLanguage } from "./i18n/preference";

const fetchEdition = async (): Promise<Edition> => (await fetch(editions()[wantedLanguage()] ?? "")).json();

const [edition, { start }] = await Promise.all([fetchEdition(), import("./start")]);
start(edition);
