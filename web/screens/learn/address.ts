/** A lesson's settings and its step, which are the query of its address. */
import { signal } from "@preact/signals";
import { renameTo } from "../../ui/back";

type Settings = Record<string, string | undefined>;

const inAddress = (): Settings =>
  Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));

export const settings = signal(inAddress());

addEventListener("hashchange", () => {
  settings.value = inAddress();
});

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
