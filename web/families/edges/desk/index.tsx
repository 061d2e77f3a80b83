import { useMemo, useRef, useState } from "preact/hooks";
import { Board, cellElement } from "../../../board/Board";
import { translate } from "../../../board/Label";
import { MarkShape } from "../../../board/Marks";
import { outline } from "../../../board/outline";
import { Stitch } from "../../../board/Scene";
import { cellKey, rectangle } from "../../../core/cells";
import { range } from "../../../core/lists";
import type { Desk, DeskProps } from "../../../desk/desk";
import deskStyles from "../../../desk/desk.module.css";
import { Swatch } from "../../../desk/Swatch";
import type { Cell, EdgesPuzzle, TileMove } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import { listFacts } from "../../../table/describe";
import tableStyles from "../../../table/table.module.css";
import { editor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { latinKey, lettersActive, useKeyDown } from "../../../ui/shortcuts";
import { BLANK } from "../schema";
import { nextBlank, sideAfter } from "./cursor";
import styles from "./desk.module.css";
import { blankTile, labelGroups, usedLabels, withLabel } from "./edits";
import { EdgesFields, EdgesRules } from "./Fields";
import { useGivenTiles } from "./givens";
import { DraftTile, LabelPicture, sidesLayout, tileCentre } from "./sides";

const words = editor.edges;
const FIRST_LABEL_GROUPS = 4;

interface Aim {
  puzzle: EdgesPuzzle;
  /** The side that the next label goes to. A full box has none, so a stray tap changes nothing. */
  cursor: number | null;
  written?: number;
}

// If the other solution moves every tile, as a turned board does, marks would tell nothing.
const allDiffer = ({ tiles }: EdgesPuzzle, moved: TileMove[]) => moved.length === tiles.length;

function View(props: DeskProps<EdgesPuzzle, TileMove>) {
  const { edits, differing } = props;
  const [moved = []] = differing;
  const { puzzle, given } = edits.draft.value;
  const { rows, columns, tiles, border } = puzzle;
  const layout = useMemo(() => sidesLayout(puzzle), [rows, columns]);
  const svg = useRef<SVGSVGElement>(null);
  const labels = tiles.flat();
  // The cursor rests on the first blank side, unless it was put somewhere in this very puzzle.
  const [aim, setAim] = useState<Aim | null>(null);
  const { cursor, written = labels.length - 1 } =
    aim?.puzzle === puzzle ? aim : { cursor: nextBlank(labels) };
  const givens = useGivenTiles(props);
  const [wantsGivens, setWantsGivens] = useState(false);
  const isLabelled = !labels.includes(BLANK);
  const isPlacing = wantsGivens && isLabelled;
  // Labelling the last side again must not bring the board back unasked.
  if (wantsGivens && !isLabelled) setWantsGivens(false);
  const [leastGroups, setLeastGroups] = useState(FIRST_LABEL_GROUPS);
  const [digits, setDigits] = useState(false);
  const groups = labelGroups(puzzle, leastGroups, digits && puzzle.match === "same");
  const offered = [...groups.flat(), ...(border === null ? [] : [border])];
  const tileAt = ([row, column]: Cell) => row * columns + column + 1;
  const givenOf = (tile: number) => given.find((move) => move.tile === tile);
  const differs = (tile: number) =>
    !allDiffer(puzzle, moved) && moved.some((move) => move.tile === tile);

  const aimAtCell = (cell: Cell) =>
    setAim({ puzzle: edits.puzzle.peek(), cursor: 4 * (tileAt(cell) - 1) + cell[2] });

  function write(side: number, label: string, next: number | null) {
    edits.change((last) => withLabel(last, side, label));
    setAim({ puzzle: edits.puzzle.peek(), cursor: next, written: side });
    if (next === null || !svg.current?.contains(document.activeElement)) return;
    cellElement(svg.current, layout.cells[next])?.focus();
  }
  function type(label: string) {
    if (cursor !== null) write(cursor, label, sideAfter(labels, cursor));
  }
  function erase() {
    const at = cursor ?? written;
    const side = labels[at] === BLANK ? Math.max(0, at - 1) : at;
    write(side, BLANK, side);
  }
  // Labels can be typed, wherever the focus is but in a field.
  useKeyDown((event) => {
    const { ctrlKey, metaKey, altKey, target } = event;
    const key = latinKey(event);
    if (isPlacing || ctrlKey || metaKey || altKey) return;
    if ((target as Element).closest("input, select, dialog")) return;
    if (key === "Backspace") erase();
    else if (lettersActive.value && /^[a-z0-9]$/i.test(key)) type(key);
    else return;
    event.preventDefault();
  });

  function describeCell(cell: Cell): string {
    const tile = tileAt(cell);
    const move = givenOf(tile);
    return listFacts([
      words.side(tile, cell[2], tiles[tile - 1][cell[2]]),
      move && words.givenAt(move.cell),
      differs(tile) && editor.compare.differs,
    ]);
  }

  const drawTile = (cell: Cell) => (
    <g key={cellKey(cell)} transform={translate(tileCentre(cell))}>
      <DraftTile puzzle={puzzle} tile={tileAt(cell)} />
      {givenOf(tileAt(cell)) && <Stitch geometry={GRIDS.square} cells={[[0, 0]]} />}
      {differs(tileAt(cell)) && (
        <MarkShape
          layout={{ ...layout, ...GRIDS.square }}
          mark={{ kind: "hint", cells: [[0, 0]] }}
        />
      )}
    </g>
  );

  return (
    <>
      <div class={`fitted ${tableStyles.stage}`} data-stage>
        {isPlacing ? (
          givens.board()
        ) : (
          <Board
            key={`${rows} ${columns}`}
            layout={layout}
            svgRef={svg}
            label={words.tiles}
            describeCell={describeCell}
            onPress={aimAtCell}
            onFocus={aimAtCell}
          >
            {rectangle(rows, columns).map(drawTile)}
            {cursor !== null && (
              <path class={styles.cursor} d={outline(layout, [layout.cells[cursor]], 0.01, 0.05)} />
            )}
          </Board>
        )}
      </div>
      <div class={`stack ${deskStyles.workspace}`}>
        {!isPlacing && <EdgesFields edits={edits} />}
        {isPlacing ? (
          givens.panel()
        ) : (
          <fieldset class={`${deskStyles.swatches} ${styles.keypad}`} aria-label={words.labels}>
            {offered.map((label) => (
              <Swatch
                key={label}
                label={words.label(label)}
                caption={label}
                disabled={cursor === null}
                run={() => type(label)}
              >
                <LabelPicture puzzle={puzzle} label={label} />
              </Swatch>
            ))}
          </fieldset>
        )}
        <div class={deskStyles.row}>
          {!isPlacing && (
            <>
              <Button label={words.erase} icon="left" shortcut="Backspace" run={erase} />
              <Button
                label={words.more}
                icon="plus"
                run={() => setLeastGroups(groups.length + 1)}
              />
            </>
          )}
          {puzzle.match === "same" && usedLabels(puzzle).length === 0 && (
            <Button label={words.digits} pressed={digits} run={() => setDigits(!digits)} />
          )}
          {isLabelled && (
            <Button
              label={words.givens}
              icon="lock"
              pressed={isPlacing}
              run={() => setWantsGivens(!isPlacing)}
            />
          )}
        </div>
        <EdgesRules edits={edits} />
      </div>
    </>
  );
}

export const desk: Desk<EdgesPuzzle, TileMove> = {
  View,
  sameAnswer: "turned",
  blankLike: ({ kind }) => ({
    kind,
    rows: 3,
    columns: 3,
    match: "opposite",
    turns: "rotate",
    border: null,
    tiles: range(9).map(blankTile),
  }),
  open: (puzzle) => ({ puzzle, frame: [puzzle.rows, puzzle.columns] }),
  describeLack: ({ tiles }) =>
    editor.lacks.sides(tiles.flat().filter((side) => side === BLANK).length),
  describeUnmarked: (puzzle, moved) => allDiffer(puzzle, moved) && editor.findings.allTilesDiffer,
};
