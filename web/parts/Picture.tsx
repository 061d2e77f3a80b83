import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { LayerNames } from "../board/LayerNames";
import { type Layout, viewBox } from "../board/layout";
import type { SceneProps } from "../board/Scene";
import { Scene } from "../board/Scene";
import { familyOf, layoutOf } from "../families";

interface Props extends Omit<SceneProps, "art" | "layout"> {
  /** Draws a solid as one object, rather than layer by layer. */
  solid?: boolean;
  layersAcross?: number;
  /** Without a size, it fills its parent. */
  size?: { width: string; height: string };
  /** Drawn over the pieces. */
  children?(layout: Layout): ComponentChildren;
}

/** A position to look at. Whoever shows it says in words what it is. */
export function Picture({ solid, layersAcross, size, children, ...scene }: Props) {
  const { puzzle, given, moves } = scene;
  const { art } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle, layersAcross), [puzzle, layersAcross]);
  return (
    (solid && art.solid?.(puzzle, [...given, ...moves])) || (
      <svg class="drawing art" viewBox={viewBox(layout.box)} style={size} aria-hidden="true">
        <LayerNames layout={layout} />
        <Scene {...scene} art={art} layout={layout}>
          {children?.(layout)}
        </Scene>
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
