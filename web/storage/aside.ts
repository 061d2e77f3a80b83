/** What can't be read is set aside, and taken back by the first release that can read it. */
import * as v from "valibot";
import { KEY_PREFIX, type Kind, parsed } from "./kind";
import { ASIDE_PREFIX, type Store } from "./store";

/** The key that it was set aside from. */
export const homeOf = (aside: string): string =>
  KEY_PREFIX + aside.slice(aside.indexOf(".", ASIDE_PREFIX.length) + 1);

/** Merges what was set aside from a name into its value, if it is sound. It goes `elsewhere` if they can't be merged. */
export function takeBack<T>(
  store: Store,
  kind: Kind<T>,
  name: string,
  elsewhere?: (value: T) => string,
): void {
  const slot = store.slot(kind, name);
  for (const aside of store.keys(ASIDE_PREFIX).filter((each) => homeOf(each) === slot.key)) {
    const value = parsed(store.get(aside));
    if (!v.is(kind.schema, value)) continue;
    const here = slot.read();
    const merged = here === null ? value : kind.merge(here, value);
    if (merged) slot.write(merged);
    const key = merged ? slot.key : elsewhere?.(value);
    if (key && !store.unsaved.peek().has(key)) store.remove(aside);
  }
}
