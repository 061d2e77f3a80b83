import { type CatalogPuzzle, nextCard } from "../catalog/catalog";
import { playLink } from "../parts/links";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { goTo } from "../ui/back";
import type { Round } from "./mode";

/** The link is worked out at the press. */
export const nextPuzzle = (link: () => string): ButtonProps => ({
  label: text.play.next,
  icon: "right",
  run: () => goTo(link()),
});

export const nextInCollection = ({ services }: Round, after?: CatalogPuzzle): ButtonProps =>
  nextPuzzle(() => playLink(nextCard(services.progress.solved.value, after)));
