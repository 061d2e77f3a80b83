/** A lesson's settings and its step, which are the query of its address. */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { renameTo } from "../../ui/back";

export type Settings = Record<string, string | undefined>;

export const settings = signal<Settings>({});

export function readSettings(query = ""): void {
  settings.value = Object.fromEntries(new URLSearchParams(query));
}

/** The open lesson's link, with just these settings. */
export function linkWith(all: Settings): string {
  const pairs = Object.entries(all).filter((pair): pair is [string, string] => !!pair[1]);
  return [location.hash.split("?")[0], `${new URLSearchParams(pairs)}`].filter(Boolean).join("?");
}

/** A setting with no value leaves the address. */
export function changeSettings(changes: Settings): void {
  settings.value = { ...settings.value, ...changes };
  renameTo(linkWith(settings.value));
}

export const isEmbedded = (): boolean => settings.value.embed === "1";

/**
 * One of `options`, of which the first is the default. Unless it is `addressed`, it lasts only as
 * long as its view. Choosing it also takes the settings in `resets` out of the address.
 */
export function useSetting<T extends string>(
  key: string,
  options: readonly T[],
  addressed = false,
  resets: Settings = { step: undefined },
): [T, (option: T) => void] {
  const [own, setOwn] = useState<string>();
  const wanted = addressed ? settings.value[key] : own;
  const write = (option: T) =>
    changeSettings({ ...resets, [key]: option === options[0] ? undefined : option });
  return [options.find((option) => option === wanted) ?? options[0], addressed ? write : setOwn];
}
