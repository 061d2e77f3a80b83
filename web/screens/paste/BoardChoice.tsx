import { range } from "../../core/lists";
import type { Reading } from "../../generated/messages";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import styles from "./paste.module.css";

const words = sharing.paste;

export type Offered = Pick<Reading, "boards" | "levels">;

interface Props extends Offered {
  /** From 1. */
  board: number;
  choose(board: number): void;
}

/** Chooses among a text's boards, by their levels if they have those. */
export function BoardChoice({ boards = 0, levels, board, choose }: Props) {
  const chosen = board <= boards ? board : 1;
  if (levels) {
    return (
      <fieldset class={`across ${styles.readAs} ${styles.levels}`} aria-label={words.whichBoard}>
        {levels.map((level, at) => (
          <Button
            key={level}
            label={text.gallery.levels[level]}
            pressed={at + 1 === chosen}
            run={() => choose(at + 1)}
          />
        ))}
      </fieldset>
    );
  }
  return (
    boards > 1 && (
      <div class={`across ${styles.readAs}`}>
        <span>{words.boards(boards)}</span>
        <Select
          label={words.whichBoard}
          value={chosen}
          options={range(boards).map((at) => at + 1)}
          show={words.board}
          choose={choose}
        />
      </div>
    )
  );
}
