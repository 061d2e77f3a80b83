import * as v from "valibot";

export const KEY_PREFIX = "promising.";

/** A pattern is a key. If it ends in a dot or a slash, it stands for all the keys that begin so. */
export const isPrefix = (pattern: string): boolean =>
  pattern.endsWith(".") || pattern.endsWith("/");

export const fits = (key: string, pattern: string): boolean =>
  isPrefix(pattern) ? key.startsWith(pattern) : key === pattern;

export function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/** One kind of stored value. A new format takes a new key, so no version overwrites another's. */
export interface Kind<T> {
  /** If it ends in a dot, there are many such values, and each adds its name. */
  key: string;
  schema: v.GenericSchema<T>;
  /** Of two values for one key, one that loses nothing, if there is one. Both may have grown out of a `base`. */
  merge(here: T, brought: T, base?: T): T | null;
  /** The sound part of a damaged value, if it has parts. */
  salvage?(damaged: unknown): T | null;
  /** The player has put work into it, so the browser is asked to keep it. */
  isWork?: boolean;
  /** They pile up with play, so they move to the archive, and must be recalled before they are read. */
  isArchived?: boolean;
}

const isPlainObject = (value: unknown): value is object => value?.constructor === Object;

/** Named entries under one key. One damaged entry costs none of the others. */
export function recordKind<T>(
  key: string,
  entry: v.GenericSchema<T>,
  isBetter: (brought: T, here: T) => boolean = () => false,
): Kind<Record<string, T>> {
  const isEntry = (value: unknown) => v.is(entry, value);
  return {
    key,
    schema: v.custom((value) => isPlainObject(value) && Object.values(value).every(isEntry)),
    merge(here, brought, base = {}) {
      const isUntouched = (name: string) =>
        JSON.stringify(here[name]) === JSON.stringify(base[name]);
      const news = Object.entries(brought).filter(
        ([name, value]) =>
          !Object.hasOwn(here, name) || isUntouched(name) || isBetter(value, here[name]),
      );
      return { ...here, ...Object.fromEntries(news) };
    },
    salvage: (damaged) =>
      isPlainObject(damaged)
        ? Object.fromEntries(Object.entries(damaged).filter(([, value]) => isEntry(value)))
        : null,
  };
}

/** One choice out of many. Any is sound, since a later release may know more. */
export const choiceKind = (key: string): Kind<string> => ({
  key,
  schema: v.string(),
  merge: (here) => here,
});

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
