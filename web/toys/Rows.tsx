import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boardsOf, type CatalogPuzzle } from "../catalog/catalog";
import { range } from "../core/lists";
import type { TilesPuzzle } from "../generated/messages";
import { playLink } from "../parts/links";
import { SolverState, solverDelay } from "../parts/SolverState";
import type { Solver } from "../solver/client";
import { text, toys as words } from "../text";
import { Button } from "../ui/Button";
import { switchTo } from "../ui/back";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { PiecePicture } from "./PiecePicture";
import { deal } from "./setUps";
import styles from "./toys.module.css";

const namesOf = ({ pieces }: TilesPuzzle) => pieces.map(({ name }) => name);

interface Props {
  entry: CatalogPuzzle;
  solver: Solver;
  isBlank: boolean;
  onClose(): void;
  /** Another way to begin. */
  children?: ComponentChildren;
}

export function Rows({ entry, solver, isBlank, onClose, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const all = boardsOf(entry)[0].puzzle as TilesPuzzle;
  const fewest = entry.toy?.fewest_pieces ?? 1;
  const inPlay = namesOf(entry.puzzle as TilesPuzzle);
  const [picked, setPicked] = useState(isBlank ? [] : inPlay);
  const [length, setLength] = useState(inPlay.length);
  // Trying another length loses no pick. One too short for them starts blank.
  const isWhole = length === all.pieces.length;
  const names = isWhole ? namesOf(all) : picked.length <= length ? picked : [];
  const isFull = names.length === length;
  const isFixed = (name: string) => isWhole || (isFull && !names.includes(name));
  const [isDealing, setDealing] = useState(false);

  function play(chosen: string[]) {
    frame.current?.closest("dialog")?.close();
    switchTo(playLink(`${entry.card}-${chosen.toSorted().join("")}`));
  }

  function toggle(name: string) {
    if (isFixed(name)) return;
    setPicked(names.includes(name) ? names.filter((each) => each !== name) : [...names, name]);
    setDealing(false);
  }

  useEffect(() => {
    if (!isDealing) return;
    return deal(solver, all, length, (dealt) => (dealt ? play(dealt) : setDealing(false)));
  }, [isDealing, length]);

  const waiting = solverDelay(solver) ?? words.dealing;
  const tally = isFull && !isWhole ? words.allChosen : words.chosen(names.length, length);
  return (
    <Dialog title={words.pieces} ignoresSecondTap onClose={onClose}>
      <div class={styles.setUp} ref={frame}>
        <div class="toolbar wrapping">
          <Select
            label={words.length}
            value={length}
            options={range(all.pieces.length + 1).slice(fewest)}
            show={(count) => `5×${count}`}
            choose={(count) => setLength(count)}
          />
          <p role="status">{isDealing ? waiting : tally}</p>
          {isDealing && <SolverState solver={solver} />}
        </div>
        <div class={styles.setUpPieces}>
          {all.pieces.map(({ name }) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-label={text.spoken.piece(name)}
              aria-pressed={names.includes(name)}
              aria-disabled={isFixed(name)}
              onClick={() => toggle(name)}
            >
              <PiecePicture puzzle={all} name={name} />
            </button>
          ))}
        </div>
        <div class="toolbar">
          <Button label={words.deal} icon="dice" run={() => setDealing(true)} />
          <Button
            label={words.play}
            look="primary"
            once
            disabled={!isFull}
            run={() => play(names)}
          />
        </div>
        {children}
      </div>
    </Dialog>
  );
}
