/** Users' names on the board: words, numbers or emoji, of any length. */

const SYMBOL = /\p{RI}\p{RI}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;
const WIDE = /[\p{Extended_Pictographic}\p{RI}\p{sc=Han}\p{sc=Hangul}]|\u20e3/u;
const MOST_SYMBOLS = 10;

/** The name, cut short if it must be, and a type size of at most `size` that fits `width`. */
export function fitName(name: string, size: number, width: number) {
  const all = name.match(SYMBOL) ?? [];
  const symbols = all.length > MOST_SYMBOLS ? [...all.slice(0, MOST_SYMBOLS - 1), "…"] : all;
  const ems = symbols.reduce((sum, symbol) => sum + (WIDE.test(symbol) ? 1.25 : 0.62), 0);
  return { shown: symbols.join(""), size: Math.min(size, width / ems) };
}
