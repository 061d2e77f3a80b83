import { Icon } from "../ui/Icon";
import styles from "./problem.module.css";

export function Problem({ children }: { children: string }) {
  return (
    <p class={styles.problem} role="alert">
      <Icon name="alert" /> <span>{children}</span>
    </p>
  );
}
