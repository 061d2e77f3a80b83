import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../../text";
import { workbench as words } from "../../../text/workbench";
import { Button } from "../../../ui/Button";
import type { Draft } from "./draft";
import { type Editor, openEditor } from "./editor";
import styles from "./workbench.module.css";

interface Props {
  draft: Draft;
  faultyLine: number | null;
  onEdit(): void;
  run(): void;
}

/** The editor, with the keys that a phone's keyboard lacks. It is for one draft only. */
export function CodeEditor(props: Props) {
  const { draft, faultyLine } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [code, news] = [draft.code.value, draft.news.value];

  useLayoutEffect(() => {
    editor.current = openEditor({
      parent: host.current as HTMLElement,
      code,
      label: words.editor,
      onChange(changed) {
        if (changed !== draft.code.peek()) latest.current.onEdit();
        draft.write(changed);
      },
      onRun: () => latest.current.run(),
    });
    return editor.current.close;
  }, []);
  useLayoutEffect(() => draft.follow(), []);
  useLayoutEffect(() => draft.code.subscribe((wanted) => editor.current?.show(wanted)), []);
  useLayoutEffect(() => editor.current?.markFault(faultyLine), [faultyLine]);

  function run() {
    // That puts a phone's keyboard away, which would hide the result.
    editor.current?.blur();
    props.run();
  }

  return (
    <>
      <div class={`${styles.codeEditor} panel`} ref={host} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only leaves the focus in the code. */}
      <div class={`toolbar ${styles.codeTools}`} onMouseDown={(event) => event.preventDefault()}>
        <span class={styles.touchKeys}>
          <Button
            label={words.outdent}
            icon="outdent"
            look="bare"
            run={() => editor.current?.outdent()}
          />
          <Button
            label={words.indent}
            icon="indent"
            look="bare"
            run={() => editor.current?.indent()}
          />
          <Button
            label={text.play.undo}
            icon="undo"
            look="bare"
            run={() => editor.current?.undo()}
          />
        </span>
        <Button label={words.run} icon="play" look="primary" run={run} />
        <Button label={words.reset} disabled={draft.isUntouched} run={() => draft.startOver()} />
      </div>
      <p class={`aside ${styles.editorKeys}`}>{words.keys}</p>
      <div class={`${styles.codeNews} aside`} role="status">
        {news && <p>{words.otherTab[news]}</p>}
        {draft.canBringBack && (
          <Button
            label={draft.isUntouched ? words.bringBack : words.bringEarlier}
            icon="undo"
            run={() => draft.bringBack()}
          />
        )}
      </div>
    </>
  );
}
