import type { ComponentChildren } from "preact";
import type { ButtonProps } from "../ui/Button";
import { Toolbar } from "../ui/Toolbar";
import type { TableProps } from "./table";
import styles from "./table.module.css";

interface Props {
  table: TableProps;
  tools: (ButtonProps | false)[];
  /** Keys that fill the row, and leave no room for the tools that every table has. */
  keys?: ComponentChildren;
}

/** The row of the player's tools: a table's own, and then those that every table has. */
export function TableTools({ table: { commonTools, areToolsAway }, tools, keys }: Props) {
  return (
    <Toolbar
      class={styles.tools}
      tools={[...tools, ...(keys ? [] : commonTools)].map(
        (tool) => tool && (areToolsAway ? { ...tool, need: "menu" } : tool),
      )}
    >
      {keys}
    </Toolbar>
  );
}
