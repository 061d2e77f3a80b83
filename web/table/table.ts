import type { Layout } from "../board/layout";
import type { Art } from "../board/Scene";
import type { Game } from "../core/game";
import type { Heat, Move, Puzzle, Subject } from "../generated/messages";
import type { Solver } from "../solver/client";
import type { ButtonProps } from "../ui/Button";
import type { Advice } from "./advice";
import type { Words } from "./describe";
import type { Landing } from "./finished";

/** A table is one way of playing: a board with its tray and tools. */
export interface TableProps<P extends Puzzle = Puzzle, M extends Move = Move> {
  game: Game<P, M>;
  art: Art;
  words: Words;
  layout: Layout;
  advice: Advice<M>;
  heat: Heat | null;
  /** The move just made, if that was the last thing to happen. */
  landing: Landing | null;
  /** Whether to cross out all that the moves rule out, where squares take crosses. */
  autoCross: boolean;
  /** Whether to dot the attacked squares, and to letter the regions, where there are any. */
  shows: { attacked: boolean; letters: boolean };
  /** They stand beside the table's own tools. */
  commonTools: ButtonProps[];
  /** On a phone, a hint or a win takes the room of the tools. */
  areToolsAway: boolean;
  /** Set if the player wants verdicts unasked. Otherwise its help would give them away. */
  solver: Solver | null;
  /** Set while the player is choosing something to ask about. */
  ask: ((about: Subject) => void) | null;
}
