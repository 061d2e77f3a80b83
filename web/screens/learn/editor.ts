import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import styles from "./workbench/workbench.css?inline";

interface Options {
  parent: HTMLElement;
  code: string;
  label: string;
  onChange(code: string): void;
  onRun(): void;
}

const FAULT = Decoration.line({ class: "faulty" });

/** A small Python editor; the only code that knows CodeMirror. */
export function openEditor({ parent, code, label, onChange, onRun }: Options) {
  const faults = new Compartment();
  const run = () => {
    onRun();
    return true;
  };
  // Anywhere else, CodeMirror adds a <style>, which the content security policy forbids.
  const root = parent.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  const view: EditorView = new EditorView({
    parent: root,
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      faults.of([]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        onChange(state.doc.toString());
      }),
      // A mark would point at the wrong line once the code has changed.
      EditorState.transactionExtender.of(({ docChanged }) =>
        docChanged ? { effects: faults.reconfigure([]) } : null,
      ),
    ],
  });
  return {
    code: () => view.state.doc.toString(),
    replace: (insert: string) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    markFault(line: number | null) {
      const { doc } = view.state;
      const marks = line ? [FAULT.range(doc.line(Math.min(line, doc.lines)).from)] : [];
      view.dispatch({
        effects: faults.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      });
    },
    close: () => view.destroy(),
  };
}

export type Editor = ReturnType<typeof openEditor>;
