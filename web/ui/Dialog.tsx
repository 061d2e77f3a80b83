import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./Button";
import { useClosedByBack } from "./back";
import { countDialog } from "./openDialogs";
import { ignoreSecondTap } from "./secondTap";

interface Props {
  title: string;
  /** It has controls where the one that opened it may have been. */
  ignoresSecondTap?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** For a `dialog` element, which opens at once, and which Back closes. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(countDialog, []);
  useClosedByBack(() => dialog.current?.close());
  return dialog;
}

export function Dialog({ title, ignoresSecondTap, onClose, children }: Props) {
  const dialog = useModal();
  const titleId = useId();
  useLayoutEffect(() => void (ignoresSecondTap && ignoreSecondTap()), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button label={text.close} icon="close" look="bare" run={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
