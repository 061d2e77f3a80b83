import { useMemo, useState } from "preact/hooks";
import { layOut } from "../../../board/layout";
import { ClashMarks, MarkShape, Tag } from "../../../board/Marks";
import { Scene } from "../../../board/Scene";
import { MAX_QUEENS } from "../../../catalog/catalog";
import { cellKey, hasCell } from "../../../core/cells";
import { cellsOf } from "../../../core/moves";
import { Canvas } from "../../../desk/Canvas";
import type { Desk } from "../../../desk/desk";
import { type DeskProps, upTo } from "../../../desk/desk";
import styles from "../../../desk/desk.module.css";
import { isTooLarge } from "../../../desk/draft";
import { RulesPanel } from "../../../desk/RulesPanel";
import { Swatch } from "../../../desk/Swatch";
import limits from "../../../generated/limits.json";
import type { Cell, QueenMove, QueensPuzzle } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import { listFacts } from "../../../table/describe";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { Icon } from "../../../ui/Icon";
import { Select } from "../../../ui/Select";
import { art, Crosses, Queen, QueensGround, RegionLetters } from "../art";
import { regionColours } from "../colours";
import { regionNames, rules, starsOf } from "../rules";
import type { Brush } from "./edits";
import { adds, nextRegion, oneRegion, painted, withRegions, withSize, withStars } from "./edits";

const words = editor.queens;
const ONE_BLOCK: QueensPuzzle = { kind: "queens", size: 1, blocked: [[0, 0]], regions: null };

/** The chosen brush if it is still on offer, or else the likeliest one. */
function usableBrush(puzzle: QueensPuzzle, chosen: Brush | null): Brush {
  if (chosen && chosen.paints !== "region") return chosen;
  if (!puzzle.regions) return { paints: "queen" };
  const [names, next] = [regionNames(puzzle), nextRegion(puzzle)];
  if (chosen && names.includes(chosen.name)) return chosen;
  return { paints: "region", name: next ?? names[0] };
}

interface BrushesProps {
  puzzle: QueensPuzzle;
  brush: Brush;
  choose(brush: Brush): void;
}

function Brushes({ puzzle, brush, choose }: BrushesProps) {
  const [names, next] = [regionNames(puzzle), nextRegion(puzzle)];
  const colours = regionColours(puzzle);
  const offer = (one: Brush) => ({
    pressed: JSON.stringify(one) === JSON.stringify(brush),
    run: () => choose(one),
  });
  return (
    <fieldset class={styles.swatches} aria-label={words.brushes}>
      <Swatch label={puzzle.stars ? words.star : words.queen} {...offer({ paints: "queen" })}>
        <svg class="drawing" viewBox="-.5 -.5 1 1" aria-hidden="true">
          <Queen puzzle={puzzle} at={[0, 0]} given />
        </svg>
      </Swatch>
      <Swatch label={words.blocked} {...offer({ paints: "blocked" })}>
        <svg class="drawing" viewBox="-.62 -.62 1.24 1.24" aria-hidden="true">
          <QueensGround puzzle={ONE_BLOCK} />
        </svg>
      </Swatch>
      {names.map((name, index) => (
        <Swatch
          key={name}
          label={words.region(name)}
          colour={colours[index]}
          {...offer({ paints: "region", name })}
        >
          <span>{name}</span>
        </Swatch>
      ))}
      {next && (
        <Swatch label={words.newRegion} {...offer({ paints: "region", name: next })}>
          <Icon name="plus" />
        </Swatch>
      )}
    </fieldset>
  );
}

function View({ edits, differing }: DeskProps<QueensPuzzle, QueenMove>) {
  const draft = edits.draft.value;
  const { puzzle, given, moves, crosses = [] } = draft;
  const { size, regions, blocked, stars } = puzzle;
  const layout = useMemo(() => layOut(GRIDS.square, rules.cells(puzzle)), [size]);
  const [chosen, choose] = useState<Brush | null>(null);
  const brush = usableBrush(puzzle, chosen);
  const differences = differing.map((some) => some.flatMap(cellsOf));
  // Until the regions are all painted, two queens in one of them are no clash.
  const clashes = nextRegion(puzzle) ? [] : rules.clashes(puzzle, given);

  function startStroke(first: Cell) {
    const adding = adds(draft, brush, first);
    const stroke = Symbol();
    choose(brush);
    return (cell: Cell) => edits.change((last) => painted(last, brush, cell, adding), stroke);
  }

  function describeCell(cell: Cell): string {
    const { spoken } = text;
    return listFacts([
      spoken.cell(cell),
      regions && spoken.region(regions[cell[0]][cell[1]]),
      hasCell(blocked, cell) && spoken.blocked,
      hasCell([...given, ...moves].flatMap(cellsOf), cell) &&
        (stars ? text.stars.inCell : spoken.queen),
      hasCell(crosses, cell) && spoken.crossed,
      clashes.some(({ cells }) => hasCell(cells, cell)) && spoken.clash,
      hasCell(differences.flat(), cell) && editor.compare.differs,
    ]);
  }

  const drawDifference = (cell: Cell, solution: number) => (
    <g key={cellKey(cell)}>
      <MarkShape layout={layout} mark={{ kind: "hint", cells: [cell] }} />
      <g class="move ghost">
        <Queen puzzle={puzzle} at={layout.centre(cell)} />
      </g>
      <Tag layout={layout} cell={cell}>
        {text.number(solution + 1)}
      </Tag>
    </g>
  );

  return (
    <>
      <Canvas
        key={size}
        layout={layout}
        label={text.play.board}
        describeCell={describeCell}
        startStroke={startStroke}
      >
        {() => (
          <>
            <Scene art={art} puzzle={puzzle} layout={layout} given={given} moves={moves} />
            <RegionLetters puzzle={puzzle} />
            <Crosses puzzle={puzzle} cells={crosses} />
            {differences.map((cells, index) => cells.map((cell) => drawDifference(cell, index)))}
            <ClashMarks layout={layout} clashes={clashes} />
          </>
        )}
      </Canvas>
      <div class={`stack ${styles.workspace}`} data-short>
        <div class={styles.row}>
          <Select
            label={text.play.size}
            value={size}
            options={upTo(MAX_QUEENS, size)}
            show={text.play.sizeOption}
            choose={(next) => edits.change((last) => withSize(last, next))}
          />
          {regions && (
            <Select
              label={words.stars}
              value={starsOf(puzzle)}
              options={upTo(limits.stars, 1)}
              show={words.starsOption}
              choose={(next) => edits.change((last) => withStars(last, next))}
            />
          )}
        </div>
        <Brushes puzzle={puzzle} brush={brush} choose={choose} />
        <RulesPanel edits={edits}>
          <Select
            label={words.rule}
            value={regions ? "regions" : "queens"}
            options={["queens", "regions"]}
            show={(rule) =>
              stars && rule === "regions" ? words.starRule(stars) : words.rules[rule]
            }
            choose={(rule) => edits.change((last) => withRegions(last, rule === "regions"))}
          />
        </RulesPanel>
      </div>
    </>
  );
}

export const desk: Desk<QueensPuzzle, QueenMove> = {
  View,
  blankLike: ({ kind, regions }) => ({
    kind,
    size: 8,
    blocked: [],
    regions: regions && oneRegion(8),
  }),
  open(puzzle) {
    const frame = [puzzle.size, puzzle.size];
    return isTooLarge(frame) ? null : { puzzle, frame };
  },
  describeLack: (puzzle) => editor.lacks.regions(regionNames(puzzle).length, puzzle.size),
  regionsOf: ({ regions }) =>
    regions && {
      changes: "borders",
      nameAt: ([row, column]) => regions[row][column],
      describe: ([row, column]) => text.spoken.region(regions[row][column]),
    },
};
