import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { copyText } from "../ui/clipboard";

interface Props {
  label: string;
  action: string;
  value: string;
  look?: "primary";
  /** If copying is refused, the text is left selected, to be copied by hand. */
  onCopy(isCopied: boolean): void;
  /** Further buttons, which may fall back on copying. */
  children?(copy: () => Promise<void>): ComponentChildren;
}

/** A line of text, and the button that copies it. They belong in a `.link-box`. */
export function CopyField({ label, action, value, look, onCopy, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    const isCopied = await copyText(value);
    if (!isCopied) field.current?.select();
    onCopy(isCopied);
  }
  return (
    <>
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button label={action} icon="copy" look={look} disabled={!value} run={copy} />
      {children?.(copy)}
    </>
  );
}
