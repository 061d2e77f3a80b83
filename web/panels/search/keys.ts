import type { RefObject } from "preact";
import { latinKey, lettersActive, type Shortcut, useKeyDown } from "../../ui/shortcuts";

const TAKES_KEYS = "select, input, textarea, .editor, .cm-editor";

/** Unlike the game's shortcuts, these work in the dialog that `owner` is in, and spare an editor. */
export function useKeys(owner: RefObject<Element | null>, shortcuts: Shortcut[]): void {
  useKeyDown((event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const [target] = event.composedPath();
    if (target instanceof Element && target.closest(TAKES_KEYS)) return;
    if (document.querySelector(":modal")?.contains(owner.current) === false) return;
    const key = latinKey(event).toLowerCase();
    const match = shortcuts.find(({ shortcut }) => shortcut?.toLowerCase() === key);
    if (!match || (key.length === 1 && !lettersActive.value)) return;
    event.preventDefault();
    if (!match.disabled) match.run();
  });
}
