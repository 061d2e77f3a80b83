import { isDark } from "../../board/colourNames";
import { Label } from "../../board/Label";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import { PIECE_COLOURS } from "../../board/palette";
import { Stitch } from "../../board/Scene";
import { cellKey } from "../../core/cells";
import { classes } from "../../core/classes";
import type { Cell } from "../../generated/messages";
import type { Geometry } from "../../grids/grid";
import { distance, mean } from "../../grids/points";
import { discs, joinedBeads } from "./beads";
import styles from "./tiling.module.css";

interface PieceProps {
  geometry: Geometry;
  cells: Cell[];
  colour: string;
  beads?: boolean;
  given?: boolean;
  name?: string;
  /** Names every cell, for a piece whose parts lie apart on several layers. */
  nameEverywhere?: boolean;
}

export function PieceShape(props: PieceProps) {
  const { geometry, cells, colour, beads, given, name, nameEverywhere } = props;
  const centres = cells.map(geometry.centre);
  const middle = mean(centres);
  const byReach = centres.toSorted((a, b) => distance(a, middle) - distance(b, middle));
  const label = name === undefined ? null : fitName(name, 0.34, 0.75);
  const isEdged = !PIECE_COLOURS.includes(colour);
  const shape = beads ? joinedBeads(geometry, cells) : outline(geometry, cells, 0.04, 0.2);
  return (
    <>
      <path
        class={classes(styles.piece, isEdged && styles.edged, beads && styles.beads)}
        d={shape}
        fill={colour}
      />
      {beads ? (
        <>
          <path d={shape} fill={colour} />
          {!given && <path fill="#fff" fill-opacity="0.4" d={discs(geometry, cells, 0.17, 0.42)} />}
        </>
      ) : (
        <path fill="#ffffff26" d={cellsPath(geometry, cells, 0.17, 0.14)} />
      )}
      <g class={isDark(colour) ? "on-dark" : undefined}>
        {label &&
          byReach.slice(0, nameEverywhere ? undefined : 1).map((at) => (
            <Label key={cellKey(at)} at={at} size={label.size} class="on-colour">
              {label.shown}
            </Label>
          ))}
        {given && beads && <path class={styles.givenRings} d={discs(geometry, cells, 0.6)} />}
        {given && !beads && <Stitch geometry={geometry} cells={cells} />}
      </g>
    </>
  );
}
