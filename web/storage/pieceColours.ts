/** The colours that an owner has given to pieces, to match a real toy. */
import { effect } from "@preact/signals";
import { isColour, type RememberColour, rememberedColours } from "../core/colours";
import { type Format, isRecordOf, type Store, StoredRecord } from "./store";

export const COLOURS_KEY = "promising.piece-colours.v1";

/** By the key of a piece, which `families/tiling/colours.ts` gives. */
export const COLOURS_FORMAT: Format<Record<string, string>> = {
  isSound: isRecordOf(isColour),
  merge: (here, brought) => ({ ...brought, ...here }),
};

let stored: StoredRecord<string> | undefined;

/** Shows this store's colours, and follows what a backup or another tab changes. */
export function followColours(store: Store): void {
  const record = new StoredRecord(store, COLOURS_KEY, isColour);
  const catchUp = () => {
    rememberedColours.value = record.read() ?? {};
  };
  stored = record;
  catchUp();
  effect(() => void (store.lastWritten.value.key === COLOURS_KEY && catchUp()));
  globalThis.addEventListener?.("storage", ({ key }) => key === COLOURS_KEY && catchUp());
}

export const rememberColour: RememberColour = (keys, colour) => {
  stored?.update((all) =>
    Object.fromEntries([
      ...Object.entries(all ?? {}).filter(([key]) => !keys.includes(key)),
      ...(colour ? keys.map((key) => [key, colour]) : []),
    ]),
  );
};
