/** Puts puzzles and moves into words, in whichever language `text` holds. */

import { inReadingOrder } from "../core/cells";
import { cellsOf } from "../core/moves";
import type {
  Cell,
  Fitting,
  Level,
  Move,
  Puzzle,
  Reason,
  Subject,
  Turns,
} from "../generated/messages";
import type { Grid } from "../grids/grid";
import { phaseOf } from "../grids/grid";
import { text } from "../text";
import type { Help } from "../text/en/dialogs";
import { KEYS } from "../ui/shortcuts";

export interface Controls {
  /** The name under which the settings note that the player knows them, and a first sentence. */
  lesson: [name: string, opening: string];
  /** Picks from the help's words, which load with its dialog. */
  steps(help: Help): string[];
  keys: [key: string, meaning: string][];
}

/** What a family says. It picks its sentences from `text`. */
export interface Words<P extends Puzzle = Puzzle, M extends Move = Move> {
  /** What sort of puzzle it is, as a title. */
  name(puzzle: P): string;
  rules(puzzle: P): string;
  /** How large it is. */
  size(puzzle: P): string;
  /** Replaces the general sentence on what a generated puzzle of this level takes. */
  level?(puzzle: P, level: Level): string | false;
  controls(puzzle: P): Controls;
  /** What is printed on a cell of the board. */
  label?(puzzle: P, cell: Cell): string | undefined;
  /** What a move puts on the board, without its place. */
  occupant(puzzle: P, move: M): string;
  /** Replaces `occupant` in the name of its cell. */
  inCell?(puzzle: P, move: M, cell: Cell): string;
  /** How a cell's region stands, for the cell's name. */
  region?(puzzle: P, cell: Cell, placed: M[]): string;
  /** Replaces the general name of what a sentence is about. */
  subject?(puzzle: P, subject: Subject): string | false;
  /** The last step of a hint, where there is more to say than a square. */
  advise?(move: M): string;
  /** What it takes to make a move with the real toy. */
  fitting?(puzzle: P, fitting: Fitting): string[];
  /** Replaces the general sentence for a verdict's reason. */
  reason?(puzzle: P, reason: Reason): string | false;
}

export type Fact = string | false | null | undefined;

export const listFacts = (facts: Fact[]): string =>
  text.spoken.facts(facts.filter((fact) => typeof fact === "string"));

export const toolKeys = (
  ...tools: Exclude<keyof typeof text.tools & keyof typeof KEYS, "shift">[]
) => tools.map((tool): [string, string] => [KEYS[tool], text.tools[tool]]);

/** How a tray of flat pieces is played. */
export function flatControls(turns: Turns): Omit<Controls, "lesson"> {
  const turning = { none: [], rotate: ["turn"], flip: ["turn", "flip"] } as const;
  const steps = (help: Help) => [...help.flat, ...(turns === "none" ? [] : [help.turning])];
  return { steps, keys: toolKeys("takeNext", ...turning[turns], "putBack") };
}

export const describePlace = (move: Move): string =>
  text.spoken.cells(inReadingOrder(cellsOf(move)));

export const describePhase = (grid: Grid, cell: Cell): Fact =>
  grid.period > 1 && text.spoken.pointing[phaseOf(grid, cell)];
