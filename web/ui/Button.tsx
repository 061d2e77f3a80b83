import { Icon, type IconName } from "./Icon";
import { ignoreSecondTap } from "./secondTap";
import { keyName } from "./shortcuts";

export interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `bare` shows only the icon; `roomy` adds the label where the screen is wide. */
  look?: "plain" | "primary" | "bare" | "roomy";
  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
  /** A second tap would land on something else, or would undo the first. */
  once?: boolean;
  run(): void;
}

export function Button(props: ButtonProps) {
  const { label, icon, look = "plain", disabled, pressed, shortcut, once, run } = props;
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
      aria-pressed={pressed}
      // Unlike `disabled`, this keeps the focus when the last undo is used up.
      aria-disabled={disabled}
      onClick={() => disabled || press()}
    >
      {icon && <Icon name={icon} />}
      {look !== "bare" && <span>{label}</span>}
    </button>
  );
}
