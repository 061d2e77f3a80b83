import { useMemo } from "preact/hooks";
import { Label } from "../../board/Label";
import { type Layout, layoutOf, viewBox } from "../../board/layout";
import { ClashMarks, MarkShape, Tag } from "../../board/Marks";
import { MoveShape, Scene } from "../../board/Scene";
import { formKey, orientations } from "../../game/grids";
import { type Clash, cellKey, cellsOf, hasCell, range, sameCell } from "../../game/moves";
import { findClashes } from "../../game/rules";
import { pieceNamed } from "../../game/tiles";
import type {
  Cell,
  Move,
  PieceMove,
  Position,
  Puzzle,
  TextbookSearch,
  TraceStep,
} from "../../generated/messages";
import { cellNumbers, queensAt } from "../../learn/searches";
import { choicesTo, type TreeNode } from "../../learn/tree";
import { LayerNames } from "../parts/LayerNames";

interface Moment {
  node: TreeNode;
  step?: TraceStep;
}

function Matrix({ matrix, node, step }: Moment & { matrix: number[][] }) {
  const path = choicesTo(node).map(({ cell }) => cell);
  function stateAt(cell: Cell): string {
    if (!hasCell(path, cell)) return "";
    if (step?.kind === "solution") return "solution";
    if (!sameCell(cell, path[path.length - 1])) return "placed";
    return step?.kind === "backtrack" ? "trying" : node.state;
  }
  return (
    <svg
      class="drawing matrix"
      viewBox={`-0.6 -0.6 ${matrix[0].length + 0.2} ${matrix.length + 0.2}`}
      aria-hidden="true"
    >
      {matrix.flatMap((values, y) =>
        values.map((value, x) => (
          <g key={cellKey([y, x])} class={stateAt([y, x])}>
            <rect x={x - 0.45} y={y - 0.42} width="0.9" height="0.84" rx="0.16" />
            <Label at={[x, y]} size={0.42} class="value">
              {String(value)}
            </Label>
          </g>
        )),
      )}
    </svg>
  );
}

function Numbers({
  puzzle,
  layout,
  byColumns,
  hidden,
}: {
  /** These would show through the piece that is being tried. */
  hidden: Cell[];
  puzzle: Puzzle;
  layout: Layout;
  byColumns: boolean;
}) {
  if (puzzle.kind === "queens") {
    const size = Math.min(0.5, 0.18 + 0.03 * puzzle.size);
    return range(puzzle.size).map((at) => (
      <g key={at}>
        <Label at={[-0.9, at]} size={size} class="quiet">
          {String(at + 1)}
        </Label>
        <Label at={[at, -0.9]} size={size} class="quiet">
          {String(at + 1)}
        </Label>
      </g>
    ));
  }
  const numbers = cellNumbers(puzzle, byColumns);
  const shown = layout.cells.filter((cell) => !hasCell(hidden, cell));
  return shown.map((cell) => (
    <Label key={cellKey(cell)} at={layout.centre(cell)} size={0.34} class="quiet">
      {String(numbers.get(cellKey(cell)))}
    </Label>
  ));
}

/** Where to mark Python's reason for pruning. */
function clashesOf(puzzle: Puzzle, moves: Move[], step?: TraceStep): Clash[] {
  const { prune_code: code, prune_cells: cells = [], choice } = step ?? {};
  // A student's test may let a wrong board through.
  if (step?.kind === "solution") return findClashes(puzzle, moves);
  if (!code || !choice || code === "dead_end") return [];
  if (puzzle.kind === "edges") return findClashes(puzzle, moves);
  if (cells.length === 0) return [{ code: "overlap", cells: [choice.cell] }];
  if (puzzle.kind === "queens") return [{ code: "attack", cells: [choice.cell, ...cells] }];
  return [{ code: "overlap", cells }];
}

/** A piece of triangles falls apart when it is slid onto a cell that points the other way. */
function isWhole(puzzle: Puzzle, { piece, cells }: PieceMove): boolean {
  if (puzzle.kind !== "tiles" || puzzle.grid !== "triangle") return true;
  const forms = orientations("triangle", pieceNamed(puzzle, piece).cells, puzzle.turns);
  return forms.some((form) => formKey("triangle", form) === formKey("triangle", cells));
}

function Pieces({
  position,
  byColumns,
  node,
  step,
}: Moment & { position: Position; byColumns: boolean }) {
  const { puzzle } = position;
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const given = [...position.given, ...position.moves];
  const path = choicesTo(node);
  const all = path.flatMap(({ move }) => move ?? []);
  const isLoose = step && step.kind !== "place" && step.kind !== "solution";
  const loose = isLoose ? node.choice?.move : null;
  // A cube outside its box has no layer to be drawn on.
  const drawable = (cells: Cell[]) =>
    layout.layerOrigins.length > 0 ? cells.filter((cell) => hasCell(layout.cells, cell)) : cells;
  const ghost =
    loose && "cells" in loose
      ? isWhole(puzzle, loose) && { ...loose, cells: drawable(loose.cells) }
      : loose;
  const hidden = ghost ? cellsOf(ghost) : [];
  const clashes = clashesOf(puzzle, [...given, ...all], step);
  const { x, y, width, height } = layout.box;
  const rim = puzzle.kind === "edges" ? 0 : 0.4;
  const box = { x: x - rim, y: y - rim, width: width + 2 * rim, height: height + 2 * rim };
  return (
    <svg class="drawing art" viewBox={viewBox(box)} aria-hidden="true">
      <Scene
        puzzle={puzzle}
        layout={layout}
        given={given}
        moves={all.filter((move) => move !== loose)}
        notes={<Numbers puzzle={puzzle} layout={layout} byColumns={byColumns} hidden={hidden} />}
      />
      <LayerNames layout={layout} />
      {ghost && <MoveShape puzzle={puzzle} layout={layout} move={ghost} state="ghost" />}
      {step?.prune_code === "dead_end" && (
        <MarkShape layout={layout} mark={{ kind: "trouble", cells: step.prune_cells ?? [] }} />
      )}
      <ClashMarks
        layout={layout}
        clashes={clashes.map((clash) => ({ ...clash, cells: drawable(clash.cells) }))}
      />
      {puzzle.kind !== "queens" &&
        path.map(({ label, cell }) => (
          <Tag key={cellKey(cell)} layout={layout} cell={cell}>
            {label}
          </Tag>
        ))}
    </svg>
  );
}

/** The board at one node of a search. The narration says in words what it shows. */
export function SearchBoard({ search, ...moment }: Moment & { search: TextbookSearch }) {
  const draw = useMemo(() => {
    if (search.kind === "rising_rows") {
      return (now: Moment) => <Matrix matrix={search.matrix} {...now} />;
    }
    const position = search.kind === "student" ? queensAt(search.size) : search.position;
    const byColumns = search.kind === "position" && search.by_columns;
    return (now: Moment) => <Pieces position={position} byColumns={byColumns} {...now} />;
  }, [search]);
  return <div class="search-board">{draw(moment)}</div>;
}
