import type { ComponentChildren } from "preact";
import type { LinkFault } from "../storage/links";
import { text } from "../text";
import { useTitle } from "../ui/hooks";
import { PUZZLES_LINK } from "./links";
import styles from "./missing.module.css";

interface Props {
  title?: string;
  body?: string;
  /** A better way on than the list of puzzles. */
  children?: ComponentChildren;
}

/** The screen for an address that opens nothing. */
export function Missing({ title = text.missing.title, body = text.missing.body, children }: Props) {
  useTitle(text.pageTitle(title));
  return (
    <main class={styles.missing}>
      <h1>{title}</h1>
      <p role="alert">{body}</p>
      {children}
      <a class={children ? "button" : "button primary"} href={PUZZLES_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

export function BrokenLink({ fault }: { fault: LinkFault }) {
  const [title, body] = text.linkFaults[fault];
  return <Missing title={title} body={body} />;
}
