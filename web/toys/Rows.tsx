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
  onClose(): void;
}

export function Rows({ entry, solver, onClose }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const all = boardsOf(entry)[0].puzzle as TilesPuzzle;
  const fewest = entry.toy?.fewest_pieces ?? 1;
  const [picked, setPicked] = useState(namesOf(entry.puzzle as TilesPuzzle));
  const [length, setLength] = useState(picked.length);
  // Trying another length loses no pick, and the longest leaves nothing to choose.
  const names = length === all.pieces.length ? namesOf(all) : picked.slice(0, length);
  const [isDealing, setDealing] = useState(false);

  function play(chosen: string[]) {
    frame.current?.closest("dialog")?.close();
    switchTo(playLink(`${entry.card}-${chosen.toSorted().join("")}`));
  }

  function toggle(name: string) {
    const next = names.includes(name) ? names.filter((each) => each !== name) : [...names, name];
    setPicked(next);
    // A full set stays full: one more piece is one more row.
    if (names.length === length) setLength(Math.max(fewest, next.length));
    setDealing(false);
  }

  useEffect(() => {
    if (!isDealing) return;
    return deal(solver, all, length, (dealt) => (dealt ? play(dealt) : setDealing(false)));
  }, [isDealing, length]);

  const waiting = solverDelay(solver) ?? words.dealing;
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
          <p role="status">{isDealing ? waiting : words.chosen(names.length, length)}</p>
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
            disabled={names.length !== length}
            run={() => play(names)}
          />
        </div>
      </div>
    </Dialog>
  );
}
