/** The play screen never scrolls, so the browser forgets where in the gallery the player was. */

let scrolledTo = 0;
const swipedTo = new Map<string | undefined, number>();

const shelves = () => document.querySelectorAll<HTMLElement>("[data-shelf]");

/** Goes back to the place. The returned function notes it. */
export function keepPlace(): () => void {
  scrollTo(0, scrolledTo);
  for (const shelf of shelves()) shelf.scrollLeft = swipedTo.get(shelf.dataset.shelf) ?? 0;
  return () => {
    scrolledTo = scrollY;
    swipedTo.clear();
    for (const shelf of shelves()) swipedTo.set(shelf.dataset.shelf, shelf.scrollLeft);
  };
}
