import { useMemo } from "preact/hooks";
import { type Layout, layoutOf } from "../../board/layout";
import { MarkShape } from "../../board/Marks";
import { cellsPath } from "../../board/outline";
import { nthColour } from "../../board/palette";
import { Scene } from "../../board/Scene";
import { Piece } from "../../board/tiles";
import { cellsIn } from "../../editor/draft";
import { painted, pieceFrame } from "../../editor/tiles";
import { cellKey, cellSet, cellsOf, hasCell, modulo, pieceOf } from "../../game/moves";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { LayerNames } from "../parts/LayerNames";
import { Canvas } from "./Canvas";
import type { DeskProps } from "./desk";
import { layersInSquare } from "./layers";

const words = editor.tiles;

/** Where the piece at `index` is drawn, or the board if that is null. */
export function TilesCanvas(props: DeskProps<TilesPuzzle> & { index: number | null }) {
  const { bench, review, index } = props;
  const { puzzle, given, frame: boardFrame } = bench.draft.value;
  const { grid } = puzzle;
  const piece = index === null ? null : puzzle.pieces[index];
  const cells = piece?.cells ?? puzzle.board;
  const frame = piece ? pieceFrame(grid, cells) : boardFrame;
  const layout = useMemo(() => {
    const wide = layoutOf({ ...puzzle, board: cellsIn(frame) });
    return grid === "cube" ? layersInSquare(wide, frame) : wide;
  }, [frame.join()]);
  const boardLayout = useMemo(() => ({ ...layout, cells }), [layout, cells]);
  const drawn = cellSet(cells);
  const differing = cellSet(piece ? [] : review.differences.value.flat());
  const marked = cells.filter((cell) => differing.has(cellKey(cell)));

  function startStroke(first: Cell) {
    const adding = !hasCell(cells, first);
    const stroke = Symbol();
    return (cell: Cell) => bench.change((last) => painted(last, index, cell, adding), stroke);
  }

  function describeCell(cell: Cell): string {
    const { spoken } = text;
    const move = !piece && given.find((each) => hasCell(cellsOf(each), cell));
    const facts = [
      spoken.cell(cell),
      grid === "triangle" && spoken.pointing[modulo(cell[1], 2)],
      drawn.has(cellKey(cell)) ? words.drawn : words.notDrawn,
      ...(move ? [spoken.piece(pieceOf(move)), spoken.given] : []),
      differing.has(cellKey(cell)) && editor.compare.differs,
    ];
    return spoken.facts(facts.filter((fact) => typeof fact === "string"));
  }

  const draw = (shown: Layout) => (
    <>
      <LayerNames layout={shown} />
      <path class="undrawn" d={cellsPath(shown, shown.cells, 0.06, 0.12)} />
      {piece ? (
        <Piece geometry={shown} cells={cells} colour={nthColour(index ?? 0)} />
      ) : (
        <Scene puzzle={puzzle} layout={boardLayout} given={given} moves={[]} />
      )}
      {marked.length > 0 && <MarkShape layout={shown} mark={{ kind: "hint", cells: marked }} />}
    </>
  );

  return (
    <Canvas
      // The keyboard's place on the board must not outlive its cell.
      key={piece ? index : frame.join()}
      layout={layout}
      label={piece ? words.piece(piece.name) : text.play.board}
      describeCell={describeCell}
      startStroke={startStroke}
    >
      {draw}
    </Canvas>
  );
}
