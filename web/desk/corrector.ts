import type { ComponentChildren } from "preact";
import type { Cell, Position, Puzzle } from "../generated/messages";

interface CorrectionProps<P> {
  position: Position & { puzzle: P };
  change(position: Position): void;
}

/** One family's part of a picture's preview, where the player checks and corrects what was read. */
export interface Corrector<P = Puzzle> {
  /** Drawn over the picture, which shows through. The `bare` cell shows only the picture's mark. */
  Overlay(props: Pick<CorrectionProps<P>, "position"> & { bare: Cell | null }): ComponentChildren;
  /** What a cell can be changed to. `colour` is the cell's in the picture. */
  Choices(props: CorrectionProps<P> & { cell: Cell; colour: string }): ComponentChildren;
  /** The rules that a picture doesn't show. */
  Options(props: CorrectionProps<P>): ComponentChildren;
  describe(position: CorrectionProps<P>["position"], cell: Cell): (string | false)[];
  /** What keeps the corrected board from being played. */
  lack(puzzle: P): string | null;
  /** In the one spelling that every picture of this board gets. */
  settled(position: CorrectionProps<P>["position"]): Position;
}
