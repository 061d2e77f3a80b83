import { describeMove, familyOf } from "../../families";
import type { Move } from "../../generated/messages";
import { Picture } from "../../parts/Picture";
import type { PanelProps } from "../../play/mode";
import { text, toys } from "../../text";
import { Dialog } from "../../ui/Dialog";
import styles from "./climb.module.css";

/** A solid hides some of its pieces, so its start is copied a piece at a time. */
export function BuildStart({ round, onClose }: PanelProps) {
  const { puzzle, given: moves } = round.mode.start;
  const drawLayers = (shown: Move[], layersAcross?: number) => (
    <Picture puzzle={puzzle} given={[]} moves={shown} layersAcross={layersAcross} />
  );
  // The bank has them in an order in which each slides in and rests.
  const fittings = moves.map(() => ({ lift: [], held: false }));
  return (
    <Dialog title={toys.climb.build} ignoresSecondTap onClose={onClose}>
      <figure class={`fitted ${styles.start}`}>
        {familyOf(puzzle).art.assembly?.({
          puzzle,
          given: [],
          moves,
          fittings,
          drawLayers,
          waits: true,
        })}
        <figcaption class="spoken">
          {text.spoken.sentences(moves.map((move) => describeMove(puzzle, move)))}
        </figcaption>
      </figure>
    </Dialog>
  );
}
