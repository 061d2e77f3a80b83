/** How the arguments for edge puzzles are told and drawn. Each is about one side of a tile. */
import { translate } from "../../board/Label";
import type { Mark } from "../../board/Marks";
import { sameCell } from "../../core/cells";
import type { Cell, Deduction, EdgesPuzzle, Rule, TileMove } from "../../generated/messages";
import { text, insights as words } from "../../text";
import type { Insights } from "../family";
import { Face } from "./art";
import { edgeLooks } from "./looks";
import { labelsOf, partnerOf, rules, SIDES, stepTo } from "./rules";
import { describeEdge } from "./words";

/** `marked` is the tile's cell, and then the empty one that the side faces. */
function sideOf({ marked: [own, empty] = [] }: Deduction) {
  const towards = [empty[0] - own[0], empty[1] - own[1]];
  return { own, side: SIDES.findIndex((step) => sameCell(step, towards)) };
}

function sideName(step: Deduction, puzzle: EdgesPuzzle, placed: TileMove[]): string {
  const { own, side } = sideOf(step);
  const [{ tile, turn }] = placed.filter(({ cell }) => sameCell(cell, own));
  return describeEdge(edgeLooks(puzzle)(labelsOf(puzzle, tile, turn)[side]));
}

const RING = { x: -0.36, y: -0.56, width: 0.72, height: 0.44, rx: 0.2 };

function ringed(step: Deduction, kind: Mark["kind"]): Mark[] {
  const { own, side } = sideOf(step);
  const draw: Mark["draw"] = (layout) => (
    <g transform={`${translate(layout.centre(own))} rotate(${90 * side})`}>
      <rect class="halo" {...RING} />
      <rect class={`mark ${kind}`} {...RING} />
    </g>
  );
  return [{ kind, cells: [own], draw }];
}

const BY_SEARCH: Rule[] = ["most_solutions", "known_solution", "never"];

/** A faint tile with just the sides that are called for, which can be looked for in the tray. */
export function needs({ rule, cells }: Deduction, puzzle: EdgesPuzzle, placed: TileMove[]): Mark[] {
  if (BY_SEARCH.includes(rule)) return [];
  const tileOn = (cell: Cell) => placed.find((move) => sameCell(move.cell, cell));
  const lookOf = edgeLooks(puzzle);
  // A step about a tile has no cells, and any empty one might take it.
  const empty = (cells.length > 0 ? cells : rules.cells(puzzle)).filter((cell) => !tileOn(cell));
  return empty.flatMap((cell): Mark[] => {
    const looks = SIDES.map((_, side) => {
      const near = tileOn(stepTo(cell, side));
      const label = near && labelsOf(puzzle, near.tile, near.turn)[(side + 2) % 4];
      return label ? lookOf(partnerOf(puzzle, label)) : null;
    });
    const draw: Mark["draw"] = (layout) => (
      <g transform={translate(layout.centre(cell))} opacity={0.8}>
        <Face looks={looks} />
      </g>
    );
    return looks.some(Boolean) ? [{ kind: "proof", cells: [cell], draw }] : [];
  });
}

const partner = (step: Deduction, puzzle: EdgesPuzzle, placed: TileMove[]) =>
  words.partner(step, sideName(step, puzzle, placed));

export const insights: Insights<EdgesPuzzle, TileMove> = {
  partner: {
    marks: (step) => ringed(step, "look"),
    premise: partner,
    says: (step, puzzle, placed) =>
      step.subjects[0].name === step.within[1].name
        ? text.spoken.sentences([partner(step, puzzle, placed), words.oneTurn])
        : words.afterPartner(step),
  },
  no_partner: {
    marks: (step) => ringed(step, "suspect"),
    says: (step, puzzle, placed) => words.noPartner(sideName(step, puzzle, placed)),
  },
};
