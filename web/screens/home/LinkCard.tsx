import type { ComponentChildren } from "preact";
import { classes } from "../../core/classes";
import type { SeriesName } from "../../generated/messages";
import { tintOf } from "../../parts/tint";
import { Icon, type IconName } from "../../ui/Icon";
import styles from "./link-card.module.css";

interface Props {
  href: string;
  title: string;
  about: string;
  icon: IconName;
  /** The series whose colour it takes. */
  series?: SeriesName;
  onClick?(): void;
}

export function LinkCard({ href, title, about, icon, series, onClick }: Props) {
  return (
    <a class="card" style={series && tintOf(series)} href={href} onClick={onClick}>
      <Icon name={icon} />
      <b>{title}</b>
      <small>{about}</small>
    </a>
  );
}

/** On a phone, `wide` ones take a row each. */
export function LinkCards({ wide, children }: { wide?: boolean; children: ComponentChildren }) {
  return <div class={classes(styles.linkCards, wide && styles.wide)}>{children}</div>;
}
