import { useState } from "preact/hooks";
import { extentOf } from "../../../core/cells";
import type { Desk, DeskProps } from "../../../desk/desk";
import styles from "../../../desk/desk.module.css";
import { isTooLarge } from "../../../desk/draft";
import { Swatch } from "../../../desk/Swatch";
import type { PieceMove, TilesPuzzle } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import { isSolid } from "../../../grids/grid";
import type { Solver } from "../../../solver/client";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Select";
import { printOf } from "../labels";
import { shownName } from "../letters";
import { gridOf } from "../rules";
import { withPiecesCornered } from "../schema";
import { tidied, wholeBoard } from "../toy";
import { useBlockerBrush, useGivenBrush, useLabelBrush } from "./brushes";
import { areaOfPieces, fullBoard, withMorePieces, withoutPiece } from "./edits";
import { BoardFields, PieceFields, TilingRules } from "./Fields";
import { PieceSets } from "./PieceSets";
import { PiecePicture } from "./ShapePicture";
import { freestTurns } from "./standardSets";
import { TilingCanvas } from "./TilingCanvas";

const words = editor.tiles;

type Tool = keyof typeof words.brushes;

function View({ edits, solver, ...found }: DeskProps<TilesPuzzle, PieceMove> & { solver: Solver }) {
  const puzzle = edits.puzzle.value;
  const { board, pieces } = puzzle;
  const [chosen, setChosen] = useState<number | null>(null);
  const [tool, setTool] = useState<Tool>("cells");
  const givens = useGivenBrush(edits);
  const brushes = { labels: useLabelBrush(edits), blockers: useBlockerBrush(edits), givens };
  const brush = tool === "cells" ? undefined : brushes[tool];
  const [browsing, setBrowsing] = useState(false);
  // Undo may take the chosen piece away.
  const index = chosen !== null && chosen < pieces.length ? chosen : null;

  function choose(piece: number | null, next: Tool = "cells") {
    setChosen(piece);
    setTool(next);
  }

  function drawPiece() {
    const empty = pieces.findIndex(({ cells }) => cells.length === 0);
    if (empty < 0) edits.change((last) => withMorePieces(last, [{ cells: [] }]));
    choose(empty < 0 ? pieces.length : empty);
  }

  function remove(at: number) {
    edits.change((last) => withoutPiece(last, at));
    choose(null);
  }

  function browse() {
    choose(null);
    setBrowsing(true);
  }

  return (
    <>
      <TilingCanvas edits={edits} {...found} index={index} brush={brush} />
      <div class={`stack ${styles.workspace}`}>
        {index === null ? (
          (brush?.fields ?? <BoardFields edits={edits} />)
        ) : (
          <PieceFields key={index} edits={edits} index={index} remove={() => remove(index)} />
        )}
        <div class={styles.row}>
          <Button label={words.sets} icon="solutions" run={browse} />
          <Button label={words.draw} icon="pencil" run={drawPiece} />
        </div>
        <p class="aside" data-area>
          {words.area(board.length, areaOfPieces(puzzle))}
        </p>
        <fieldset class={styles.swatches} aria-label={words.parts}>
          <Button label={text.play.board} pressed={index === null} run={() => choose(null)} />
          <Select
            label={words.brush}
            value={tool}
            options={
              isSolid(gridOf(puzzle))
                ? ["cells", "givens"]
                : ["cells", "labels", "blockers", "givens"]
            }
            show={(each) => words.brushes[each]}
            choose={(next) => choose(null, next)}
          />
          {pieces.map(({ name, copies }, at) => (
            <Swatch
              key={name}
              label={words.piece(shownName(puzzle, name))}
              caption={copies > 1 ? text.play.copies(copies) : undefined}
              pressed={tool === "givens" ? name === givens.piece?.name : at === index}
              disabled={tool === "givens" && !givens.left.includes(pieces[at])}
              run={() => (tool === "givens" ? givens.take(name) : choose(at))}
            >
              <PiecePicture puzzle={puzzle} piece={pieces[at]} />
            </Swatch>
          ))}
        </fieldset>
        <TilingRules edits={edits} />
      </div>
      {browsing && <PieceSets edits={edits} solver={solver} onClose={() => setBrowsing(false)} />}
    </>
  );
}

export const desk: Desk<TilesPuzzle, PieceMove> = {
  View,
  sameAnswer: "mirrored",
  blankLike: ({ kind, grid }) => ({
    kind,
    grid,
    turns: freestTurns(GRIDS[grid]),
    gaps: false,
    spares: false,
    board: fullBoard(GRIDS[grid], GRIDS[grid].frames.board),
    pieces: [],
  }),
  open(stored) {
    const puzzle = tidied({ ...withPiecesCornered(stored), ...printOf(stored) });
    const whole = wholeBoard(puzzle);
    const frame = whole.length > 0 ? extentOf(whole) : gridOf(puzzle).frames.board;
    const shapes = puzzle.pieces.filter(({ cells }) => cells.length > 0);
    const frames = [frame, ...shapes.map(({ cells }) => extentOf(cells))];
    return frames.some(isTooLarge) ? null : { puzzle, frame };
  },
  describeLack: ({ board }) => editor.lacks[board.length === 0 ? "board" : "pieces"],
};
