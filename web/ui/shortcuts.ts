import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";

/** The keys of the play screen. Ctrl stands for Command too. */
export const KEYS = {
  hint: "H",
  skip: "Shift+H",
  ask: "A",
  check: "C",
  trial: "T",
  discard: "D",
  undo: "Ctrl+Z",
  redo: "Ctrl+Shift+Z",
  takeNext: "N",
  turn: "R",
  flip: "F",
  putBack: "Backspace",
  letGo: "Escape",
  nextWay: "R",
  previousWay: "Shift+R",
  place: "P",
  zoom: "Z",
  queen: "Q",
  cross: "X",
  notes: "N",
  shift: ["Shift+ArrowUp", "Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowLeft"],
};

export const keyName = (shortcut: string): string =>
  shortcut.replace(/\w+/g, (key) => text.keyNames[key] ?? key);

/** Speech input can press letters by accident, so the player may turn their shortcuts off. */
export const lettersActive = signal(true);

export interface Shortcut {
  shortcut?: string;
  disabled?: boolean;
  run(): void;
}

/** The key, with a letter always in Latin. A keyboard for another script still has their places. */
export function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  const place = /^Key(.)$/.exec(code)?.[1];
  if (!place || /^[a-z]$/i.test(key)) return key;
  return shiftKey ? place : place.toLowerCase();
}

function nameOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  const key = latinKey(event).replace(/^[a-z]$/, (letter) => letter.toUpperCase());
  return [...held, key].filter(Boolean).join("+");
}

/** An input method, as for Korean, is using the key. Safari tells so only by the key code. */
function isComposing(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const isInText = target instanceof Element && target.matches(":read-write");
  return event.isComposing || (event.keyCode === 229 && isInText);
}

/** The Escape that ends a composition must not also close a dialog, or empty a search field. */
export function guardCompositions(): void {
  // A Korean input method ends its syllable, and then hands on the same press as a plain Escape.
  let isEnding = false;
  function onKeyDown(event: KeyboardEvent) {
    const isEscape = event.key === "Escape" || event.code === "Escape";
    isEnding = isEscape && (isEnding || isComposing(event));
    if (!isEnding) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", () => (isEnding = false), true);
}

/** Hears every key, wherever the focus is, unless an input method is using it. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => isComposing(event) || latest.current(event);
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  useKeyDown((event) => {
    // Focus can fall out of an open dialog, when the button that had it goes away.
    if (event.target instanceof HTMLSelectElement || document.querySelector(":modal")) return;
    const match = shortcuts.find(({ shortcut }) => shortcut === nameOf(event));
    if (!match || match.disabled) return;
    if (!lettersActive.value && /^(Shift\+)?.$/.test(nameOf(event))) return;
    event.preventDefault();
    match.run();
  });
}
