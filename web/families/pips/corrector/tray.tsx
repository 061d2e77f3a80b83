import { range } from "../../../core/lists";
import type { TrayCorrector } from "../../../desk/corrector";
import { listFacts } from "../../../table/describe";
import { pips as played } from "../../../text";
import { pipsEditor as words } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { DominoButton } from "../desk/DominoButton";
import deskStyles from "../desk/desk.module.css";
import { dominoName } from "../dominoes";
import { highestOf } from "../regions";
import { asLaid, layings, withLoose } from "./corrections";
import styles from "./corrector.module.css";

const wholeSet = (highest: number) =>
  range(highest + 1).flatMap((low) => range(highest + 1 - low).map((more) => [low, low + more]));

export const tray: TrayCorrector = {
  Pieces({ sighting, choose }) {
    const read = asLaid(sighting.position);
    const { dominoes } = read.puzzle;
    const moves = layings(read);
    function draw(pips: number[], index: number) {
      const isDoubtful = sighting.doubtful_pieces?.includes(index);
      const label = listFacts([played.domino(pips), isDoubtful && words.picture.doubtful]);
      const props = { pips, label, isDoubtful, run: () => choose(index) };
      return !moves[index] && <DominoButton key={index} {...props} />;
    }
    return (
      <fieldset class={deskStyles.dominoes} aria-label={words.dominoes}>
        {dominoes.map(draw)}
        <DominoButton pips={[]} label={words.addDomino} run={() => choose(dominoes.length)} />
      </fieldset>
    );
  },

  // With the whole set on offer, one press mends both halves.
  Choices({ sighting, piece, change }) {
    const { puzzle } = asLaid(sighting.position);
    const present = puzzle.dominoes.at(piece);
    return (
      <>
        <div class={`across ${styles.row} ${styles.first}`}>
          <span class="aside">{words.picture.which}</span>
          {present && (
            <Button
              label={words.picture.remove}
              icon="erase"
              run={() => change(withLoose(sighting, piece))}
            />
          )}
        </div>
        <div class={`${deskStyles.dominoes} ${styles.set}`}>
          {wholeSet(highestOf(puzzle)).map((pips) => {
            const same = present && dominoName(present) === dominoName(pips) ? present : undefined;
            return (
              <DominoButton
                key={dominoName(pips)}
                pips={pips}
                label={played.domino(pips)}
                pressed={!!same}
                run={() => change(withLoose(sighting, piece, same ?? pips))}
              />
            );
          })}
        </div>
      </>
    );
  },
};
