import type { Layout } from "../../board/layout";
import type { Mark } from "../../board/Marks";
import type { Caption } from "../../board/tiles";
import type { Game } from "../../game/game";
import type { Move, Puzzle } from "../../generated/messages";

/** What the coach wants shown on the board. */
export interface Advice {
  move: Move | null;
  marks: Mark[];
}

/** A table is one way of playing: a board with its tray and tools. */
export interface TableProps<P extends Puzzle> {
  game: Game<P>;
  layout: Layout;
  advice: Advice;
  captions: Caption[];
}
