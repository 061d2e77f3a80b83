import type { ComponentProps } from "preact";
import { familyOf } from "../families";
import type { Position } from "../generated/messages";
import { fittingCrosses } from "../storage/fitting";
import { Picture } from "./Picture";

interface Props extends Pick<ComponentProps<typeof Picture>, "size"> {
  position: Position;
  /** Names the regions, which colours alone may not tell apart. */
  lettered?: boolean;
}

/** A position that must explain itself, away from the play screen. */
export function Figure({ position, lettered, size }: Props) {
  const { puzzle, crosses } = position;
  const { Legend, Crosses } = familyOf(puzzle).art;
  const underlay = (
    <>
      {lettered && Legend && <Legend puzzle={puzzle} />}
      {crosses && Crosses && <Crosses puzzle={puzzle} cells={fittingCrosses(position)} />}
    </>
  );
  return <Picture {...position} underlay={underlay} size={size} />;
}
