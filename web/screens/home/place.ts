/** Where the player was on each page. The play screen never scrolls, so the browser would forget. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useAsOrigin } from "../../ui/back";

interface Place {
  scrolledTo: number;
  swipedTo: Map<string | undefined, number>;
}

const places = new Map<string, Place>();

/** Kept for the way back from a puzzle that the search found. */
export const searched = signal("");

const shelves = () => [...document.querySelectorAll<HTMLElement>("[data-shelf]")];

/** What the page at this address opens leads back to it, and finds it as it was left. */
export function usePlace(link: string): void {
  useAsOrigin(link);
  useLayoutEffect(() => {
    const place = places.get(link);
    // The browser would scroll the page that is being left, before its place is noted.
    history.scrollRestoration = "manual";
    scrollTo(0, place?.scrolledTo ?? 0);
    for (const shelf of shelves()) shelf.scrollLeft = place?.swipedTo.get(shelf.dataset.shelf) ?? 0;
    return () => {
      const swipedTo = new Map(shelves().map((shelf) => [shelf.dataset.shelf, shelf.scrollLeft]));
      places.set(link, { scrolledTo: scrollY, swipedTo });
      history.scrollRestoration = "auto";
    };
  }, [link]);
}

export function forgetPlace(link: string): void {
  places.delete(link);
  searched.value = "";
}
