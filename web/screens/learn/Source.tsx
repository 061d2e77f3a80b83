import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TextbookSearch } from "../../generated/messages";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";
import { starsIn, textbook } from "./searches";

// Splitting on this leaves strings and keywords at the odd places.
const TOKEN = /("[^"]+"|\b(?:def|if|else|for|in|is|not|and|or|return|yield|from|None)\b)/;

const coloured = (line: string) =>
  line.split(TOKEN).map((part, at) => {
    const kind = part.startsWith('"') ? "tok-string" : "tok-keyword";
    return at % 2 ? <span class={kind}>{part}</span> : part;
  });

/** The Python that is running, with the line where it stands. */
export function Source({ search, line }: { search: TextbookSearch; line?: number }) {
  const [tab, setTab] = useState<"search" | "test">("search");
  const list = useRef<HTMLOListElement>(null);
  const family = search.kind === "position" ? search.position.puzzle.kind : search.kind;
  const test = "code" in search ? search.code : textbook.tests[starsIn(search) ? "stars" : family];
  const source = tab === "search" ? textbook.source : test;
  const lines = useMemo(() => source.trimEnd().split("\n").map(coloured), [source]);

  // Not scrollIntoView, which would move the page too.
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const row = box.querySelector<HTMLElement>("[aria-current]");
    const end = tab === "search" ? box.scrollHeight : 0;
    box.scrollTop = row ? Math.min(end, row.offsetTop - 4) : end;
  }, [line, tab]);

  return (
    <section class="source panel" aria-label={learn.source.title}>
      <div class="panel-tools">
        {(["search", "test"] as const).map((each) => (
          <Button
            key={each}
            label={learn.source[each]}
            pressed={tab === each}
            run={() => setTab(each)}
          />
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol ref={list} tabIndex={0}>
        {lines.map((parts, index) => (
          <li
            key={index}
            aria-current={tab === "search" && index + 1 === line ? "step" : undefined}
          >
            {parts}
          </li>
        ))}
      </ol>
    </section>
  );
}
