let locale: string;
let rightToLeft: boolean;
let numbers: Intl.NumberFormat;
let plurals: Record<Intl.PluralRuleType, Intl.PluralRules>;

/** Must be called before anything is formatted. */
export function setLocale(tag: string, direction?: "ltr" | "rtl"): void {
  // Every language has the digits that are on the board and in a move.
  locale = `${tag}-u-nu-latn`;
  rightToLeft = direction === "rtl";
  // A comma in a heap's size would make it look like several heaps.
  numbers = new Intl.NumberFormat(locale, { useGrouping: false });
  plurals = { cardinal: new Intl.PluralRules(tag), ordinal: new Intl.PluralRules(tag, { type: "ordinal" }) };
}

/** The blocks of Unicode for Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Sets text apart wherever two directions of writing may meet. Otherwise a name would reorder the words around it, and
 * a sentence from right to left would turn a start such as 3-5-7 round.
 */
export const isolated = (text: string) =>
  text && (rightToLeft || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;

export const pluralCategory = (count: number, type: Intl.PluralRuleType) => plurals[type].select(count);

export const formatNumber = (number: number) => numbers.format(number);

export const formatPercent = (share: number) => share.toLocaleString(locale, { style: "percent" });

export const formatDate = (time: string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(time).toLocaleDateString(locale, options);

export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions) =>
  new Intl.ListFormat(locale, options).format(items);

/** Sets labels side by side, leaving out those that do not apply. Each must make sense alone. */
export const sideBySide = (...labels: (string | false | undefined)[]) =>
  labels.flatMap((label) => (label ? isolated(label) : [])).join(" · ");
