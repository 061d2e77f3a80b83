import { Button, type ButtonProps } from "./Button";
import styles from "./menu.module.css";

/** A dialog's list of buttons, each of which closes it. */
export function Menu({ tools }: { tools: ButtonProps[] }) {
  return (
    // Closing first gives the focus back to the dialog's button, for the next dialog to keep.
    <div
      class={styles.menu}
      onClickCapture={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
    >
      {tools.map((tool) => (
        <Button key={tool.label} {...tool} look="plain" />
      ))}
    </div>
  );
}
