const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Writes the digits of any script as 0 to 9. Unicode has them in runs of ten, from zero up. */
export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let first = code;
    while (isDigit(first - 1)) first--;
    return String((code - first) % 10);
  });
}
