import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { BoardInput } from "../board/Board";
import { Board, focusBoard } from "../board/Board";
import { LayerNames } from "../board/LayerNames";
import type { Mark } from "../board/Marks";
import { ClashMarks, Marks, mark, spokenAt } from "../board/Marks";
import { SceneBody, SceneOverlay } from "../board/Scene";
import { Hatching } from "../board/Sketch";
import { cellKey, hasCell, shapeKey } from "../core/cells";
import { moveKey } from "../core/moves";
import type { Cell, Move } from "../generated/messages";
import { GRIDS } from "../grids";
import { text } from "../text";
import { cameByKey } from "../ui/secondTap";
import { AdviceShapes, AdviceTags, Ghost } from "./advice";
import type { Fact } from "./describe";
import { describePhase, listFacts } from "./describe";
import { Ripple } from "./Ripple";
import type { TableProps } from "./table";

interface Props extends BoardInput {
  table: TableProps;
  svgRef: RefObject<SVGSVGElement | null>;
  /** A move that is being carried, and so is not drawn in its place. */
  lifted?: Move | null;
  /** Where the held piece would land. */
  preview?: Move | null;
  marks: Mark[];
  /** What only this table knows of a cell, for its accessible name. */
  describe(cell: Cell): Fact[];
  /** Drawn below the pieces, between them and the marks, and on top of all. */
  below?: ComponentChildren;
  between?: ComponentChildren;
  children?: ComponentChildren;
}

/** The board of a game in play: its pieces, its clashes, the coach's advice and the player's aim. */
export function PlayBoard(props: Props) {
  const { table, lifted, preview, marks, describe, below, between, children, ...input } = props;
  const { game, art, words, layout, advice, ask, landing } = table;
  const { puzzle, given } = game;
  const clashes = game.clashes.value;
  const pencilled = game.pencilled.value.moves;
  const guess = game.guess.value;

  useLayoutEffect(() => {
    // The focus would unfold a solid's layers.
    if (layout.layerOrigins.length > 0) return;
    if (cameByKey() && document.activeElement === document.body) focusBoard(input.svgRef.current);
  }, []);

  function describeCell(cell: Cell): string {
    const { spoken } = text;
    const move = game.moveAt(cell);
    return listFacts([
      spoken.cell(cell),
      describePhase(GRIDS[game.rules.grid(puzzle)], cell),
      move ? (words.inCell ?? words.occupant)(puzzle, move, cell) : spoken.empty,
      move && given.includes(move) && spoken.given,
      move && pencilled.includes(move) && text.trial.pencilled,
      clashes.some((clash) => hasCell(clash.cells, cell)) && spoken.clash,
      words.label?.(puzzle, cell),
      words.region?.(puzzle, cell, game.placed.value),
      ...spokenAt(advice.marks, cell),
      ...describe(cell),
    ]);
  }

  // Nothing can be moved or aimed on a won board, or while the player chooses a cell to ask about.
  const isStill = ask !== null || game.solved.value;
  const still = {
    svgRef: input.svgRef,
    onFocus: input.onFocus,
    onAim: () => input.onAim?.(null),
    onPress: (cell: Cell) => ask?.({ kind: "cell", name: cellKey(cell) }),
  };
  const drawn = { art, puzzle, layout };
  const moves = game.moves.value.filter((move) => move !== lifted);
  return (
    <Board
      {...(isStill ? still : input)}
      layout={layout}
      label={listFacts([text.play.board, art.describe?.(puzzle)])}
      describeCell={describeCell}
      above={
        <>
          <SceneOverlay {...drawn} given={given} moves={moves} />
          {children}
          <AdviceTags layout={layout} advice={advice} />
        </>
      }
    >
      <Hatching />
      <LayerNames layout={layout} />
      <SceneBody {...drawn} given={given} moves={moves} pencilled={pencilled} underlay={below}>
        {landing && <Ripple key={shapeKey(landing.cells)} layout={layout} landing={landing} />}
        {between}
        {preview && <Ghost key={moveKey(preview)} {...drawn} move={preview} kind="preview" />}
        <ClashMarks layout={layout} clashes={clashes} />
        <Marks layout={layout} marks={[...marks, ...mark("trial", guess ? [guess] : [])]} />
        <AdviceShapes {...drawn} advice={advice} />
      </SceneBody>
    </Board>
  );
}
