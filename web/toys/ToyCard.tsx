import type { ComponentChildren } from "preact";
import styles from "./toys.module.css";

interface Props {
  href: string;
  title: string;
  about?: string;
  isCurrent?: boolean;
  onClick?(event: MouseEvent): void;
  /** Its picture. */
  children: ComponentChildren;
}

export function ToyCard({ href, title, about, isCurrent, onClick, children }: Props) {
  return (
    <li>
      <a class={styles.toyCard} href={href} aria-current={isCurrent} onClick={onClick}>
        <div class={`fitted ${styles.toyPicture}`}>{children}</div>
        <h3>{title}</h3>
        {about && <p>{about}</p>}
      </a>
    </li>
  );
}
