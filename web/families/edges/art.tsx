import { Label, translate } from "../../board/Label";
import type { Layout } from "../../board/layout";
import { fitName } from "../../board/names";
import { cellsPath, outline } from "../../board/outline";
import type { Art } from "../../board/Scene";
import { classes } from "../../core/classes";
import type { EdgesPuzzle, TileMove } from "../../generated/messages";
import { CREATURES } from "./creatures";
import styles from "./edges.module.css";
import { type EdgeLook, edgeLooks, MOTIFS } from "./looks";
import { SIDES } from "./rules";

const QUARTER = "M-46 0H46Q48 0 49 1L0 50-49 1Q-48 0-46 0Z";
const BAND = "M-46 0H46Q50 0 50 4V13H-50V4Q-50 0-46 0Z";

function Ground({ puzzle, layout }: { puzzle: EdgesPuzzle; layout: Layout }) {
  const frame = puzzle.border === null ? "frame" : `frame ${styles.borderColour}`;
  return (
    <>
      <path class={frame} d={outline(layout, layout.cells, -0.12, 0.2)} />
      {puzzle.border !== null && <path class="mat" d={outline(layout, layout.cells, 0, 0.05)} />}
      <path class="wells" d={cellsPath(layout, layout.cells, 0.025, 0.07)} />
    </>
  );
}

function Edge({ look, degrees }: { look: EdgeLook; degrees: number }) {
  switch (look.style) {
    case "creature":
      return (
        <g class={styles.figure} fill={CREATURES[look.creature].colour}>
          {CREATURES[look.creature][look.half]()}
        </g>
      );
    case "border":
      return <path class={styles.borderColour} d={BAND} />;
    case "motif":
      // Dots are too small to show a colour.
      return (
        <path
          class={look.motif === "dots" ? styles.borderColour : styles.figure}
          d={MOTIFS[look.motif]}
          fill={look.colour}
        />
      );
    case "text": {
      const { shown, size } = fitName(look.text, 24, Math.abs(degrees) % 180 ? 34 : 56);
      return (
        <>
          <path class={styles.quarter} d={QUARTER} fill={look.colour} />
          <text
            class="label on-colour"
            transform={`translate(0 18) rotate(${-degrees}) scale(${size / 20})`}
          >
            {shown}
          </text>
        </>
      );
    }
  }
}

interface TileProps {
  puzzle: EdgesPuzzle;
  tile: number;
  /** How far the caller has turned the tile, so that its numbers can stay upright. */
  turn: number;
  given?: boolean;
}

/** The four sides of a tile around the origin. One that is null is left bare. */
export function Face({ looks, turn = 0 }: { looks: (EdgeLook | null)[]; turn?: number }) {
  return (
    <g transform="scale(0.0098)">
      <rect class={styles.cardFace} x="-50" y="-50" width="100" height="100" rx="4" />
      {SIDES.map((step, side) => (
        <g key={step.join()} transform={`rotate(${90 * side}) translate(0 -50)`}>
          {looks[side] && <Edge look={looks[side]} degrees={90 * (side + turn)} />}
        </g>
      ))}
    </g>
  );
}

/** A given tile's number stands on a dark plinth, as a given queen does. */
export function TileNumber({ tile, turn, given }: Omit<TileProps, "puzzle">) {
  return (
    <g class={classes(given && "on-dark")} transform={`rotate(${-90 * turn})`}>
      <circle class={given ? styles.borderColour : styles.hub} r={given ? 0.145 : 0.125} />
      <Label at={[0, 0]} size={fitName(String(tile), 0.19, 0.21).size} class="on-colour">
        {String(tile)}
      </Label>
    </g>
  );
}

/** An edge tile around the origin. */
export function Tile({ puzzle, tile, turn, given }: TileProps) {
  return (
    <>
      <Face looks={puzzle.tiles[tile - 1].map(edgeLooks(puzzle))} turn={turn} />
      <TileNumber tile={tile} turn={turn} given={given} />
    </>
  );
}

export const art: Art<EdgesPuzzle, TileMove> = {
  Ground,
  MoveArt: ({ puzzle, layout, move: { cell, tile, turn }, given }) => (
    <g transform={`${translate(layout.centre(cell))} rotate(${90 * turn})`}>
      <Tile puzzle={puzzle} tile={tile} turn={turn} given={given} />
    </g>
  ),
};
