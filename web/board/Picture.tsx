import { useMemo } from "preact/hooks";
import { blocksOf, emptyCells } from "./blocks";
import { layoutOf, viewBox } from "./layout";
import { Scene, type SceneProps } from "./Scene";
import { Solid } from "./Solid";

interface Props extends Omit<SceneProps, "layout"> {
  /** Draws a cube puzzle as one solid, rather than layer by layer. */
  solid?: boolean;
}

/** A position to look at. Whoever shows it says in words what it is. */
export function Picture({ solid, ...scene }: Props) {
  const { puzzle, given, moves } = scene;
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  if (solid && puzzle.kind === "tiles" && puzzle.grid === "cube") {
    const placed = [...given, ...moves];
    const empty = emptyCells(puzzle, placed).map((cell) => ({ cell }));
    return <Solid blocks={[...placed.flatMap((move) => blocksOf(puzzle, move)), ...empty]} />;
  }
  return (
    <svg class="drawing" viewBox={viewBox(layout.box)} aria-hidden="true">
      <Scene {...scene} layout={layout} />
    </svg>
  );
}
