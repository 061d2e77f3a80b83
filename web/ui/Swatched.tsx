import styles from "./swatched.module.css";

// Sentences are strings, so `regionName` puts a swatch between two private characters.
const SWATCH = /\ue000(#[0-9a-f]{6})([^\ue001]*)\ue001([^\s\ue000]{0,12})/iu;

/** A sentence, with a dab of colour wherever it names a region. */
export function Swatched({ children }: { children: string }) {
  // Between two runs of words come the pattern's groups: a colour, a name, and the next word.
  const parts = children.split(SWATCH);
  return (
    <>
      {parts.map((part, at) =>
        at % 4 === 1 ? (
          <span key={at} class={styles.dabbed}>
            <i
              class={styles.dab}
              role="img"
              aria-label={parts[at + 1]}
              aria-hidden={!parts[at + 1]}
              style={{ background: part }}
            />
            {parts[at + 2]}
          </span>
        ) : (
          at % 4 === 0 && part
        ),
      )}
    </>
  );
}
