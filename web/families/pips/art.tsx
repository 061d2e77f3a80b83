import { useMemo } from "preact/hooks";
import { Label, translate } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import type { Art } from "../../board/Scene";
import { cellKey, hasCell } from "../../core/cells";
import type { Cell, DominoMove, PipsPuzzle } from "../../generated/messages";
import { mean } from "../../grids/points";
import { regionColours } from "./colours";
import { Domino } from "./Domino";
import { isUpright } from "./dominoes";
import styles from "./pips.module.css";
import { RuleTag } from "./RuleTag";
import { nameAt, regionsOf, standings } from "./regions";
import { partsOf, tagPlace } from "./tagPlaces";

interface Place {
  puzzle: PipsPuzzle;
  layout: Layout;
}

/** The lines between the cells of one region. */
const seams = (cells: Cell[]) =>
  cells
    .flatMap(([y, x]) => [
      hasCell(cells, [y, x + 1]) ? `M${x + 0.5} ${y - 0.32}v.64` : "",
      hasCell(cells, [y + 1, x]) ? `M${x - 0.32} ${y + 0.5}h.64` : "",
    ])
    .join("");

/** Each region is a tray with a border of its own. A cell with no rule is dotted. */
function Ground({ puzzle, layout }: Place) {
  const colours = regionColours(puzzle);
  const plain = layout.cells.filter((cell) => !colours.has(nameAt(puzzle, cell)));
  return (
    <g class={styles.ground}>
      <path class="frame" d={outline(layout, layout.cells, -0.1, 0.24)} />
      <path class={styles.plain} d={cellsPath(layout, plain, 0.06, 0.17)} />
      {regionsOf(puzzle).map(({ name, cells }) => (
        <g key={name} fill={colours.get(name)?.soft} stroke={colours.get(name)?.deep}>
          <path class={styles.region} d={outline(layout, cells, 0.025, 0.17)} />
          <path class={styles.seams} d={seams(cells)} />
        </g>
      ))}
    </g>
  );
}

/** Each part of a region has its tag. Where there are several, a name tells which go together. */
function Tags({ puzzle, layout, placed }: Place & { placed: DominoMove[] }) {
  const [colours, places] = useMemo(
    () => [
      regionColours(puzzle),
      regionsOf(puzzle).map(({ cells }) => partsOf(cells).map((part) => tagPlace(puzzle, part))),
    ],
    [puzzle],
  );
  // Few cells mean large ones, which need less of their room for a tag.
  const scale = Math.min(1, 0.6 + 0.05 * Math.max(layout.box.width, layout.box.height));
  return standings(puzzle, placed).flatMap(({ name, rule, state, total }, at) =>
    places[at].map(({ cell, side, isInside }) => (
      <g key={cellKey(cell)} data-region={name} transform={translate(layout.centre(cell))}>
        <g transform={`${translate([0, side * (isInside ? 0.5 : 0.53)])} scale(${scale})`}>
          <RuleTag
            {...{ rule, state, total }}
            colour={colours.get(name)?.deep ?? ""}
            points={isInside ? undefined : side}
          />
        </g>
        {places[at].length > 1 && <PartName name={name} />}
      </g>
    )),
  );
}

function PartName({ name }: { name: string }) {
  const { shown, size } = fitName(name, 0.24, 0.22);
  return (
    <g transform={translate([-0.4, 0])}>
      <circle fill="#fff" r="0.135" />
      <Label at={[0, 0]} size={size} class="on-colour">
        {shown}
      </Label>
    </g>
  );
}

export const art: Art<PipsPuzzle, DominoMove> = {
  Ground,
  MoveArt({ layout, move: { cells, pips }, given }) {
    const turn = Number(isUpright(cells));
    return (
      <g transform={`${translate(mean(cells.map(layout.centre)))} rotate(${90 * turn})`}>
        <Domino pips={pips} turn={turn} given={given} />
      </g>
    );
  },
  Overlay: Tags,
  badgeShift: [0.5, 0],
  hasOwnPencil: true,
};
