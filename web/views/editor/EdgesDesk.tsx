import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { translate } from "../../board/Label";
import { SQUARES } from "../../board/layout";
import { MarkShape } from "../../board/Marks";
import { outline } from "../../board/outline";
import { FRAME_LABEL, labelGroups, usedLabels, withLabel, withShape } from "../../editor/edges";
import { revised } from "../../editor/revise";
import type { Workbench } from "../../editor/workbench";
import { BLANK } from "../../game/drafts";
import { cellKey, rectangle } from "../../game/moves";
import type { Cell, EdgesPuzzle, TileMove } from "../../generated/messages";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../parts/Button";
import { Select } from "../parts/Select";
import { lettersActive } from "../parts/shortcuts";
import { type DeskProps, upTo } from "./desk";
import { Rules } from "./Rules";
import { Swatch } from "./Swatch";
import { DraftTile, sidesLayout, tileCentre } from "./sides";

const words = editor.edges;
const LONGEST = 16;
const FIRST_LABEL_GROUPS = 4;
const STITCH = outline(SQUARES, [[0, 0]], 0.1, 0.16);

function EdgesFields({ bench }: { bench: Workbench<EdgesPuzzle> }) {
  const { rows, columns, match } = bench.puzzle.value;
  return (
    <div class="row tight">
      <Select
        label={editor.rows}
        value={rows}
        options={upTo(LONGEST, rows)}
        show={editor.lengths.rows}
        choose={(count) => bench.change((last) => withShape(last, count, columns))}
      />
      <Select
        label={editor.columns}
        value={columns}
        options={upTo(LONGEST, columns)}
        show={editor.lengths.columns}
        choose={(count) => bench.change((last) => withShape(last, rows, count))}
      />
      <Select
        label={words.match}
        value={match}
        options={["opposite", "same"]}
        show={(rule) => words.matches[rule]}
        choose={(rule) => bench.change((last) => revised(last, { match: rule }))}
      />
    </div>
  );
}

function EdgesRules({ bench }: { bench: Workbench<EdgesPuzzle> }) {
  const puzzle = bench.puzzle.value;
  return (
    <Rules bench={bench}>
      <Select
        label={editor.turning}
        value={puzzle.turns}
        options={["rotate", "none"]}
        show={(turns) => words.turns[turns]}
        choose={(turns) => bench.change((last) => revised(last, { turns }))}
      />
      <Select
        label={words.border}
        value={puzzle.border ?? BLANK}
        options={[...new Set([BLANK, puzzle.border ?? FRAME_LABEL, ...usedLabels(puzzle)])]}
        show={(label) => (label ? words.borderOption(label) : words.noBorder)}
        choose={(label) => bench.change((last) => revised(last, { border: label || null }))}
      />
    </Rules>
  );
}

/** Takes a letter, a digit or Backspace, wherever the focus is but in a field. */
function useTyping(type: (label: string) => void, erase: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, altKey, target } = event;
      if (ctrlKey || metaKey || altKey || (target as Element).closest("input, select, dialog"))
        return;
      if (key === "Backspace") erase();
      else if (lettersActive.value && /^[a-z0-9]$/i.test(key)) type(key);
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

export function EdgesDesk({ bench, review }: DeskProps<EdgesPuzzle>) {
  const { puzzle, given } = bench.draft.value;
  const { rows, columns, tiles, border } = puzzle;
  const layout = useMemo(() => sidesLayout(puzzle), [rows, columns]);
  const svg = useRef<SVGSVGElement>(null);
  const labels = tiles.flat();
  // The cursor rests on the first blank side, unless it was put somewhere in this very puzzle.
  const [aim, setAim] = useState<{ puzzle: EdgesPuzzle; side: number } | null>(null);
  const firstBlank = labels.includes(BLANK) ? labels.indexOf(BLANK) : null;
  const cursor = aim?.puzzle === puzzle ? aim.side : (firstBlank ?? labels.length - 1);
  const [leastGroups, setLeastGroups] = useState(FIRST_LABEL_GROUPS);
  const [digits, setDigits] = useState(false);
  const groups = labelGroups(puzzle, leastGroups, digits && puzzle.match === "same");
  const offered = [...groups.flat(), ...(border === null ? [] : [border])];
  const tileAt = ([row, column]: Cell) => row * columns + column + 1;
  const givenOf = (tile: number) => (given as TileMove[]).find((move) => move.tile === tile);
  const moved = (review.rivals.value[0]?.differing as TileMove[] | undefined) ?? [];
  const differs = (tile: number) =>
    !review.allTilesDiffer.value && moved.some((move) => move.tile === tile);

  const aimAt = (side: number) => setAim({ puzzle: bench.puzzle.peek(), side });
  const aimAtCell = (cell: Cell) => aimAt(4 * (tileAt(cell) - 1) + cell[2]);

  function write(side: number, label: string, next: number) {
    bench.change((last) => withLabel(last, side, label));
    aimAt(next);
    if (!svg.current?.contains(document.activeElement)) return;
    svg.current.querySelector<SVGElement>(`[data-cell="${cellKey(layout.cells[next])}"]`)?.focus();
  }
  const type = (label: string) => write(cursor, label, Math.min(cursor + 1, labels.length - 1));
  function erase() {
    const side = labels[cursor] === BLANK ? Math.max(0, cursor - 1) : cursor;
    write(side, BLANK, side);
  }
  useTyping(type, erase);

  function describeCell(cell: Cell): string {
    const tile = tileAt(cell);
    const move = givenOf(tile);
    const facts = [
      words.side(tile, cell[2], tiles[tile - 1][cell[2]]),
      move && words.givenAt(move.cell),
      differs(tile) && editor.compare.differs,
    ];
    return text.spoken.facts(facts.filter((fact) => typeof fact === "string"));
  }

  const drawTile = (cell: Cell) => (
    <g key={cellKey(cell)} transform={translate(tileCentre(cell))}>
      <DraftTile puzzle={puzzle} offered={offered} labels={tiles[tileAt(cell) - 1]} />
      {givenOf(tileAt(cell)) && <path class="given-stitch" d={STITCH} />}
      {differs(tileAt(cell)) && (
        <MarkShape layout={{ ...layout, ...SQUARES }} mark={{ kind: "hint", cells: [[0, 0]] }} />
      )}
    </g>
  );

  return (
    <>
      <div class="stage">
        <Board
          key={`${rows} ${columns}`}
          layout={layout}
          svgRef={svg}
          label={words.tiles}
          describeCell={describeCell}
          onPick={null}
          onPress={aimAtCell}
          onFocus={aimAtCell}
        >
          {rectangle(rows, columns).map(drawTile)}
          <path class="cursor" d={outline(layout, [layout.cells[cursor]], 0.01, 0.05)} />
        </Board>
      </div>
      <div class="workspace">
        <EdgesFields bench={bench} />
        <fieldset class="swatches keypad" aria-label={words.labels}>
          {offered.map((label) => (
            <Swatch key={label} label={words.label(label)} caption={label} run={() => type(label)}>
              <svg class="drawing" viewBox="-.46 -.48 .92 .5" aria-hidden="true">
                <DraftTile
                  puzzle={puzzle}
                  offered={offered}
                  labels={[label, BLANK, BLANK, BLANK]}
                />
              </svg>
            </Swatch>
          ))}
        </fieldset>
        <div class="row">
          <Button label={words.erase} icon="left" shortcut="Backspace" run={erase} />
          <Button label={words.more} icon="plus" run={() => setLeastGroups(groups.length + 1)} />
          {puzzle.match === "same" && usedLabels(puzzle).length === 0 && (
            <Button label={words.digits} pressed={digits} run={() => setDigits(!digits)} />
          )}
        </div>
        <EdgesRules bench={bench} />
      </div>
    </>
  );
}
