import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";
import { plainDigits } from "./digits";

/** Undoes what word processors and other keyboards make of digits, dashes, commas and spaces. */
function plain(text: string): string {
  return plainDigits(text)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[、，،؛]/g, ",")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"']|\.\s*$/gu, " ")
    .replace(/\p{L}+/gu, (word) => (word.toLowerCase() === t("input.and") ? " " : word))
    .trim();
}

const MOST_SPELT = 10;
const NEGATIVE = /(?:^|[,;]\s*|\s)-\d+/;
const THOUSANDS = /(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d]|,\d)/;

/**
 * Reads whole numbers as people list them: "3 5 7", "3, 5 and 7", "(3;5;7)", "3–5–7".
 * Throws a refusal rather than guess at what could be read in two ways.
 */
export function readNumbers(text: string): number[] {
  const list = plain(text);
  const [negative] = NEGATIVE.exec(list) ?? [];
  if (negative) throw badInput(t("input.negative", { text: negative.replace(/^[,;\s]+/, "") }));

  const [grouped] = THOUSANDS.exec(list) ?? [];
  if (grouped && (grouped !== list || grouped.includes(",0"))) {
    throw badInput(t("input.grouped", { text: grouped }));
  }
  return (list.match(/[^\s,;-]+/g) ?? []).map(readNumber);
}

/** Reads the set of a subtraction game, where "1-3" could also mean 1, 2 and 3. */
export function readAmounts(text: string): number[] {
  const amounts = readNumbers(text);
  for (const [run] of plain(text).matchAll(/\d+(?:\s*-\s*\d+)+/g)) {
    const [first = 0, last = 0, third] = run.split("-").map(Number);
    if (third !== undefined || last - first < 2) continue;
    const between =
      last - first > MOST_SPELT ? [first + 1, "…"] : Array.from({ length: last - first - 1 }, (_, n) => first + n + 1);
    throw badInput(t("input.range", { text: run, ends: `${first},${last}`, all: [first, ...between, last].join() }));
  }
  return amounts;
}

/** Reads a list of codes and names of games. Books write 0.137 as ".137" or "·137", and much of the world as "0,137". */
export function readCodes(text: string): string[] {
  const codes =
    plain(text.replace(/[·⋅•]/g, "."))
      .toLowerCase()
      .match(/[04],\d+(?![\d.])|[^\s,;+&]+/g) ?? [];
  return codes.map((code) => code.replace(",", ".").replace(/^\./, "0."));
}

export const readCode = (text: string) => readCodes(text).join(" ");

function readNumber(word: string): number {
  if (!/^\d+$/.test(word)) throw badInput(t("input.notWhole", { text: word }));
  if (/^0\d/.test(word)) throw badInput(t("input.leadingZero", { text: word }));
  const number = Number(word);
  if (!Number.isSafeInteger(number)) throw badInput(t("input.tooLarge", { text: word, most: Number.MAX_SAFE_INTEGER }));
  return number;
}
