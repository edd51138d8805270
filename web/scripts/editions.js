// An edition is the page in one language: see src/delivery/edition.ts.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ENGLISH, idsIn, readCatalogues } from "./catalogue.js";
import { readKeys } from "./ids.js";

/** The English is British, in its lists and dates too. */
const LOCALES = { [ENGLISH]: "en-GB", "en-XA": "en-GB" };

function directionOf(language) {
  const locale = new Intl.Locale(language);
  return (locale.getTextInfo?.() ?? locale.textInfo).direction;
}

/**
 * Divides each language's messages among the entry bundle and the parts, by where their ids are used.
 * A part's `sheets` go in one file with its messages, which saves a request.
 * Resolves to the files, by their names in dist, and to the address of each language's edition.
 */
export async function makeEditions(root, { entry, parts }, sheets) {
  const keys = await readKeys(root);
  const catalogues = await readCatalogues(root);
  async function idsUsedBy({ sources }) {
    const code = await Promise.all(sources.map((source) => readFile(join(root, source), "utf8")));
    return idsIn(code.join("\n"), catalogues[ENGLISH]);
  }
  const entryIds = await idsUsedBy(entry);
  const partIds = (await Promise.all(parts.map(idsUsedBy))).map((ids) => ids.filter((id) => !entryIds.includes(id)));

  const files = new Map();
  function add(stem, value) {
    const json = JSON.stringify(value);
    const name = `assets/${stem}-${createHash("sha256").update(json).digest("hex").slice(0, 8)}.json`;
    files.set(name, json);
    return `/${name}`;
  }

  const addresses = {};
  for (const [language, messages] of Object.entries(catalogues)) {
    const pick = (ids) => [...keys.keys()].map((id) => (ids.includes(id) ? messages[id] : 0));
    const filesOf = ({ name, scripts }, index) => [
      name,
      { scripts, content: add(`${language}.${name}`, { messages: pick(partIds[index]), sheets: sheets[index] }) },
    ];
    addresses[language] = add(`${language}.edition`, {
      language,
      locale: LOCALES[language] ?? language,
      direction: directionOf(language),
      messages: pick(entryIds),
      parts: Object.fromEntries(parts.map(filesOf)),
    });
  }
  return { files, addresses };
}
