import { signal } from "@preact/signals";

export type Route = { screen: "gallery" } | { screen: "play"; id: string } | { screen: "missing" };

export const GALLERY_LINK = "#/";

export const playLink = (id: string): string => `#/play/${id}`;

function parse(hash: string): Route {
  if (["", "#", GALLERY_LINK].includes(hash)) return { screen: "gallery" };
  const id = /^#\/play\/([^/]+)$/.exec(hash)?.[1];
  return id ? { screen: "play", id } : { screen: "missing" };
}

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});

/** For a variant of the open puzzle, which should not cost the Back button a step. */
export function switchTo(id: string): void {
  location.replace(playLink(id));
}
