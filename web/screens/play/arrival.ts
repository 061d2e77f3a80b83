import type { DialogName } from "./Header";

let wanted: { link: string; dialog: DialogName } | null = null;

/** The puzzle at this link will open with a dialog, once. */
export function arriveWith(dialog: DialogName, link: string): void {
  wanted = { link, dialog };
}

export function takeArrival(): DialogName | null {
  const dialog = wanted?.link === location.hash ? wanted.dialog : null;
  wanted = null;
  return dialog;
}
