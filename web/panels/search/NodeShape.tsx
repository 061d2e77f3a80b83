import { classes } from "../../core/classes";
import type { TreeNode } from "./tree";
import styles from "./tree.module.css";

export type NodeLook = TreeNode["state"] | "doomed" | "wrong";

export function lookOf({ state, doomed }: TreeNode): NodeLook {
  if (!doomed) return state;
  // Only a student's test can take a doomed node for a solution.
  return state === "solution" ? "wrong" : "doomed";
}

const STAR = "M0-20 6.5-9 19-6.2 10.5 3.4 11.8 16.2 0 11-11.8 16.2-10.5 3.4-19-6.2-6.5-9z";

/** Each look has a shape or a line of its own, besides its colour. */
export function NodeShape({ look }: { look: NodeLook }) {
  if (look === "solution") return <path class={`${styles.shape} ${styles.solution}`} d={STAR} />;
  if (look === "wrong")
    return (
      <rect class={`${styles.shape} ${styles.wrong}`} x="-12" y="-12" width="24" height="24" />
    );
  if (look === "pruned")
    return <path class={`${styles.shape} ${styles.pruned}`} d="M-4.5-4.5l9 9m0-9-9 9" />;
  const line = look === "doomed" ? styles.doomed : look === "trying" && styles.trying;
  return <circle class={classes(styles.shape, line)} r="14" />;
}
