import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { cellsOf, moveKey, pieceOf } from "../game/moves";
import type { Move, Puzzle, TileMove } from "../generated/messages";
import { EdgesGround, Tile } from "./edges";
import { translate } from "./Label";
import type { Layout } from "./layout";
import { outline } from "./outline";
import { moveColour } from "./palette";
import { Queen, QueensGround } from "./queens";
import { type Caption, Piece, Wells } from "./tiles";

export interface SceneProps {
  puzzle: Puzzle;
  layout: Layout;
  given: Move[];
  moves: Move[];
  captions?: Caption[];
  /** Drawn on the board, below the pieces. */
  notes?: ComponentChildren;
}

function Ground({ puzzle, layout, captions }: Pick<SceneProps, "puzzle" | "layout" | "captions">) {
  switch (puzzle.kind) {
    case "queens":
      return <QueensGround puzzle={puzzle} />;
    case "tiles":
      return <Wells layout={layout} captions={captions} />;
    case "edges":
      return <EdgesGround puzzle={puzzle} layout={layout} />;
  }
}

interface MoveProps extends Pick<SceneProps, "puzzle" | "layout"> {
  move: Move;
  state: "given" | "placed" | "ghost";
}

function MoveArt({ puzzle, layout, move, state }: MoveProps) {
  const cells = cellsOf(move);
  switch (puzzle.kind) {
    case "queens":
      return <Queen at={layout.centre(cells[0])} given={state === "given"} />;
    case "tiles":
      return (
        <Piece
          geometry={layout}
          cells={cells}
          colour={moveColour(puzzle, move)}
          name={puzzle.pieces.length > 1 ? pieceOf(move) : undefined}
          nameEverywhere={puzzle.grid === "cube"}
        />
      );
    case "edges": {
      const { cell, tile, turn } = move as TileMove;
      return (
        <g transform={`${translate(layout.centre(cell))} rotate(${90 * turn})`}>
          <Tile puzzle={puzzle} tile={tile} turn={turn} />
        </g>
      );
    }
  }
}

/** Outlines are slow to trace, so each is kept while the pointer and other pieces move. */
export function MoveShape({ puzzle, layout, move, state }: MoveProps) {
  return useMemo(
    () => (
      <g class={`move ${state}`}>
        <MoveArt puzzle={puzzle} layout={layout} move={move} state={state} />
        {state === "given" && puzzle.kind !== "queens" && (
          <path class="given-stitch" d={outline(layout, cellsOf(move), 0.1, 0.16)} />
        )}
      </g>
    ),
    [puzzle, layout, move, state],
  );
}

/** A position of any family, as the content of an SVG. It takes no input and knows no rule. */
export function Scene({ puzzle, layout, given, moves, captions, notes }: SceneProps) {
  const ground = useMemo(
    () => <Ground puzzle={puzzle} layout={layout} captions={captions} />,
    [puzzle, layout, captions],
  );
  const draw = (state: MoveProps["state"]) => (move: Move) => (
    <MoveShape key={moveKey(move)} puzzle={puzzle} layout={layout} move={move} state={state} />
  );
  return (
    <g>
      {ground}
      {notes}
      {given.map(draw("given"))}
      {moves.map(draw("placed"))}
    </g>
  );
}
