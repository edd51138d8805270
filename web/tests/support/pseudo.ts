import { PSEUDO } from "../../src/i18n/chooseLanguage";
import { catalogues, literally, variantsOf } from "./said";

const messages = catalogues[PSEUDO] ?? {};

const variantsWhere = (wanted: (id: string) => boolean) =>
  Object.entries(messages).flatMap(([id, message]) => (wanted(id) ? variantsOf(message) : []));
const oneOf = (variants: string[]) => new RegExp(`^(?:${variants.join("|")})$`);

/** Of the page's own messages, only these may be listed, or be the argument of another. */
const ITEM = oneOf(variantsWhere((id) => id.startsWith("item.")));
/** The others, less those with no words of their own, which the server's names for things would match. */
const CLAUSE = oneOf(variantsWhere((id) => !id.startsWith("item.")).filter((variant) => /(?<!\\)\p{L}/u.test(variant)));

const isItem = (message: string) => ITEM.test(message);
const isClause = (message: string) => !isItem(message) && CLAUSE.test(message);

const INTL_WORDS = [
  ...(["conjunction", "disjunction"] as const).map((type) =>
    new Intl.ListFormat("en-GB", { type }).format(["", ""]).trim(),
  ),
  ...(["short", "long"] as const).flatMap((month) =>
    Array.from({ length: 12 }, (_, index) => new Date(2000, index).toLocaleDateString("en-GB", { month })),
  ),
  ...Object.keys(catalogues)
    .flatMap((tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? [])
    .map((name) => name.replace(/^./, (first) => first.toUpperCase())),
];
/** A record's tag, the name of a heap, and the letter of an outcome. */
const NOTATION = ['\\[\\w+ "[^"]*"\\]', "[a-z]", "[NP]"];

/** Stands for an element that is laid out apart from the text around it. */
export const BOX = "\ufffc";
const SENTENCE = /[.!?…]”?⟧+$/;

/** Splits a text into the messages at its top level, and the rest, which has § where they were. */
function outline(text: string): { outer: string[]; rest: string } {
  const outer: string[] = [];
  let [depth, rest] = [0, ""];
  for (const letter of text) {
    if (letter === "⟦" && depth++ === 0) {
      outer.push("");
      rest += "§";
    }
    if (depth > 0) outer[outer.length - 1] += letter;
    else rest += letter;
    if (letter === "⟧") depth--;
  }
  return { outer, rest };
}

/** Messages may stand together only as whole sentences, or as labels with a dot between them. */
function isGlued(text: string): boolean {
  const { outer, rest } = outline(text);
  return rest.split(new RegExp(`[·${BOX}]`)).some((label) => {
    const here = outer.splice(0, label.split("§").length - 1);
    if (here.length === 0 || here.every(isItem)) return false;
    return /[^§\s]/.test(label) || (here.length > 1 && !here.every((message) => SENTENCE.test(message)));
  });
}

function holdsClause(text: string): boolean {
  return outline(text).outer.some((message) => {
    const inside = message.slice(1, -1);
    return outline(inside).outer.some(isClause) || holdsClause(inside);
  });
}

/** Says what is wrong with one run of text in the pseudo-language, if anything is. */
export function faultIn(text: string, playerNames: Iterable<string>): string | undefined {
  const words = [...[...playerNames].sort((a, b) => b.length - a.length), "Nimhall", ...INTL_WORDS].map(literally);
  const allowed = new RegExp(`(?<!\\p{L})(?:${[...words, ...NOTATION].join("|")})(?!\\p{L})`, "gu");
  const unexplained = text.replace(allowed, "");
  if (/[a-z]/i.test(unexplained) || /\p{L}/u.test(outline(unexplained).rest)) return "is not from a catalogue";
  if (isGlued(text)) return "is glued together";
  if (holdsClause(text)) return "has a message as an argument";
  return undefined;
}
