/** By their places in the cascade, so that it is the same in whatever order the pages are visited. */
const sheets: CSSStyleSheet[] = [];

/** Puts style sheets into force at once. The Content-Security-Policy would forbid a style element. */
export function addSheets(texts: Record<number, string>): void {
  for (const [place, text] of Object.entries(texts)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    sheets[Number(place)] = sheet;
  }
  document.adoptedStyleSheets = Object.values(sheets);
}
