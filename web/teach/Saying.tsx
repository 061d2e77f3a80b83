import { text } from "../text";
import { Swatched } from "../ui/Swatched";
import styles from "./saying.module.css";
import type { Words } from "./sentences";

interface Props extends Words {
  /** For `data-hint`. */
  hint?: string;
  /** The technique's. */
  name?: string;
  count?: string;
  prompt?: string;
}

export function Saying({ hint, name, count, said, shown, prompt }: Props) {
  return (
    <>
      <p class={styles.saying} data-hint={hint}>
        {name && <b>{[name, count].filter(Boolean).join("\u00a0")}</b>}{" "}
        <Swatched>{text.spoken.sentences(said)}</Swatched> {prompt && <small>{prompt}</small>}
      </p>
      <p class="spoken">{text.spoken.sentences(shown)}</p>
    </>
  );
}
