import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { cellAt } from "../../board/layout";
import { boardPoint, type Drag, watchForDrag } from "../../board/pointer";
import { AttackDots, Crosses, Queen, RegionLetters, Spotlight } from "../../board/queens";
import { Scene } from "../../board/Scene";
import { pointsBetween } from "../../board/stroke";
import type { Point } from "../../game/grids";
import { cellKey, cellSet, cellsOf, hasCell } from "../../game/moves";
import { QueenHand } from "../../game/queenHand";
import { attackedSquares } from "../../game/queens";
import type { Cell, Move, QueensPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { describeCell } from "../../text/describe";
import { KEYS, useShortcuts } from "../parts/shortcuts";
import { Toolbar } from "../parts/Toolbar";
import { useHeatMap } from "./heatMap";
import { Overlay } from "./Overlay";
import { askAboutCell, type TableProps } from "./table";
import { useZoom } from "./zoom";

export function QueensTable({ game, layout, advice, heat, ask }: TableProps<QueensPuzzle>) {
  const { puzzle } = game;
  const { regions } = puzzle;
  const hand = useMemo(() => new QueenHand(game), [game]);
  const svg = useRef<SVGSVGElement>(null);
  const cursor = useRef<Cell | null>(null);
  const zoom = useZoom(layout, advice);
  const showAttacked = useSignal(false);
  const showLetters = useSignal(false);
  const carried = useSignal<{ queen: Move; at: Point } | null>(null);

  const onBoard = (screen: Point) => boardPoint(svg.current as SVGSVGElement, screen);

  function carry(queen: Move): Drag {
    const cancel = () => {
      carried.value = null;
    };
    return {
      move(screen) {
        carried.value = { queen, at: onBoard(screen) };
      },
      end(screen) {
        cancel();
        hand.carry(cellsOf(queen)[0], cellAt(layout, onBoard(screen)));
      },
      cancel,
    };
  }

  function stroke(start: Cell): Drag {
    const pencil = hand.startStroke(start);
    let last = layout.centre(start);
    function move(screen: Point) {
      const now = onBoard(screen);
      for (const cell of pointsBetween(last, now).map((point) => cellAt(layout, point))) {
        if (cell) pencil(cell);
      }
      last = now;
    }
    return { move, end: move };
  }

  function grab(cell: Cell, event: PointerEvent) {
    const queen = game.ownMoveAt(cell);
    watchForDrag(event, () => (queen ? carry(queen) : stroke(cell)));
  }

  useShortcuts([
    { shortcut: KEYS.queen, run: () => cursor.current && hand.toggleQueen(cursor.current) },
    { shortcut: KEYS.cross, run: () => cursor.current && hand.toggleCross(cursor.current) },
  ]);

  const queens = game.placed.value.flatMap(cellsOf);
  const crossed = cellSet(game.crosses.value);
  const evidence = cellSet(advice.evidence);
  const attacked = attackedSquares(puzzle, [...queens, ...advice.trial.flatMap(cellsOf)]).filter(
    (cell) => showAttacked.value || evidence.has(cellKey(cell)),
  );
  const named = advice.subjects.filter(({ kind }) => kind === "region").map(({ name }) => name);
  const spotlit = advice.marks.some(({ kind }) => kind === "look")
    ? [...advice.marks.flatMap(({ cells }) => cells), ...advice.trial.flatMap(cellsOf)]
    : null;
  const heatMap = useHeatMap(puzzle, layout, heat, "", null);
  const attackedKeys = cellSet(attacked);
  const target = carried.value && cellAt(layout, carried.value.at);

  const describe = (cell: Cell) =>
    describeCell(game, cell, [
      regions && text.spoken.region(regions[cell[0]][cell[1]]),
      hasCell(puzzle.blocked, cell) && text.spoken.blocked,
      crossed.has(cellKey(cell)) && text.spoken.crossed,
      attackedKeys.has(cellKey(cell)) && text.spoken.attacked,
      heatMap.describe(cell),
    ]);

  const toggle = (setting: typeof showLetters) => ({
    pressed: setting.value,
    run() {
      setting.value = !setting.value;
    },
  });

  const notes = (
    <>
      {heatMap.drawing}
      {regions && spotlit && <Spotlight size={puzzle.size} cells={spotlit} />}
      {regions && (
        <RegionLetters regions={regions} shown={showLetters.value ? regions.flat() : named} />
      )}
      <AttackDots cells={attacked.filter((cell) => !crossed.has(cellKey(cell)))} />
      <Crosses cells={game.crosses.value} />
    </>
  );

  return (
    <>
      <div {...zoom.stage}>
        <Board
          layout={layout}
          svgRef={svg}
          label={text.play.board}
          onPick={askAboutCell(ask)}
          describeCell={describe}
          onPress={(cell) => hand.press(cell)}
          onAltPress={(cell) => hand.toggleCross(cell)}
          onGrab={grab}
          onFocus={(cell) => {
            cursor.current = cell;
          }}
        >
          <Scene
            puzzle={puzzle}
            layout={layout}
            given={game.given}
            moves={game.moves.value.filter((move) => move !== carried.value?.queen)}
            notes={notes}
          />
          <Overlay
            game={game}
            layout={layout}
            advice={advice}
            marks={target && hand.isFree(target) ? [{ kind: "preview", cells: [target] }] : []}
          />
          <Crosses cells={advice.ruledOut} hinted />
          {carried.value && <Queen at={carried.value.at} />}
        </Board>
      </div>
      <Toolbar
        class="tools"
        tools={[
          { label: text.tools.attacked, icon: "eye", ...toggle(showAttacked) },
          regions !== null && {
            label: text.tools.letters,
            icon: "letters",
            ...toggle(showLetters),
          },
          zoom.tool,
        ]}
      />
      <p class="queen-count">{text.play.queensPlaced(queens.length, puzzle.size)}</p>
    </>
  );
}
