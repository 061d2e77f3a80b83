import type { GridName } from "../generated/messages";
import { ball } from "./ball";
import { cube } from "./cube";
import type { Grid } from "./grid";
import { hex } from "./hex";
import { square } from "./square";
import { triangle } from "./triangle";

/** The one look-up. Nothing outside this folder imports a single grid. */
export const GRIDS: Record<GridName, Grid> = { square, hex, triangle, cube, ball };
