import type { ButtonProps } from "../ui/Button";
import { Toolbar } from "../ui/Toolbar";
import type { TableProps } from "./table";
import styles from "./table.module.css";

interface Props {
  table: TableProps;
  tools: (ButtonProps | false)[];
}

/** The row of the player's tools: a table's own, and then those that every table has. */
export function TableTools({ table: { commonTools, areToolsAway }, tools }: Props) {
  return (
    <Toolbar
      class={styles.tools}
      tools={[...tools, ...commonTools].map(
        (tool) => tool && (areToolsAway ? { ...tool, need: "menu" } : tool),
      )}
    />
  );
}
