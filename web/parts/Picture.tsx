import { useMemo } from "preact/hooks";
import { LayerNames } from "../board/LayerNames";
import { viewBox } from "../board/layout";
import type { SceneProps } from "../board/Scene";
import { Scene } from "../board/Scene";
import { familyOf, layoutOf } from "../families";

interface Props extends Omit<SceneProps, "art" | "layout"> {
  /** Draws a solid as one object, rather than layer by layer. */
  solid?: boolean;
}

/** A position to look at. Whoever shows it says in words what it is. */
export function Picture({ solid, ...scene }: Props) {
  const { puzzle, given, moves } = scene;
  const { art } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  return (
    (solid && art.solid?.(puzzle, [...given, ...moves])) || (
      <svg class="drawing" viewBox={viewBox(layout.box)} aria-hidden="true">
        <LayerNames layout={layout} />
        <Scene {...scene} art={art} layout={layout} />
      </svg>
    )
  );
}

/** A puzzle with a few moves on it, for a card. */
export function Sample({ puzzle, given = [] }: Pick<Props, "puzzle"> & Partial<Props>) {
  return useMemo(() => {
    const moves = familyOf(puzzle).rules.sample(puzzle, given);
    return <Picture puzzle={puzzle} given={given} moves={moves} solid />;
  }, [puzzle]);
}
