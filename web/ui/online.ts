import { signal } from "@preact/signals";

/** Whatever failed to download can try again when this changes. */
export const isOnline = signal(true);

for (const type of ["online", "offline"]) {
  globalThis.addEventListener?.(type, () => {
    isOnline.value = navigator.onLine;
  });
}
