import { useId } from "preact/hooks";
import { Label, translate } from "../../../board/Label";
import { Marks, markEach, nudged } from "../../../board/Marks";
import { cellsPath, outline } from "../../../board/outline";
import { cellKey, hasCell } from "../../../core/cells";
import { classes } from "../../../core/classes";
import { moveKey } from "../../../core/moves";
import type { OverlayProps } from "../../../desk/corrector";
import type { Cell, PipsPuzzle } from "../../../generated/messages";
import type { Point } from "../../../grids/points";
import { asPrinted } from "../desk/Keypad";
import { boardOf, regionsOf } from "../regions";
import { asLaid, moveAt } from "./corrections";
import styles from "./corrector.module.css";

const SIGNS = { rule: styles.rule, number: styles.number, doubt: styles.doubt };

function Sign({ at, of, children }: { at: Point; of: keyof typeof SIGNS; children: string }) {
  const width = 0.18 + 0.2 * children.length;
  return (
    <g class={SIGNS[of]} transform={translate(at)}>
      <rect
        x={-width / 2}
        y="-0.19"
        width={width}
        height="0.38"
        rx={of === "number" ? 0.04 : 0.19}
      />
      <Label at={[0, 0]} size={0.33} class={of === "number" ? "on-colour" : "on-tag"}>
        {children}
      </Label>
    </g>
  );
}

/** A picture has a region's rule at its last cell. */
const regionsIn = (puzzle: PipsPuzzle) =>
  regionsOf(puzzle).map((region) => ({ ...region, last: region.cells[region.cells.length - 1] }));

/** Only lines, which leave a gap where the picture has a region's rule. */
export function Overlay({ position, layout, chosen }: OverlayProps<PipsPuzzle>) {
  const read = asLaid(position);
  const gaps = useId();
  const regions = regionsIn(read.puzzle).map((region) => ({
    ...region,
    shape: outline(layout, region.cells, 0.06, 0.14),
  }));
  const near = (cell: Cell, step: Point) => nudged(layout.centre(cell), step);
  return (
    <>
      <mask id={gaps}>
        <rect {...layout.box} fill="#fff" />
        {regions.map(({ name, last }) => (
          <circle key={name} transform={translate(near(last, [0.5, 0.5]))} r="0.3" />
        ))}
      </mask>
      <g mask={`url(#${gaps})`}>
        <path class={styles.cells} d={cellsPath(layout, boardOf(read.puzzle), 0.04, 0.12)} />
        {regions.map(({ name, cells, shape }) => (
          <g key={name}>
            <path class="halo" d={shape} />
            <path
              class={classes(styles.line, !!chosen && hasCell(cells, chosen) && styles.chosen)}
              d={shape}
            />
          </g>
        ))}
        <Marks layout={layout} marks={markEach("look", chosen ? [chosen] : [])} />
      </g>
    </>
  );
}

/** The numbers of placed dominoes, the rules, and the doubts. */
export function Signs({ position, layout, doubtful }: Omit<OverlayProps<PipsPuzzle>, "chosen">) {
  const read = asLaid(position);
  const near = (cell: Cell, step: Point) => nudged(layout.centre(cell), step);
  return (
    <>
      {read.moves.map((move) => {
        const places = move.cells.map((cell) => near(cell, [-0.2, 0.2]));
        return (
          <g key={moveKey(move)}>
            <path class="halo" d={`M${places.join("L")}`} />
            <path class={styles.line} d={`M${places.join("L")}`} />
            {places.map((at, half) => (
              <Sign key={cellKey(at)} at={at} of="number">
                {String(move.pips[half])}
              </Sign>
            ))}
          </g>
        );
      })}
      {regionsIn(read.puzzle).map(({ name, last }) => (
        <Sign
          key={name}
          at={near(last, moveAt(read, last) ? [-0.2, -0.22] : [-0.08, 0.06])}
          of="rule"
        >
          {asPrinted(read.puzzle.rules[name])}
        </Sign>
      ))}
      {doubtful.map((cell) => (
        <Sign key={cellKey(cell)} at={near(cell, [0.24, -0.22])} of="doubt">
          ?
        </Sign>
      ))}
    </>
  );
}
