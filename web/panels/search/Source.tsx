import { useMemo } from "preact/hooks";
import type { TextbookSearch } from "../../generated/messages";
import { learn } from "../../text/learn";
import { testsOf, textbook } from "./searches";
import styles from "./source.module.css";

// Splitting on this leaves strings and keywords at the odd places.
const TOKEN = /("[^"]+"|\b(?:def|if|else|for|in|is|not|and|or|return|True|False|None)\b)/;

const coloured = (line: string) =>
  line.split(TOKEN).map((part, at) => {
    const kind = part.startsWith('"') ? styles.string : styles.keyword;
    return at % 2 ? <span class={kind}>{part}</span> : part;
  });

const linesOf = (source: string) => source.trimEnd().split("\n").map(coloured);

const ROUTINE = linesOf(textbook.source);

/** The Python that is running: the routine, with the line where it stands, and its test. */
export function Source({ search, line }: { search: TextbookSearch; line?: number }) {
  const test = useMemo(() => {
    const sources = testsOf(search).map((name) => textbook.tests[name]);
    return sources.length > 0 && linesOf(sources.join("\n"));
  }, [search]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class={`${styles.source} panel`} aria-label={learn.source.title} tabIndex={0}>
      <ol>
        {ROUTINE.map((parts, index) => (
          <li key={index} aria-current={index + 1 === line ? "step" : undefined}>
            {parts}
          </li>
        ))}
      </ol>
      {test && (
        <>
          <h2>{learn.source.test}</h2>
          <ol>
            {test.map((parts, index) => (
              <li key={index}>{parts}</li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
