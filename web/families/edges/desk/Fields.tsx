import { upTo } from "../../../desk/desk";
import styles from "../../../desk/desk.module.css";
import { revised } from "../../../desk/draft";
import type { Edits } from "../../../desk/edits";
import { RulesPanel } from "../../../desk/RulesPanel";
import { editor } from "../../../text/editor";
import { Select } from "../../../ui/Select";
import { rules } from "../rules";
import { BLANK } from "../schema";
import type { EdgesDraft } from "./edits";
import { FRAME_LABEL, usedLabels, withShape } from "./edits";

const words = editor.edges;
const LONGEST = 16;

export function EdgesFields({ edits }: { edits: Edits<EdgesDraft> }) {
  const { rows, columns, match } = edits.puzzle.value;
  return (
    <div class={`${styles.row} ${styles.tight}`}>
      <Select
        label={editor.rows}
        value={rows}
        options={upTo(LONGEST, rows)}
        show={editor.lengths.rows}
        choose={(count) => edits.change((last) => withShape(last, count, columns))}
      />
      <Select
        label={editor.columns}
        value={columns}
        options={upTo(LONGEST, columns)}
        show={editor.lengths.columns}
        choose={(count) => edits.change((last) => withShape(last, rows, count))}
      />
      <Select
        label={words.match}
        value={match}
        options={["opposite", "same"]}
        show={(rule) => words.matches[rule]}
        choose={(rule) => edits.change((last) => revised(rules, last, { match: rule }))}
      />
    </div>
  );
}

export function EdgesRules({ edits }: { edits: Edits<EdgesDraft> }) {
  const puzzle = edits.puzzle.value;
  return (
    <RulesPanel edits={edits}>
      <Select
        label={editor.turning}
        value={puzzle.turns}
        options={["rotate", "none"]}
        show={(turns) => words.turns[turns]}
        choose={(turns) => edits.change((last) => revised(rules, last, { turns }))}
      />
      <Select
        label={words.border}
        value={puzzle.border ?? BLANK}
        options={[...new Set([BLANK, puzzle.border ?? FRAME_LABEL, ...usedLabels(puzzle)])]}
        show={(label) => (label ? words.borderOption(label) : words.noBorder)}
        choose={(label) => edits.change((last) => revised(rules, last, { border: label || null }))}
      />
    </RulesPanel>
  );
}
