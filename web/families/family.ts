import type { ComponentChildren } from "preact";
import type { Box } from "../board/layout";
import type { Mark } from "../board/Marks";
import type { Art } from "../board/Scene";
import type { LinkForm } from "../core/linkForm";
import type { Note } from "../core/notes";
import type { Clash, Rules } from "../core/rules";
import type { Schema } from "../core/schema";
import type { Corrector } from "../desk/corrector";
import type { Desk } from "../desk/desk";
import type {
  Cell,
  Deduction,
  Move,
  Position,
  Puzzle,
  Rule,
  SeriesName,
} from "../generated/messages";
import type { Advice } from "../table/advice";
import type { Words } from "../table/describe";
import type { NoteLooks } from "../table/notes";
import type { Pieces } from "../table/pieces";
import type { TableProps } from "../table/table";
import type { teaching } from "../text/en/teaching";
import type { Noun, RegionLook } from "../text/formats";

/** A piece to cut out of a worksheet, in the units of the board. */
export interface CutOut {
  key: string;
  box: Box;
  art: ComponentChildren;
}

/** One family's part of a printed page. */
export interface Worksheet<P = Puzzle, M = Move> {
  /** In millimetres. */
  largestCell: number;
  /** For rules that read differently on paper. */
  rules?(puzzle: P): string | false;
  /** What each piece is called on paper, by its name. */
  letters?(puzzle: P): Record<string, string>;
  cutOuts?(puzzle: P, given: M[]): CutOut[];
  /** A further section, for pieces that can't be cut out. */
  Extra?(props: { puzzle: P; given: M[] }): ComponentChildren;
}

/** How the textbook's search is drawn. */
export interface SearchView<P = Puzzle, M = Move> {
  /** It fills a row at a time, and not a cell. */
  byLines?: boolean;
  /** How many stars a line takes, where that is several. */
  stars?(puzzle: P): number | undefined;
  /** What a player calls the piece, where that is not its number in the search. */
  piece?(puzzle: P, move: M): string;
  /** A move shows what its label in the tree says, so it gets no tag. */
  isUntagged?: boolean;
  /** The room around the board, in cells, for numbers and for pieces that stick out. */
  rim: number;
  /** Where to mark a try on `cell` that `culprits` have ruled out. */
  clashes(puzzle: P, moves: M[], cell: Cell, culprits: Cell[]): Clash[];
  /** What can be drawn of a try, which may not fit the board at all. */
  drawable?(puzzle: P, move: M): M | null;
}

export interface UnderlayProps<P = Puzzle> {
  puzzle: P;
  placed: Move[];
  crosses: Cell[];
  advice: Advice;
}

/** What the coach needs where each move takes one square, and squares can be crossed out. */
export interface Squares<P = Puzzle> {
  noun(puzzle: P): Noun;
  attacked(puzzle: P, taken: Cell[]): Cell[];
  region(puzzle: P, name: string): RegionLook;
  /** Drawn on the board, below the pieces. */
  Underlay(props: UnderlayProps<P>): ComponentChildren;
}

/** How one of the family's own arguments is drawn and told. `placed` includes the moves on trial. */
export interface Insight<P = Puzzle, M = Move> {
  marks(step: Deduction): Mark[];
  /** What to point out in the tray, where that is not just the pieces among its subjects. */
  tray?(step: Deduction, isPremise: boolean): Pick<Advice, "subjects" | "counted">;
  /** Replaces the general sentence on where to look. */
  look?(step: Deduction): string;
  /** Gives each of the step's `ways` a frame of its own. */
  way?(step: Deduction, index: number): string;
  /** What it first points out, in a frame of its own. */
  premise?(step: Deduction, puzzle: P, placed: M[]): string;
  /** This includes what any new notes claim. `notes` are the open ones that it builds on. */
  says(step: Deduction, puzzle: P, placed: M[], notes: Note[]): string;
  /** The notes that follow, once all its trials have failed. */
  concludes?(step: Deduction): string;
  /** Where its marks are, for those who can't see them. */
  shown?(step: Deduction): string[];
}

export type Insights<P, M> = Partial<Record<Rule, Insight<P, M>>>;

export type GuidePage = keyof typeof teaching.guide.ideas;

/** One kind of banked puzzle. It has a daily, endless play and a path. Its words are in `seriesWords`. */
export interface Series<P = Puzzle> {
  /** The generators of puzzles like these. The first makes more for endless play. */
  generators: string[];
  /** The colour of its cards. */
  tint: string;
  /** What players call it, in any language, for the search. */
  knownAs: string;
  /** In a booklet, where four to a page would be too small. */
  perPage?: number;
  holds(puzzle: P): boolean;
  /** As its first generator counts it, if that takes a size. */
  size?(puzzle: P): number;
}

/** All that the page knows of one family of puzzles. */
export interface Family<P extends Puzzle = Puzzle, M extends Move = Move> {
  rules: Rules<P, M>;
  schema: Schema<P, M>;
  link: LinkForm<P, M>;
  /** Reads a code of the bank, split at its colons and without its first word. */
  fromBank(fields: string[]): Position;
  series: Partial<Record<SeriesName, Series<P>>>;
  art: Art<P, M>;
  words: Words<P, M>;
  Table(props: TableProps<P, M>): ComponentChildren;
  /** Where the player takes pieces from a tray. */
  pieces?(puzzle: P): Pieces<M>;
  squares?: Squares<P>;
  /** Where the player may make notes. */
  notes?: NoteLooks;
  insights?: Insights<P, M>;
  /** The techniques that its examples show in the guide, easiest first. */
  guide: GuidePage[];
  /** Whether one sentence can tell several steps like this one. */
  joins?(step: Deduction): boolean;
  /** Those of its own rules that end a what-if. */
  failures?: Rule[];
  /** Draws what a move must match in the empty cells that a step is about. */
  needs?(step: Deduction, puzzle: P, placed: M[]): Mark[];
  /** Where the solver has a textbook search for it. */
  search?: SearchView<P, M>;
  /** Whether puzz.link has such puzzles. The solver writes the address. */
  fitsPuzzLink?(puzzle: P, given: M[]): boolean;
  loadDesk(): Promise<{ desk: Desk<P, M> }>;
  /** Where the solver can read it from a picture. */
  loadCorrector?(): Promise<{ corrector: Corrector<P> }>;
}
