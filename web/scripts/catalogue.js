// Reads the catalogues in messages, checks them, and compiles them into what src/i18n/messages.ts puts into words.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

export const ENGLISH = "en";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** `counted` is the argument that a # stands for. */
function compileElements(elements, counted) {
  return elements.map((element) => {
    const { type, value, options } = element;
    const cases = (count) => mapValues(options, (option) => compileElements(option.value, count));
    if (type === TYPE.literal) return value;
    if (type === TYPE.argument) return [value];
    if (type === TYPE.pound) return [counted, "number"];
    if (type === TYPE.number && !element.style) return [value, "number"];
    if (type === TYPE.select) return [value, "select", cases(counted)];
    if (type === TYPE.plural && !element.offset) return [value, element.pluralType, cases(value)];
    throw new Error(`{${value}} is not a plain argument, a plain number, a select, or a plural with no offset`);
  });
}

/** Turns ICU texts, by id, into lists of parts. A part is literal text, or [argument, kind, cases]. */
export function compile(texts, language) {
  return mapValues(texts, (text, id) => {
    try {
      return compileElements(parse(text, { ignoreTag: true }));
    } catch (cause) {
      throw new Error(`${language}: "${id}" cannot be read: ${cause.message}`);
    }
  });
}

const KINDS = { number: "number", cardinal: "number", ordinal: "number", select: "choice" };

/** What each argument of a message is: a "number", a "choice" or a "value". */
export function argumentsOf(parts, found = {}) {
  for (const [name, kind, cases = {}] of parts.filter(Array.isArray)) {
    found[name] = KINDS[kind] ?? found[name] ?? "value";
    for (const nested of Object.values(cases)) argumentsOf(nested, found);
  }
  return found;
}

const describeArguments = (parts) =>
  Object.entries(argumentsOf(parts))
    .map(([name, kind]) => `${name} (${kind})`)
    .sort()
    .join(", ") || "none";

/** Lists the ways in which a translation does not fit the English. */
export function faultsOfTranslation(english, translation) {
  return Object.keys({ ...english, ...translation }).flatMap((id) => {
    if (!translation[id]) return `"${id}" is missing`;
    if (!english[id]) return `"${id}" is not in the English`;
    const [wanted, given] = [english[id], translation[id]].map(describeArguments);
    return wanted === given ? [] : `"${id}" has the arguments ${given}, and the English has ${wanted}`;
  });
}

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

function accent(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
    const [name, kind, cases] = part;
    return cases ? [name, kind, mapValues(cases, accent)] : part;
  });
}

/** The pseudo-language, in which text from outside the catalogue stands out. */
export const pseudoOf = (english) => mapValues(english, (parts) => ["⟦", ...accent(parts), "⟧"]);

/** Resolves to the compiled messages of every language, by its tag. Rejects if a translation is at fault. */
export async function readCatalogues(root) {
  const folder = join(root, "messages");
  const catalogues = {};
  for (const name of (await readdir(folder)).filter((file) => file.endsWith(".json")).sort()) {
    const language = basename(name, ".json");
    catalogues[language] = compile(JSON.parse(await readFile(join(folder, name), "utf8")), language);
  }
  const faults = Object.entries(catalogues).flatMap(([language, messages]) =>
    faultsOfTranslation(catalogues[ENGLISH], messages).map((fault) => `${language}: ${fault}`),
  );
  if (faults.length) throw new Error(faults.join("\n"));
  return { ...catalogues, "en-XA": pseudoOf(catalogues[ENGLISH]) };
}

/** The ids that some source code uses. An id counts only where it is written out whole, in double quotes. */
export const idsIn = (code, messages) => Object.keys(messages).filter((id) => code.includes(`"${id}"`));
