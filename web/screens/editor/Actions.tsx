import { useLayoutEffect, useRef } from "preact/hooks";
import playStyles from "../../play/play.module.css";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button, type ButtonProps } from "../../ui/Button";
import type { Inspector } from "./inspector";
import type { Mending } from "./mending";

interface Props {
  inspector: Inspector;
  mending: Mending | null;
  /** Opens or closes the mending, where the puzzle can be mended. */
  toggleMending?(): void;
  play(): void;
}

const words = editor.mend;

function usualButtons({ inspector, toggleMending, play }: Props): ButtonProps[] {
  const isIdle = inspector.isPlayable.value && inspector.challenge.value?.done !== false;
  return [
    toggleMending
      ? { label: words.title, icon: "target", disabled: !isIdle, once: true, run: toggleMending }
      : {
          label: editor.challenge,
          icon: "target",
          disabled: !isIdle || !inspector.mayHaveRivals.value,
          run: () => inspector.makeChallenge(),
        },
    { label: editor.play, icon: "play", disabled: !inspector.isPlayable.value, run: play },
  ];
}

function mendButtons(mending: Mending, close: () => void): ButtonProps[] {
  const isMended = mending.changed.value !== null;
  return [
    isMended
      ? { label: words.done, icon: "check", once: true, run: close }
      : { label: text.close, icon: "close", once: true, run: close },
    mending.outcome.value.state === "searching"
      ? { label: words.cancel, once: true, run: () => mending.cancel() }
      : { label: isMended ? words.another : words.title, once: true, run: () => mending.search() },
  ];
}

/** The same two buttons serve while the draft is being mended, so that they keep the focus. */
export function Actions(props: Props) {
  const { mending, toggleMending } = props;
  const [side, main] =
    mending && toggleMending ? mendButtons(mending, toggleMending) : usualButtons(props);
  const row = useRef<HTMLDivElement>(null);
  // When a mending closes, the control that had the focus may go with it.
  useLayoutEffect(() => {
    if (mending) return () => row.current?.querySelector("button")?.focus();
  }, [mending]);
  return (
    <div ref={row} class={`toolbar ${playStyles.actions}`}>
      <Button {...side} />
      <Button {...main} look="primary" />
    </div>
  );
}
