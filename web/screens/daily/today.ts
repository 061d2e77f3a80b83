import { signal } from "@preact/signals";
import { localDay } from "../../catalog/daily";

/** The local date, kept up to date in a page that stays open. */
export const today = signal(localDay());

export function followTheDate(): void {
  const look = () => {
    today.value = localDay();
  };
  // One timer set for midnight would be wrong after sleep, or in another time zone.
  setInterval(look, 1000);
  for (const event of ["visibilitychange", "pageshow", "hashchange"]) addEventListener(event, look);
}
