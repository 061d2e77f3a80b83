import { signal } from "@preact/signals";
import { graceDay, localDay } from "../catalog/daily";

/** The local date, kept up to date in a page that stays open. */
export const today = signal(localDay());

/** Yesterday in the small hours, and otherwise today. */
export const lastChance = signal(graceDay());

export function followTheDate(): void {
  const look = () => {
    today.value = localDay();
    lastChance.value = graceDay();
  };
  // One timer set for midnight would be wrong after sleep, or in another time zone.
  setInterval(look, 1000);
  for (const event of ["visibilitychange", "pageshow", "hashchange"]) addEventListener(event, look);
}
