/** The notation of an octal code: a digit for each amount from 0 up, whose bits are the ticks of the form. */

export const WHOLE = 1;
export const END = 2;
export const MIDDLE = 4;

/** The digits of a code, or none if it is not one. */
export const digitsOf = (code: string) => (/^[04]\.[0-7]+$/.test(code) ? [...code.replace(".", "")].map(Number) : []);

/** The code with one tick changed. */
export function toggled(code: string, amount: number, bit: number): string {
  const digits = digitsOf(code);
  const changed = Array.from(
    { length: Math.max(digits.length, amount + 1) },
    (_, at) => (digits[at] ?? 0) ^ (at === amount ? bit : 0),
  );
  return `${changed[0]}.${changed.slice(1).join("").replace(/0+$/, "") || 0}`;
}
