import { useMemo } from "preact/hooks";
import { familyOf } from "../families";
import type { Puzzle } from "../generated/messages";
import { UPRIGHT } from "../grids/shapes";
import styles from "./toys.module.css";

export function PiecePicture({ puzzle, name }: { puzzle: Puzzle; name: string }) {
  const pieces = useMemo(() => familyOf(puzzle).pieces?.(puzzle), [puzzle]);
  return <span class={styles.piecePicture}>{pieces?.draw(name, UPRIGHT)}</span>;
}
