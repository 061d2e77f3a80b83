import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { RememberColour } from "../core/colours";
import { cellsOf, moveKey } from "../core/moves";
import type { Cell, Fitting, Move, Position, Puzzle } from "../generated/messages";
import type { Geometry } from "../grids/grid";
import type { Point } from "../grids/points";
import type { Look } from "../text/formats";
import type { Layout } from "./layout";
import { outline } from "./outline";
import { Sketch } from "./Sketch";

interface Place<P> {
  puzzle: P;
  layout: Layout;
}

export interface RecolourProps<P> {
  puzzle: P;
  remember: RememberColour;
  onClose(): void;
}

export interface AssemblyProps<P, M> {
  puzzle: P;
  given: M[];
  /** In the order in which they are built. */
  moves: M[];
  /** One for each move, unless they were too many to check. */
  fittings?: Fitting[] | null;
  /** Someone copies it, so each piece waits until they ask for it. */
  waits?: boolean;
  drawLayers(built: M[], layersAcross?: number): ComponentChildren;
}

/** How a family looks. Lengths are in cells. */
export interface Art<P = Puzzle, M = Move> {
  Ground(props: Place<P>): ComponentChildren;
  MoveArt(props: Place<P> & { move: M; given: boolean }): ComponentChildren;
  /** What must stay in view above the moves and their marks. */
  Overlay?(props: Place<P> & { placed: M[] }): ComponentChildren;
  /** From a cell's middle to its badge, where one in the corner would hide a part of the move. */
  badgeShift?: Point;
  /** Cells that are drawn, though they are no part of the board. */
  blockers?(puzzle: P): Cell[];
  /** What the ground shows that no cell's name tells. */
  describe?(puzzle: P): string | undefined;
  /** What the page calls a piece, which need not be its stored name. */
  pieceName?(puzzle: P, name: string): string;
  /** For a piece that goes by its colour. */
  pieceLook?(puzzle: P, name: string): Look | undefined;
  /** Where the owner may choose the pieces' colours. */
  Recolour?(props: RecolourProps<P>): ComponentChildren;
  /** The puzzle with those colours as its own, to leave this browser. */
  withChosenColours?(puzzle: P): P;
  /** Whether its cells are drawn as circles. */
  isRound?(puzzle: P): boolean;
  /** Its own style sheet shows a move as pencilled, so it is not hatched. */
  hasOwnPencil?: boolean;
  /** Where the player may make them. */
  Crosses?(props: { puzzle: P; cells: Cell[] }): ComponentChildren;
  /** What a picture needs to be understood away from the play screen, such as regions' names. */
  Legend?(props: { puzzle: P }): ComponentChildren;
  /** A position as one object, where the board's own drawing would be in layers. */
  solid?(puzzle: P, placed: M[]): ComponentChildren;
  /** An answer that is built up a piece at a time, where one picture could not show it all. */
  assembly?(props: AssemblyProps<P, M>): ComponentChildren;
}

/** Tells a given piece from one that the player may move. */
export function Stitch({ geometry, cells }: { geometry: Geometry; cells: Cell[] }) {
  return <path class="given-stitch" d={outline(geometry, cells, 0.1, 0.16)} />;
}

interface MoveProps extends Place<Puzzle> {
  art: Art;
  move: Move;
  state: "given" | "placed" | "pencilled" | "ghost";
}

/** From 0 at the board's left to 1 at its right, for a wave to run over the pieces. */
const across = ({ box, centre }: Layout, move: Move) =>
  (centre(cellsOf(move)[0])[0] - box.x) / box.width;

/** Outlines are slow to trace, so each is kept while the pointer and other pieces move. */
export function MoveShape({ art, puzzle, layout, move, state }: MoveProps) {
  return useMemo(
    () => (
      <g class={`move ${state}`} style={{ "--across": across(layout, move) }}>
        <art.MoveArt puzzle={puzzle} layout={layout} move={move} given={state === "given"} />
        {state === "pencilled" && !art.hasOwnPencil && (
          <Sketch layout={layout} cells={cellsOf(move)} />
        )}
      </g>
    ),
    [art, puzzle, layout, move, state],
  );
}

export interface SceneProps extends Position {
  art: Art;
  layout: Layout;
  /** Those of the moves that are on trial. */
  pencilled?: Move[];
  /** Drawn on the board, below the pieces. */
  underlay?: ComponentChildren;
}

type WithMarks = SceneProps & { children?: ComponentChildren };

/** A position of any family, as the content of an SVG. It takes no input and knows no rule. */
export const Scene = (props: WithMarks) => (
  <>
    <SceneBody {...props} />
    <SceneOverlay {...props} />
  </>
);

/** A `Board` takes the two parts of a scene apart, and marks the focus between them. */
export const SceneOverlay = ({ art, puzzle, layout, given, moves }: SceneProps) =>
  art.Overlay && <art.Overlay puzzle={puzzle} layout={layout} placed={[...given, ...moves]} />;

export function SceneBody(props: WithMarks) {
  const { art, puzzle, layout, given, moves, pencilled = [], underlay, children } = props;
  const ground = useMemo(
    () => <art.Ground puzzle={puzzle} layout={layout} />,
    [art, puzzle, layout],
  );
  const draw = (state: MoveProps["state"]) => (move: Move) => (
    <MoveShape
      key={moveKey(move)}
      art={art}
      puzzle={puzzle}
      layout={layout}
      move={move}
      state={state}
    />
  );
  return (
    <g>
      {ground}
      {underlay}
      {given.map(draw("given"))}
      {moves.map((move) => draw(pencilled.includes(move) ? "pencilled" : "placed")(move))}
      {children}
    </g>
  );
}
