import { text } from "../text";
import { type Entry, useControl } from "../ui/budget";
import { Swatched } from "../ui/Swatched";
import styles from "./saying.module.css";
import type { Words } from "./sentences";

interface Guide {
  href: string;
  label: string;
}

interface Props extends Words {
  /** For `data-hint`. */
  hint?: string;
  /** The technique's. */
  name?: string;
  count?: string;
  /** Makes the count a button, which passes over the other frames. */
  skip?: Entry;
  prompt?: string;
  /** Makes the name a link to its page. */
  guide?: Guide;
}

function GuideLink({ href, label, children }: Guide & { children: string }) {
  useControl();
  return (
    <a href={href} aria-label={label} title={label}>
      {children}
    </a>
  );
}

function SkipButton({ count, ...skip }: Entry & { count: string }) {
  if (!useControl({ ...skip, need: "skip" })) return <>{count}</>;
  const label = text.spoken.facts([count, skip.label]);
  return (
    <button type="button" aria-label={label} title={skip.label} onClick={skip.run}>
      {count}
    </button>
  );
}

export function Saying({ hint, name, count, skip, said, shown, prompt, guide }: Props) {
  return (
    <>
      <p class={styles.saying} data-hint={hint}>
        {name && (
          <b>
            {guide ? <GuideLink {...guide}>{name}</GuideLink> : name}
            {count && "\u00a0"}
            {count && skip ? <SkipButton {...skip} count={count} /> : count}
          </b>
        )}{" "}
        <Swatched>{text.spoken.sentences(said)}</Swatched> {prompt && <small>{prompt}</small>}
      </p>
      <p class="spoken">{text.spoken.sentences(shown)}</p>
    </>
  );
}
