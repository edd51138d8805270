import { conjunction } from "../i18n/formats";
import { t } from "../i18n/messages";
import { badInput } from "../net/refusal";

/** Undoes what word processors and other keyboards make of digits, dashes, commas and spaces. */
function plain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[、，،]/g, ",")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"']|\.\s*$/gu, " ")
    .replace(/\p{L}+/gu, (word) => (word.toLowerCase() === conjunction() ? " " : word))
    .trim();
}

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

function readNumber(word: string): number {
  if (!/^\d+$/.test(word)) throw badInput(t("input.notWhole", { text: word }));
  if (/^0\d/.test(word)) throw badInput(t("input.leadingZero", { text: word }));
  const number = Number(word);
  if (!Number.isSafeInteger(number)) throw badInput(t("input.tooLarge", { text: word, most: Number.MAX_SAFE_INTEGER }));
  return number;
}
