import { useMemo, useState } from "preact/hooks";
import { layoutOf } from "../../board/layout";
import { ClashMarks, MarkShape, Tag } from "../../board/Marks";
import { regionColours } from "../../board/palette";
import { Queen, QueensGround, RegionLetters } from "../../board/queens";
import { Scene } from "../../board/Scene";
import {
  adds,
  type Brush,
  nextRegion,
  painted,
  queensOf,
  regionNames,
  withRegions,
  withSize,
} from "../../editor/queens";
import { MAX_QUEENS } from "../../game/catalog";
import { cellKey, hasCell } from "../../game/moves";
import { findClashes } from "../../game/rules";
import type { Cell, QueensPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Icon } from "../parts/Icon";
import { Select } from "../parts/Select";
import { Canvas } from "./Canvas";
import { type DeskProps, upTo } from "./desk";
import { Rules } from "./Rules";
import { Swatch } from "./Swatch";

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
  const colours = regionColours(names);
  const offer = (one: Brush) => ({
    pressed: JSON.stringify(one) === JSON.stringify(brush),
    run: () => choose(one),
  });
  return (
    <fieldset class="swatches" aria-label={words.brushes}>
      <Swatch label={words.queen} {...offer({ paints: "queen" })}>
        <svg class="drawing" viewBox="-.5 -.5 1 1" aria-hidden="true">
          <Queen at={[0, 0]} given />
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

export function QueensDesk({ bench, review }: DeskProps<QueensPuzzle>) {
  const draft = bench.draft.value;
  const { puzzle, given } = draft;
  const { size, regions, blocked } = puzzle;
  const layout = useMemo(() => layoutOf(puzzle), [size]);
  const [chosen, choose] = useState<Brush | null>(null);
  const brush = usableBrush(puzzle, chosen);
  const differences = review.differences.value;
  // Until the regions are all painted, two queens in one of them are no clash.
  const clashes = nextRegion(puzzle) ? [] : findClashes(puzzle, given);

  function startStroke(first: Cell) {
    const adding = adds(draft, brush, first);
    const stroke = Symbol();
    choose(brush);
    return (cell: Cell) => bench.change((last) => painted(last, brush, cell, adding), stroke);
  }

  function describeCell(cell: Cell): string {
    const { spoken } = text;
    const facts = [
      spoken.cell(cell),
      regions && spoken.region(regions[cell[0]][cell[1]]),
      hasCell(blocked, cell) && spoken.blocked,
      hasCell(queensOf(draft), cell) && spoken.queen,
      clashes.some(({ cells }) => hasCell(cells, cell)) && spoken.clash,
      hasCell(differences.flat(), cell) && editor.compare.differs,
    ];
    return spoken.facts(facts.filter((fact) => typeof fact === "string"));
  }

  const drawDifference = (cell: Cell, solution: number) => (
    <g key={cellKey(cell)}>
      <MarkShape layout={layout} mark={{ kind: "hint", cells: [cell] }} />
      <g class="move ghost">
        <Queen at={layout.centre(cell)} />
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
            <Scene puzzle={puzzle} layout={layout} given={given} moves={[]} />
            {regions && <RegionLetters regions={regions} shown={regionNames(puzzle)} />}
            {differences.map((cells, index) => cells.map((cell) => drawDifference(cell, index)))}
            <ClashMarks layout={layout} clashes={clashes} />
          </>
        )}
      </Canvas>
      <div class="workspace">
        <div class="row">
          <Select
            label={text.play.size}
            value={size}
            options={upTo(MAX_QUEENS, size)}
            show={text.play.sizeOption}
            choose={(next) => bench.change((last) => withSize(last, next))}
          />
        </div>
        <Brushes puzzle={puzzle} brush={brush} choose={choose} />
        <Rules bench={bench}>
          <Select
            label={words.rule}
            value={regions ? "regions" : "queens"}
            options={["queens", "regions"]}
            show={(rule) => words.rules[rule]}
            choose={(rule) => bench.change((last) => withRegions(last, rule === "regions"))}
          />
        </Rules>
      </div>
    </>
  );
}
