/** Without case and accents. Korean syllables come apart, so one that is half typed matches too. */
const plain = (words: string) =>
  words.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("×", "x").toLowerCase();

const wordsIn = (words: string) =>
  plain(words.replace(/[®™©]/g, "")).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each word of the query is somewhere in the texts. */
export function matches(query: string, texts: string[]): boolean {
  const all = plain(texts.join(" "));
  const words = wordsIn(query);
  // Words may be parts of compounds, but a very short one would be found in anything.
  const has = (word: string) =>
    /^[a-z]{1,3}$/.test(word) ? new RegExp(`(?<![a-z])${word}`).test(all) : all.includes(word);
  return words.length > 0 ? words.every(has) : query.trim() === "";
}

/** However it is spaced, and even with a number after it, as in "Lonpos 101". */
export function namesBrand(query: string, brands: string[]): boolean {
  const typed = wordsIn(query).join("").replace(/\d+$/, "");
  const names = brands.map((brand) => wordsIn(brand).join(""));
  return typed !== "" && names.some((name) => name.startsWith(typed));
}
