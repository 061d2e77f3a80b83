import { type Entry, useControl } from "./budget";
import { Icon } from "./Icon";
import { ignoreSecondTap } from "./secondTap";
import { keyName } from "./shortcuts";

export interface ButtonProps extends Entry {
  /** Smaller words below the label. They describe the button, and are no part of its name. */
  caption?: string;
  /** `bare` shows only the icon; `roomy` adds the label where the screen is wide. */
  look?: "plain" | "primary" | "bare" | "roomy";
  shortcut?: string;
  /** A second tap would land on something else, or would undo the first. */
  once?: boolean;
}

export function Button(props: ButtonProps) {
  const { label, caption, icon, look = "plain", disabled, pressed, shortcut, once, run } = props;
  if (!useControl(props)) return null;
  function press() {
    if (once) ignoreSecondTap();
    run();
  }
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={shortcut ? `${label} (${keyName(shortcut)})` : label}
      aria-label={label}
      aria-description={caption}
      aria-pressed={pressed}
      // Unlike `disabled`, this keeps the focus when the last undo is used up.
      aria-disabled={disabled}
      onClick={() => disabled || press()}
    >
      {icon && <Icon name={icon} />}
      {look !== "bare" && (
        <span>
          {label}
          {caption && <small data-caption={caption} />}
        </span>
      )}
    </button>
  );
}
