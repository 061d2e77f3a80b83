/** A short name for a text. Stored keys hold it, so it may never change. */
export function digest(text: string): string {
  const [high, low] = [0x01000193, 0x5bd1e995].map((factor) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at += 1)
      hash = Math.imul(hash ^ text.charCodeAt(at), factor);
    return (hash >>> 0).toString(36);
  });
  return `${high}-${low}`;
}
