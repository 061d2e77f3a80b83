import type { ComponentChildren } from "preact";
import { isDark } from "../board/colourNames";
import styles from "./swatch.module.css";

interface Props {
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  colour?: string;
  /** Shown in a corner. The label says it too. */
  caption?: string;
  run(): void;
  children: ComponentChildren;
}

/** A button that is a picture: a brush, a piece or a label. */
export function Swatch({ label, pressed, disabled, colour, caption, run, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${styles.swatch}`}
      data-coloured={colour ? "" : undefined}
      style={{ background: colour, color: colour && isDark(colour) ? "#fff" : undefined }}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || run()}
    >
      {children}
      {caption && <small>{caption}</small>}
    </button>
  );
}
