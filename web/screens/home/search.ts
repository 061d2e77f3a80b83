/** Without case and accents. Korean syllables come apart, so one that is half typed matches too. */
const plain = (words: string) =>
  words.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("×", "x").toLowerCase();

/** Whether each word of the query is somewhere in the texts. */
export function matches(query: string, texts: string[]): boolean {
  const all = plain(texts.join(" "));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
