/** The colours that an owner has given to pieces, to match a real toy. */
import { effect } from "@preact/signals";
import * as v from "valibot";
import { isColour, rememberedColours } from "../core/colours";
import { recordKind } from "./kind";
import type { Store } from "./store";

/** By the key of a piece, which `families/tiling/colours.ts` gives. */
export const PIECE_COLOURS = recordKind("promising.piece-colours.v1", v.custom<string>(isColour));

export function followColours(store: Store): void {
  effect(() => {
    rememberedColours.value = store.slot(PIECE_COLOURS).read() ?? {};
  });
}

/** With no colour, those pieces go back to their usual ones. */
export function rememberColour(store: Store, keys: string[], colour: string | null): void {
  store
    .slot(PIECE_COLOURS)
    .update((all) =>
      Object.fromEntries([
        ...Object.entries(all ?? {}).filter(([key]) => !keys.includes(key)),
        ...(colour ? keys.map((key) => [key, colour]) : []),
      ]),
    );
}
