/** The controls that set a calendar's date. */
import { useState } from "preact/hooks";
import type { Cell, TilesPuzzle } from "../generated/messages";
import { toys as words } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useIsPhone } from "../ui/hooks";
import { Select } from "../ui/Select";
import { dialsOf, optionsOf, shownAs, turned } from "./dates";
import styles from "./toys.module.css";

interface Props {
  puzzle: TilesPuzzle;
  choose(blockers: Cell[]): void;
}

function Dials({ puzzle, choose }: Props) {
  const dials = dialsOf(puzzle);
  return dials.map((dial) => (
    <Select
      key={dial.part}
      label={words[dial.part]}
      value={dial.value}
      options={optionsOf(dial, dials)}
      show={(value) => shownAs(dial.part, value)}
      choose={(value) => choose(turned(dials, dial.part, value))}
    />
  ));
}

export function DateDialog({ puzzle, choose, onClose }: Props & { onClose(): void }) {
  const [blockers, setBlockers] = useState(puzzle.blockers ?? []);
  function play() {
    onClose();
    choose(blockers);
  }
  return (
    <Dialog title={words.date} onClose={onClose}>
      <div class={`toolbar ${styles.dials}`}>
        <Dials puzzle={{ ...puzzle, blockers }} choose={setBlockers} />
      </div>
      <div class="toolbar">
        <Button label={words.playDate} look="primary" once run={play} />
      </div>
    </Dialog>
  );
}

/** A phone has room for one control, which opens the dials in a dialog. */
export function DatePicker({ open, ...props }: Props & { open(): void }) {
  if (!useIsPhone()) return <Dials {...props} />;
  return <Button label={words.date} icon="calendar" look="primary" run={open} />;
}
