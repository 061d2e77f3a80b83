import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";

/** The keys of the play screen. Ctrl stands for Command too. */
export const KEYS = {
  hint: "H",
  ask: "A",
  check: "C",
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

function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A keyboard that types another script still has the Latin letters' places.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  return [...held, letter ?? key].filter(Boolean).join("+");
}

/** Hears every key, wherever the focus is. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => latest.current(event);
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
