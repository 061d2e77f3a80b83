import { useMemo } from "preact/hooks";
import { Label } from "../../board/Label";
import { LayerNames } from "../../board/LayerNames";
import type { Layout } from "../../board/layout";
import { viewBox } from "../../board/layout";
import { ClashMarks, MarkShape, Tag } from "../../board/Marks";
import { MoveShape, Scene } from "../../board/Scene";
import { cellKey, hasCell, sameCell } from "../../core/cells";
import { range } from "../../core/lists";
import { cellsOf } from "../../core/moves";
import type { Clash } from "../../core/rules";
import { familyOf, layoutOf } from "../../families";
import type {
  Cell,
  Move,
  PathPicture,
  Position,
  Puzzle,
  TextbookSearch,
  TraceStep,
} from "../../generated/messages";
import explorerStyles from "./explorer.module.css";
import styles from "./matrix.module.css";
import { ProgramPicture } from "./ProgramPicture";
import { cellNumbers, queensAt } from "./searches";
import { choicesTo, offenderOf, type TreeNode } from "./tree";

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
      class={`drawing ${styles.matrix}`}
      viewBox={`-0.6 -0.6 ${matrix[0].length + 0.2} ${matrix.length + 0.2}`}
      aria-hidden="true"
    >
      {matrix.flatMap((values, y) =>
        values.map((value, x) => (
          <g key={cellKey([y, x])} data-state={stateAt([y, x])}>
            <rect x={x - 0.45} y={y - 0.42} width="0.9" height="0.84" rx="0.16" />
            <Label at={[x, y]} size={0.42} class={styles.value}>
              {String(value)}
            </Label>
          </g>
        )),
      )}
    </svg>
  );
}

/** `hidden` cells would show through the piece that is being tried. */
function numbersOn(puzzle: Puzzle, layout: Layout, byColumns: boolean, hidden: Cell[]) {
  if (familyOf(puzzle).search?.byLines) {
    const size = Math.min(0.5, 0.18 + 0.03 * layout.rows.length);
    return range(layout.rows.length).map((at) => (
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
function clashesOf(puzzle: Puzzle, moves: Move[], { node, step }: Moment): Clash[] {
  const { prune_code: code, prune_cells: cells = [] } = step ?? {};
  const { rules, search } = familyOf(puzzle);
  // A student's test may let a wrong board through.
  if (step?.kind === "solution") return rules.clashes(puzzle, moves);
  if (!search || !step || !code || code === "dead_end") return [];
  return search.clashes(puzzle, moves, offenderOf(node, step).cell, cells);
}

function Pieces({
  position,
  byColumns,
  node,
  step,
}: Moment & { position: Position; byColumns: boolean }) {
  const { puzzle } = position;
  const { art, search } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const given = [...position.given, ...position.moves];
  const path = choicesTo(node);
  const all = path.flatMap(({ move }) => move ?? []);
  const isLoose = step && step.kind !== "place" && step.kind !== "solution";
  const loose = isLoose ? node.choice?.move : null;
  // A cell outside a solid has no layer to be drawn on.
  const drawable = (cells: Cell[]) =>
    layout.layerOrigins.length > 0 ? cells.filter((cell) => hasCell(layout.cells, cell)) : cells;
  const ghost = loose && search?.drawable ? search.drawable(puzzle, loose) : loose;
  const hidden = ghost ? cellsOf(ghost) : [];
  const clashes = clashesOf(puzzle, [...given, ...all], { node, step });
  const { x, y, width, height } = layout.box;
  const rim = search?.rim ?? 0;
  const box = { x: x - rim, y: y - rim, width: width + 2 * rim, height: height + 2 * rim };
  return (
    <svg class="drawing art" viewBox={viewBox(box)} aria-hidden="true">
      <Scene
        art={art}
        puzzle={puzzle}
        layout={layout}
        given={given}
        moves={all.filter((move) => move !== loose)}
        underlay={numbersOn(puzzle, layout, byColumns, hidden)}
      >
        <LayerNames layout={layout} />
        {ghost && (
          <MoveShape art={art} puzzle={puzzle} layout={layout} move={ghost} state="ghost" />
        )}
        {step?.prune_code === "dead_end" && (
          <MarkShape layout={layout} mark={{ kind: "trouble", cells: step.prune_cells ?? [] }} />
        )}
        <ClashMarks
          layout={layout}
          clashes={clashes.map((clash) => ({ ...clash, cells: drawable(clash.cells) }))}
        />
      </Scene>
      {!search?.byLines &&
        !search?.isUntagged &&
        path.map(({ label, cell }) => (
          <Tag key={cellKey(cell)} layout={layout} cell={cell}>
            {label}
          </Tag>
        ))}
    </svg>
  );
}

/** The board at one node of a search. The narration says in words what it shows. */
export function SearchBoard({
  search,
  rootPicture,
  ...moment
}: Moment & { search: TextbookSearch; rootPicture?: PathPicture }) {
  const draw = useMemo(() => {
    if (search.kind === "rising_rows") {
      return (now: Moment) => <Matrix matrix={search.matrix} {...now} />;
    }
    if (search.kind === "program") {
      return ({ node, step }: Moment) => (
        <ProgramPicture
          picture={(step?.choice ?? node.choice)?.picture ?? rootPicture}
          root={rootPicture}
          isTrying={node.state === "trying"}
          program={search.program}
        />
      );
    }
    const position = search.kind === "student" ? queensAt(search.size) : search.position;
    const byColumns = search.kind === "position" && search.by_columns;
    return (now: Moment) => <Pieces position={position} byColumns={byColumns} {...now} />;
  }, [search, rootPicture]);
  return <div class={explorerStyles.searchBoard}>{draw(moment)}</div>;
}
