import { signal } from "@preact/signals";

/** How many dialogs are open. While one is, the page beneath is inert, for keys and screen readers too. */
export const openDialogs = signal(0);

/** Counts one until the returned function is called. */
export function countDialog(): () => void {
  openDialogs.value = openDialogs.peek() + 1;
  return () => {
    openDialogs.value = openDialogs.peek() - 1;
  };
}
