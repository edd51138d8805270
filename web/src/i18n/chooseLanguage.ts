const ENGLISH = "en";
export const PSEUDO = "en-XA";

/** The first wanted language that is offered, as it is or in a wider form: es-MX is Spanish. Failing that, English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  if (wanted[0] === PSEUDO) return PSEUDO;
  const narrowestFirst = offered.filter((language) => language !== PSEUDO).sort((a, b) => b.length - a.length);
  const covering = (tag: string) =>
    narrowestFirst.find((language) => `${tag}-`.toLowerCase().startsWith(`${language}-`.toLowerCase()));
  return wanted.map(covering).find(Boolean) ?? ENGLISH;
}
