import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cellAt } from "../../board/layout";
import { boardPoint, cellUnder, type Drag, screenPoint, watchForDrag } from "../../board/pointer";
import { strokeOn } from "../../board/stroke";
import { cellKey, cellSet, hasCell } from "../../core/cells";
import { cellsOf } from "../../core/moves";
import type { Cell, QueenMove, QueensPuzzle } from "../../generated/messages";
import type { Point } from "../../grids/points";
import { useHeatMap } from "../../table/heatMap";
import { PlayBoard } from "../../table/PlayBoard";
import { TableTools } from "../../table/TableTools";
import type { TableProps } from "../../table/table";
import { useZoom } from "../../table/zoom";
import { text } from "../../text";
import { KEYS, useShortcuts } from "../../ui/shortcuts";
import { Queen } from "./art";
import { QueenHand } from "./hand";
import { useNoteTool } from "./NoteTool";
import styles from "./queens.module.css";
import { hasStars, starsOf } from "./rules";
import { dottedSquares, lettersShown, Underlay } from "./squares";

export function QueensTable(table: TableProps<QueensPuzzle, QueenMove>) {
  const { game, layout, advice, heat, autoCross, shows } = table;
  const { puzzle } = game;
  const { regions } = puzzle;
  const hand = useMemo(() => new QueenHand(game, autoCross), [game, autoCross]);
  const notes = useNoteTool(table, hand);
  const svg = useRef<SVGSVGElement>(null);
  const cursor = useRef<Cell | null>(null);
  const zoom = useZoom(table);
  const carried = useSignal<{ queen: QueenMove; at: Point } | null>(null);

  useLayoutEffect(() => {
    lettersShown.value = shows.letters;
  }, [shows.letters]);

  const board = () => svg.current as SVGSVGElement;

  function carry(queen: QueenMove): Drag {
    const cancel = () => {
      carried.value = null;
    };
    return {
      move(screen) {
        carried.value = { queen, at: boardPoint(board(), screen) };
      },
      end(screen) {
        cancel();
        hand.carry(queen.cell, cellUnder(board(), layout, screen));
      },
      cancel,
    };
  }

  function stroke(start: Cell, event: PointerEvent): Drag {
    const move = strokeOn(board(), layout, screenPoint(event), hand.startStroke(start));
    return { move, end: move };
  }

  function grab(cell: Cell, event: PointerEvent) {
    const queen = game.ownMoveAt(cell);
    if (notes.isOn && !queen) watchForDrag(event, () => notes.sweep(board(), cell, event));
    else watchForDrag(event, () => (queen ? carry(queen) : stroke(cell, event)));
  }

  const disabled = game.solved.value;
  useShortcuts([
    {
      shortcut: KEYS.queen,
      disabled,
      run: () => cursor.current && hand.toggleQueen(cursor.current),
    },
    {
      shortcut: KEYS.cross,
      disabled,
      run: () => cursor.current && hand.toggleCross(cursor.current),
    },
  ]);

  const queens = game.placed.value.flatMap(cellsOf);
  const byHand = cellSet(game.crosses.value);
  const implied = hand.implied.value.filter((cell) => !byHand.has(cellKey(cell)));
  const crosses = [...game.crosses.value, ...implied];
  const crossed = cellSet(crosses);
  const shown = {
    puzzle,
    placed: game.placed.value,
    crosses,
    pencilled: hand.pencilled.value,
    advice,
    allAttacks: shows.attacked,
  };
  const heatMap = useHeatMap(layout, heat);
  const attackedKeys = cellSet(dottedSquares(shown));
  const tally = hasStars(puzzle) ? text.stars.placed : text.play.queensPlaced;
  const target = carried.value && cellAt(layout, carried.value.at);

  const describe = (cell: Cell) => [
    regions && text.spoken.region(regions[cell[0]][cell[1]]),
    hasCell(puzzle.blocked, cell) && text.spoken.blocked,
    crossed.has(cellKey(cell)) && text.spoken.crossed,
    hasCell(hand.pencilled.value, cell) && text.trial.pencilled,
    attackedKeys.has(cellKey(cell)) && text.spoken.attacked,
    ...notes.describe(cell),
    heatMap.describe(cell),
  ];

  const underlay = (
    <>
      {heatMap.drawing}
      {notes.drawing}
      <Underlay {...shown} />
    </>
  );

  return (
    <>
      <div {...zoom.stage}>
        <PlayBoard
          table={table}
          svgRef={svg}
          describe={describe}
          lifted={carried.value?.queen}
          below={underlay}
          marks={target && hand.isFree(target) ? [{ kind: "preview", cells: [target] }] : []}
          onPress={(cell) => (notes.isOn && hand.isFree(cell) ? notes : hand).press(cell)}
          onAltPress={(cell) => hand.toggleCross(cell)}
          onGrab={grab}
          onFocus={(cell) => {
            cursor.current = cell;
          }}
        >
          {carried.value && <Queen puzzle={puzzle} at={carried.value.at} />}
        </PlayBoard>
      </div>
      <TableTools table={table} tools={[regions !== null && notes.tool, zoom.tool]} />
      {notes.announcer}
      <p class={styles.queenCount}>{tally(queens.length, puzzle.size * starsOf(puzzle))}</p>
    </>
  );
}
