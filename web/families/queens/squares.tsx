/** What lies on the squares beneath the queens, and how the coach speaks of them. */
import { signal } from "@preact/signals";
import { colourName } from "../../board/colourNames";
import { cellKey, cellSet, hasCell } from "../../core/cells";
import { cellsOf } from "../../core/moves";
import type { Cell, QueensPuzzle } from "../../generated/messages";
import type { RegionLook } from "../../text/formats";
import type { Squares, UnderlayProps } from "../family";
import { AttackDots, Crosses, PencilledCrosses, RegionLetters, Spotlight } from "./art";
import { regionColours } from "./colours";
import { attackedSquares, hasStars, regionNames } from "./rules";

export const lettersShown = signal(false);

function regionLook(puzzle: QueensPuzzle, name: string): RegionLook {
  const names = regionNames(puzzle);
  const colours = regionColours(puzzle);
  const colour = colours[names.indexOf(name)];
  const called = colourName(colour);
  const repeats = colours.filter((other) => colourName(other) === called).length > 1;
  return { colour, called: lettersShown.value || repeats ? null : called };
}

type Props = UnderlayProps<QueensPuzzle> & { allAttacks?: boolean; pencilled?: Cell[] };

export function dottedSquares({ puzzle, placed, advice, allAttacks }: Props): Cell[] {
  const evidence = cellSet(advice.evidence);
  return attackedSquares(puzzle, [...placed, ...advice.trial].flatMap(cellsOf)).filter(
    (cell) => allAttacks || evidence.has(cellKey(cell)),
  );
}

export function Underlay(props: Props) {
  const { puzzle, crosses, pencilled = [], advice } = props;
  const { regions, size } = puzzle;
  const lettered = advice.subjects
    .filter(({ kind, name }) => kind === "region" && !regionLook(puzzle, name).called)
    .map(({ name }) => name);
  const lit = [
    ...advice.marks.flatMap(({ cells }) => cells),
    ...[...advice.trial, ...advice.moves].flatMap(cellsOf),
  ];
  const crossed = cellSet([...crosses, ...advice.ruledOut]);
  return (
    <>
      {regions && advice.marks.some(({ kind }) => kind === "look") && (
        <Spotlight size={size} cells={lit} />
      )}
      <RegionLetters puzzle={puzzle} only={lettersShown.value ? undefined : lettered} />
      <AttackDots
        puzzle={puzzle}
        cells={dottedSquares(props).filter((cell) => !crossed.has(cellKey(cell)))}
      />
      <Crosses puzzle={puzzle} cells={crosses.filter((cell) => !hasCell(pencilled, cell))} />
      <PencilledCrosses puzzle={puzzle} cells={pencilled} />
      <Crosses puzzle={puzzle} cells={advice.ruledOut} hinted />
    </>
  );
}

export const squares: Squares<QueensPuzzle> = {
  noun: (puzzle) => (hasStars(puzzle) ? "star" : "queen"),
  attacked: attackedSquares,
  region: regionLook,
  Underlay,
};
