import { type Format, type Store, StoredValue } from "./store";

export const EDITION_KEY = "promising.calendar.v1";

export const EDITION_FORMAT: Format<string> = {
  // Any id is sound, since a later release may know more editions.
  isSound: (value) => typeof value === "string",
  merge: (here) => here,
};

/** The catalogue id of the calendar that the player owns. */
export const storedEdition = (store: Store): StoredValue<string> =>
  new StoredValue(store, EDITION_KEY, EDITION_FORMAT.isSound);
