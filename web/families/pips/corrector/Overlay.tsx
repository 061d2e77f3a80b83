import { Label, translate } from "../../../board/Label";
import { nudged } from "../../../board/Marks";
import { cellsPath, outline } from "../../../board/outline";
import { cellKey, hasCell } from "../../../core/cells";
import { classes } from "../../../core/classes";
import { moveKey } from "../../../core/moves";
import type { Cell, Position } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import type { Point } from "../../../grids/points";
import { asPrinted } from "../desk/Keypad";
import { boardOf, regionsOf } from "../regions";
import { asLaid, moveAt } from "./corrections";
import styles from "./corrector.module.css";

const grid = GRIDS.square;

function Sign({ at, isRule, children }: { at: Point; isRule?: boolean; children: string }) {
  const width = 0.16 + 0.2 * children.length;
  return (
    <g class={isRule ? styles.rule : styles.number} transform={translate(at)}>
      <rect x={-width / 2} y="-0.2" width={width} height="0.4" rx={isRule ? 0.2 : 0.04} />
      <Label at={[0, 0]} size={0.33} class={isRule ? "on-tag" : "on-colour"}>
        {children}
      </Label>
    </g>
  );
}

/** Only lines and small signs, which keep clear of the picture's own rules and pips. */
export function Overlay({ position, bare }: { position: Position; bare: Cell | null }) {
  const read = asLaid(position);
  const regions = regionsOf(read.puzzle);
  const signPlace = (cell: Cell) =>
    nudged(grid.centre(cell), moveAt(read, cell) ? [-0.22, -0.28] : [0, 0]);
  return (
    <>
      <path class={styles.cells} d={cellsPath(grid, boardOf(read.puzzle), 0.04, 0.12)} />
      {regions.map(({ name, cells }) => (
        <g key={name}>
          <path class="halo" d={outline(grid, cells, 0.06, 0.14)} />
          <path
            class={classes(styles.region, !!bare && hasCell(cells, bare) && styles.chosen)}
            d={outline(grid, cells, 0.06, 0.14)}
          />
        </g>
      ))}
      {read.moves.map((move) => {
        const places = move.cells.map((cell) => nudged(grid.centre(cell), [-0.28, 0.27]));
        return (
          <g key={moveKey(move)}>
            <path class="halo" d={`M${places.join("L")}`} />
            <path class={styles.region} d={`M${places.join("L")}`} />
            {places.map((at, half) => (
              <Sign key={cellKey(at)} at={at}>
                {String(move.pips[half])}
              </Sign>
            ))}
          </g>
        );
      })}
      {regions.map(({ name, cells }) => (
        <Sign key={name} at={signPlace(cells[cells.length - 1])} isRule>
          {asPrinted(read.puzzle.rules[name])}
        </Sign>
      ))}
    </>
  );
}
