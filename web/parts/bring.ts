/** The way from any screen to a picture's preview. */

import { signal } from "@preact/signals";
import type { Held } from "../storage/heldPicture";
import { goTo } from "../ui/back";
import { PICTURE_LINK } from "./links";
import { pictureSize } from "./measurePicture";

/** It outlives the preview, so that Back from the game finds the corrections. */
export const brought = signal<Held | null>(null);

export function bringPicture(file: Blob): void {
  brought.value = { id: Date.now(), file };
  if (location.hash !== PICTURE_LINK) goTo(PICTURE_LINK);
}

/** A file's type comes from its name, which may be missing or wrong. */
export async function isPicture(file: Blob): Promise<boolean> {
  return file.type.startsWith("image/") || (await pictureSize(file)) !== null;
}
