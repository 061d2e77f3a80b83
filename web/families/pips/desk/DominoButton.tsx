import { Icon } from "../../../ui/Icon";
import { Domino } from "../Domino";
import styles from "./desk.module.css";

interface Props {
  /** With none it is the place for a new domino, and with one the other half is still to come. */
  pips: number[];
  label: string;
  pressed?: boolean;
  isDoubtful?: boolean;
  run(): void;
}

export function DominoButton({ pips, label, pressed, isDoubtful, run }: Props) {
  return (
    <button
      type="button"
      class={`button ${styles.domino}`}
      data-open={pips.length < 2 ? "" : undefined}
      data-doubtful={isDoubtful ? "" : undefined}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={run}
    >
      {pips.length === 0 ? (
        <Icon name="plus" />
      ) : (
        <svg class="drawing art" viewBox="-.92 -.42 1.84 .84" aria-hidden="true">
          <Domino pips={pips} />
        </svg>
      )}
      {isDoubtful && <b aria-hidden="true">?</b>}
    </button>
  );
}
