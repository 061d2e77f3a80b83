import { text } from "../text";
import { useControl } from "../ui/budget";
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

export function Saying({ hint, name, count, said, shown, prompt, guide }: Props) {
  return (
    <>
      <p class={styles.saying} data-hint={hint}>
        {name && (
          <b>
            {guide ? <GuideLink {...guide}>{name}</GuideLink> : name}
            {count && `\u00a0${count}`}
          </b>
        )}{" "}
        <Swatched>{text.spoken.sentences(said)}</Swatched> {prompt && <small>{prompt}</small>}
      </p>
      <p class="spoken">{text.spoken.sentences(shown)}</p>
    </>
  );
}
