import type { Layout } from "../../board/layout";
import type { Mark } from "../../board/Marks";
import type { Caption } from "../../board/tiles";
import type { Game } from "../../game/game";
import { cellKey } from "../../game/moves";
import type { Cell, Heat, Move, Puzzle, Subject } from "../../generated/messages";

/** What the coach wants shown on the board. */
export interface Advice {
  move: Move | null;
  marks: Mark[];
  /** A move that fails, and then those that it forces. */
  trial: Move[];
  /** Squares to cross out. */
  ruledOut: Cell[];
  /** What the coach's words name. */
  subjects: Subject[];
  /** The squares that the reason rests on, so that attacks on them should show. */
  evidence: Cell[];
}

/** A table is one way of playing: a board with its tray and tools. */
export interface TableProps<P extends Puzzle> {
  game: Game<P>;
  layout: Layout;
  advice: Advice;
  captions: Caption[];
  heat: Heat | null;
  /** Set while the player is choosing something to ask about. */
  ask: ((about: Subject) => void) | null;
}

export const askAboutCell = (ask: TableProps<Puzzle>["ask"]) =>
  ask && ((cell: Cell) => ask({ kind: "cell", name: cellKey(cell) }));
