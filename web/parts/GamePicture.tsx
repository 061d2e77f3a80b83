import { useMemo } from "preact/hooks";
import { unpackHistory } from "../core/history";
import { familyOf } from "../families";
import type { Position } from "../generated/messages";
import { type Save, suits } from "../storage/saves";
import { Picture } from "./Picture";

// A huge puzzle must not hold up the gallery.
const MOST_CELLS = 1100;

interface Props {
  start: Pick<Position, "puzzle" | "given">;
  save: Save | null;
}

/** A board as its player left it, without what is on trial. */
export function GamePicture({ start: { puzzle, given }, save }: Props) {
  return useMemo(() => {
    const { rules, art } = familyOf(puzzle);
    if (rules.cells(puzzle).length > MOST_CELLS) return null;
    const played =
      save && suits(save, { rules, puzzle, given }) && unpackHistory(save).snapshots[save.at];
    const { moves, crosses } = (played && (played.trial ?? played)) || { moves: [], crosses: [] };
    const underlay = save?.underway && art.Crosses && (
      <art.Crosses puzzle={puzzle} cells={crosses} />
    );
    return <Picture puzzle={puzzle} given={given} moves={moves} underlay={underlay} solid />;
  }, [puzzle, given, save?.changed]);
}
