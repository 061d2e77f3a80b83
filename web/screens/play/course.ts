import type { ComponentChildren } from "preact";
import type { Game } from "../../core/game";
import type { Advice } from "../../table/advice";
import type { ButtonProps } from "../../ui/Button";

/** What a guided board shows while no hint is open. */
export interface Guidance {
  advice: Advice;
  words: ComponentChildren;
  /** In the place of the verdict. */
  band?: ComponentChildren;
  /** Buttons, where a hint has its own. */
  bar?: ComponentChildren;
  /** What Hint does meanwhile, so that a guide needs no solver. */
  press?(): void;
}

/** What the play screen needs for a puzzle that is one of a sequence. */
export interface Course {
  /** Leads to the list of them all. */
  contents: ButtonProps;
  onward(): ButtonProps;
  /** For a win that ends a stretch of the sequence. */
  milestone(): string | null;
  guide?(game: Game): Guidance | null;
}
