import type { ComponentChildren } from "preact";
import type { Cell, Move, Subject, Turns } from "../generated/messages";
import type { Grid } from "../grids/grid";
import type { Pose } from "../grids/shapes";

/** The loose pieces of a puzzle, as the tray shows them. */
export interface Pieces<M = Move> {
  /** The number of copies of each piece, in the tray's order. */
  stock: Map<string, number>;
  nameOf(move: M): string;
  /** What the solver calls one of them. */
  subject: Subject["kind"];
  /** Whether the tray prints their names. */
  named: boolean;
  /** Whether each shows which it is, so that not even a hint need name it. */
  showsItsName?: boolean;
  /** For pieces that read well when small: how many share a row of a phone's tray. */
  inARow?: number;
  /** What it prints, where that is not the name itself. */
  shownName?(name: string): string;
  /** It fills its parent, unless `cellPixels` sets its scale. It points out the numbers `counted`. */
  draw(name: string, pose: Pose, cellPixels?: number, counted?: number[]): ComponentChildren;
  describe(name: string, pose: Pose): string;
  /** The solver names only one of several pieces that are alike. These keys are equal for them. */
  likeness?: { ofPiece(name: string): string; ofMove(move: M): string };
}

/** Pieces that the player turns, and drags to a place. */
export interface FlatPieces<M = Move> extends Pieces<M> {
  grid: Grid;
  turns: Turns;
  /** Every place on the board for a piece so posed, each listing its middle cells first. */
  placements(name: string, pose: Pose): M[];
  poseOf(move: M): Pose;
  /** Set if a piece put on another takes its place. It gives the other one, moved to `cell`. */
  swap?(move: M, cell: Cell): M;
}
