import type { ComponentChildren } from "preact";
import type { Layout } from "../board/layout";
import type { Cell, Position, Puzzle, Sighting } from "../generated/messages";

interface CorrectionProps<P> {
  position: Position & { puzzle: P };
  /** A cell's choices close after a change, unless it may be only the first part of one. */
  change(position: Position, staysOpen?: boolean): void;
}

export interface OverlayProps<P> extends Pick<CorrectionProps<P>, "position"> {
  layout: Layout;
  doubtful: Cell[];
  chosen: Cell | null;
}

export interface CellProps<P> extends CorrectionProps<P> {
  cell: Cell;
  /** The cell's in the picture. */
  colour: string;
}

/** The pieces that a picture shows beside its board. Each goes by its place in the puzzle's list. */
export interface TrayCorrector {
  Pieces(props: { sighting: Sighting; choose(piece: number): void }): ComponentChildren;
  /** What a piece can be changed to. Past the last, it is a new one. */
  Choices(props: {
    sighting: Sighting;
    piece: number;
    change(sighting: Sighting): void;
  }): ComponentChildren;
}

/** One family's part of a picture's preview, where the player checks and corrects what was read. */
export interface Corrector<P = Puzzle> {
  /** The rows and columns of the grid between a sighting's corners. */
  frame(puzzle: P): number[];
  /** The solver can read such a board again, between corners that the player sets. */
  takesCorners?: boolean;
  /** The sighting as it is shown, which may reach further than the board. */
  prepared?(sighting: Sighting): Sighting;
  /** Drawn over the picture, whose own marks must still show. */
  Overlay(props: OverlayProps<P>): ComponentChildren;
  /** Writing that even the mark of the focus must not cover. */
  Signs?(props: Omit<OverlayProps<P>, "chosen">): ComponentChildren;
  /** What a cell can be changed to. */
  Choices(props: CellProps<P>): ComponentChildren;
  tray?: TrayCorrector;
  /** The rules that a picture doesn't show. */
  Options?(props: CorrectionProps<P>): ComponentChildren;
  /** Where more than a square may be misread. */
  words?: { how: string; noSolution: string; doubts(count: number): string };
  describe(position: CorrectionProps<P>["position"], cell: Cell): (string | false)[];
  /** What keeps the corrected board from being played. */
  lack(puzzle: P): string | null;
  /** In the one spelling that every picture of this board gets. */
  settled(position: CorrectionProps<P>["position"]): Position;
}
