import * as v from "valibot";
import { count, recordKind } from "./kind";
import type { Store } from "./store";

const placeSchema = v.object({ step: count, isWon: v.boolean() });

type Place = v.InferOutput<typeof placeSchema>;

const heightOf = ({ step, isWon }: Place) => 2 * step + Number(isWon);

/** By the toy's board, the step that was last on show. With a real toy, it may never get a move. */
export const CLIMBS = recordKind(
  "promising.climbs.v1",
  placeSchema,
  (brought, here) => heightOf(brought) > heightOf(here),
);

export const placeOn = (store: Store, card: string): Place | undefined =>
  store.slot(CLIMBS).read()?.[card];

export function notePlace(store: Store, card: string, place: Place): void {
  store.slot(CLIMBS).update((places) => ({ ...places, [card]: place }));
}
