let locale: string;
let numbers: Intl.NumberFormat;
let plurals: Record<Intl.PluralRuleType, Intl.PluralRules>;

/** Must be called before anything is formatted. */
export function setLocale(tag: string): void {
  locale = tag;
  // A comma in a heap's size would make it look like several heaps.
  numbers = new Intl.NumberFormat(tag, { useGrouping: false });
  plurals = { cardinal: new Intl.PluralRules(tag), ordinal: new Intl.PluralRules(tag, { type: "ordinal" }) };
}

export const pluralCategory = (count: number, type: Intl.PluralRuleType) => plurals[type].select(count);

export const formatNumber = (number: number) => numbers.format(number);

export const formatPercent = (share: number) => share.toLocaleString(locale, { style: "percent" });

export const formatDate = (time: string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(time).toLocaleDateString(locale, options);

export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions) =>
  new Intl.ListFormat(locale, options).format(items);

/** The language's word for "and". */
export const conjunction = () => formatList(["0", "0"]).replaceAll("0", "").trim();

/** Sets labels side by side, leaving out those that do not apply. Each must make sense alone. */
export const sideBySide = (...labels: (string | false | undefined)[]) => labels.filter(Boolean).join(" · ");
