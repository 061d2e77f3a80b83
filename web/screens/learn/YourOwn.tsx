import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Solver } from "../../solver/client";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { workbench as words } from "../../text/workbench";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Explorer } from "./Explorer";
import { type Editor, openEditor } from "./editor";
import { Exercise, SIZES } from "./exercise";
import { Feedback } from "./Feedback";
import { BATCH } from "./playback";
import "./workbench/workbench.css";

/** `solver` is the game's, which never sees the student's code. */
export function YourOwn({ solver, store }: { solver: Solver; store: Store }) {
  const exercise = useMemo(() => new Exercise(store), [store]);
  const size = useSignal(SIZES[0]);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  const outcome = exercise.outcome.value;
  const run = () => exercise.run(editor.current?.code() ?? "", size.value);

  useLayoutEffect(() => exercise.follow(), [exercise]);
  useLayoutEffect(() => {
    editor.current = openEditor({
      parent: host.current as HTMLElement,
      code: exercise.savedCode() ?? words.starter,
      label: words.editor,
      onChange: (code) => exercise.save(code),
      onRun: run,
    });
    return editor.current.close;
  }, [exercise]);
  useLayoutEffect(() => {
    editor.current?.markFault(outcome.kind === "error" ? outcome.error.line : null);
  }, [outcome]);

  return (
    <div class="exercise">
      <div class="exercise-side">
        <div class="code-editor panel" ref={host} />
        <p class="aside editor-keys">{words.keys}</p>
        <div class="toolbar">
          <Button label={words.run} icon="play" look="primary" run={run} />
          <Select
            label={text.play.size}
            value={size.value}
            options={SIZES}
            show={text.play.queensTitle}
            choose={(chosen) => {
              size.value = chosen;
            }}
          />
          <Button label={words.reset} run={() => editor.current?.replace(words.starter)} />
        </div>
        <Feedback exercise={exercise} solver={solver} />
      </div>
      {outcome.kind === "marked" ? (
        <Explorer search={outcome.search} solver={exercise.solver} opening={BATCH} />
      ) : (
        <p class="panel vacant">{words.vacant}</p>
      )}
    </div>
  );
}
