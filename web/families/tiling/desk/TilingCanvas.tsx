import { useMemo } from "preact/hooks";
import { LayerNames } from "../../../board/LayerNames";
import type { Layout } from "../../../board/layout";
import { layOut } from "../../../board/layout";
import { Marks, mark, spokenAt } from "../../../board/Marks";
import type { Shaped } from "../../../board/outline";
import { cellsPath, outline } from "../../../board/outline";
import { Scene } from "../../../board/Scene";
import { cellKey, cellSet, hasCell } from "../../../core/cells";
import { range } from "../../../core/lists";
import { cellsOf } from "../../../core/moves";
import { Canvas } from "../../../desk/Canvas";
import type { DeskProps } from "../../../desk/desk";
import deskStyles from "../../../desk/desk.module.css";
import { cellsIn } from "../../../desk/draft";
import type { Cell, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import { isSolid } from "../../../grids/grid";
import { describePhase, listFacts } from "../../../table/describe";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { art } from "../art";
import { discs } from "../beads";
import { hasBeads, pieceColour } from "../colours";
import { labelAt } from "../labels";
import { shownName } from "../letters";
import { PieceShape } from "../PieceShape";
import { gridOf } from "../rules";
import tilingStyles from "../tiling.module.css";
import { wholeBoard } from "../toy";
import type { Brush } from "./brushes";
import styles from "./desk.module.css";
import { painted, pieceFrame } from "./edits";

const words = editor.tiles;

// In cells. The balls below stick out of a layer, and its name makes room for them.
const RIM_BELOW = 0.3;

/** A solid's layers stand in a square, to make its cells larger, and keys go layer by layer. */
function frameLayout(grid: Grid, frame: number[]): Layout {
  const cells = cellsIn(frame);
  if (!isSolid(grid)) return layOut(grid, cells);
  const [layers, rows, columns] = frame;
  const layout = layOut(grid, cells, Math.ceil(Math.sqrt(layers)));
  const { box, layerOrigins } = layout;
  const rim = grid.isRound ? RIM_BELOW : 0;
  return {
    ...layout,
    box: { x: box.x - rim, y: box.y - rim, width: box.width + rim, height: box.height + rim },
    layerOrigins: layerOrigins.map(([x, y]) => [x, y - rim]),
    rows: range(layers * rows).map((at) => cells.slice(at * columns, (at + 1) * columns)),
  };
}

/** Under each layer, the balls that it rests on. They lie half a cell up and to the left. */
function ballsBelow(layout: Layout, cells: Cell[]): string {
  const above = cells.map(([layer, row, column]) => [layer + 1, row - 0.5, column - 0.5]);
  return discs(
    layout,
    above.filter(([layer]) => layer < layout.layerOrigins.length),
    0.8,
  );
}

interface Props extends DeskProps<TilesPuzzle, PieceMove> {
  index: number | null;
  /** Without one, a stroke draws cells. */
  brush?: Brush;
}

/** Where the piece at `index` is drawn, or the board if that is null. */
export function TilingCanvas(props: Props) {
  const { edits, index, brush } = props;
  const { puzzle, given, moves, frame: boardFrame } = edits.draft.value;
  const grid = gridOf(puzzle);
  const piece = index === null ? null : puzzle.pieces[index];
  const cells = piece?.cells ?? puzzle.board;
  const frame = piece ? pieceFrame(grid, cells) : boardFrame;
  const isRound = hasBeads(puzzle);
  const layout = useMemo(
    (): Layout & Shaped => ({ ...frameLayout(grid, frame), isRound }),
    [frame.join(), isRound],
  );
  const boardLayout = useMemo(() => ({ ...layout, cells }), [layout, cells]);
  const drawn = cellSet(piece ? cells : wholeBoard(puzzle));
  const brushed = cellSet(brush?.marked ?? []);
  // Two outlines at once could not be told apart.
  const differing = cellSet(piece || brushed.size ? [] : props.differing.flat().flatMap(cellsOf));
  // A proof would hide what the brush has marked.
  const proof = piece || brushed.size ? [] : props.proof;
  const troubled = cellSet(piece || proof.length > 0 ? [] : props.trouble);
  const among = (keys: Set<string>) => layout.cells.filter((cell) => keys.has(cellKey(cell)));
  const marks = [...mark("hint", among(differing)), ...mark("trouble", among(troubled)), ...proof];

  function startStroke(first: Cell) {
    const adding = !drawn.has(cellKey(first));
    const stroke = Symbol();
    return (cell: Cell) => edits.change((last) => painted(last, index, cell, adding), stroke);
  }

  function describeCell(cell: Cell): string {
    const { spoken } = text;
    const move = !piece && [...given, ...moves].find((each) => hasCell(cellsOf(each), cell));
    return listFacts([
      spoken.cell(cell),
      describePhase(grid, cell),
      drawn.has(cellKey(cell)) ? words.drawn : words.notDrawn,
      ...(move
        ? [spoken.piece(shownName(puzzle, move.piece)), given.includes(move) && spoken.given]
        : []),
      !piece && labelAt(puzzle, cell),
      !piece && hasCell(puzzle.blockers ?? [], cell) && words.blocker,
      (brushed.has(cellKey(cell)) || troubled.has(cellKey(cell))) && words.marked,
      ...spokenAt(proof, cell),
      differing.has(cellKey(cell)) && editor.compare.differs,
    ]);
  }

  const draw = (shown: Layout) => (
    <>
      <LayerNames layout={shown} />
      {grid.isRound && <path class={styles.ballsBelow} d={ballsBelow(shown, cells)} />}
      <path class={styles.undrawn} d={cellsPath(shown, shown.cells, 0.06, 0.12)} />
      {piece ? (
        <PieceShape
          geometry={shown}
          cells={cells}
          colour={pieceColour(puzzle, piece.name)}
          beads={isRound}
        />
      ) : (
        <g class={deskStyles.faintMoves}>
          <Scene art={art} puzzle={puzzle} layout={boardLayout} given={given} moves={moves} />
        </g>
      )}
      {brushed.size > 0 && (
        <path class={tilingStyles.paint} d={outline(shown, among(brushed), 0.08, 0.2)} />
      )}
      <Marks layout={shown} marks={marks} />
    </>
  );

  return (
    <Canvas
      // The keyboard's place on the board must not outlive its cell.
      key={piece ? index : frame.join()}
      layout={layout}
      label={piece ? words.piece(shownName(puzzle, piece.name)) : text.play.board}
      describeCell={describeCell}
      startStroke={brush?.startStroke ?? startStroke}
    >
      {draw}
    </Canvas>
  );
}
