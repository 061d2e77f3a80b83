import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { classes } from "../core/classes";
import { text } from "../text";
import { Button, type ButtonProps } from "./Button";
import { KEYS, useShortcuts } from "./shortcuts";

interface Props {
  class?: string;
  tools: (ButtonProps | false)[];
  children?: ComponentChildren;
}

/** A row of buttons, with their keys. */
export function Toolbar({ class: kind, tools, children }: Props) {
  const offered = tools.filter((tool) => tool !== false);
  useShortcuts(offered);
  return (
    <div class={classes("toolbar", kind)}>
      {children}
      {offered.map((tool) => (
        <Button key={tool.shortcut ?? tool.label} {...tool} />
      ))}
    </div>
  );
}

interface Undoable {
  canUndo: ReadonlySignal<boolean>;
  canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
}

export const historyTools = (history: Undoable): ButtonProps[] =>
  (["undo", "redo"] as const).map((name) => ({
    label: text.play[name],
    icon: name,
    look: "bare",
    shortcut: KEYS[name],
    disabled: !history[name === "undo" ? "canUndo" : "canRedo"].value,
    run: () => history[name](),
  }));
