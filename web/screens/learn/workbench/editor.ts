import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import styles from "./editor.css?inline";

interface Options {
  parent: HTMLElement;
  code: string;
  label: string;
  onChange(code: string): void;
  onRun(): void;
}

const FAULT = Decoration.line({ class: "faulty" });

/** Chrome would give what is typed the replaced code's colour, by a style that our policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.composing) return false;
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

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
  const test = Math.max(0, code.indexOf("def promising"));
  const view: EditorView = new EditorView({
    parent: root,
    doc: code,
    selection: { anchor: test },
    extensions: [
      lineNumbers(),
      history(),
      EditorView.lineWrapping,
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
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
  // Not CodeMirror's scrollIntoView, which would move the page too.
  const reveal = (at: number) =>
    view.requestMeasure({
      read() {
        const { top, bottom } = view.lineBlockAt(Math.min(at, view.state.doc.length));
        const box = view.scrollDOM;
        const room = box.clientHeight / 3;
        if (top >= box.scrollTop && bottom + room <= box.scrollTop + box.clientHeight)
          return box.scrollTop;
        // From the top of a line, so that none is cut in half.
        const first = view.lineBlockAtHeight(Math.max(0, top - room / 2)).top;
        return first && first + view.documentPadding.top;
      },
      write(top) {
        view.scrollDOM.scrollTop = top;
      },
    });
  reveal(test);
  return {
    /** Changes only the end that differs, as one step to undo. */
    show(wanted: string) {
      const shown = view.state.doc.toString();
      if (shown === wanted) return;
      let from = 0;
      while (shown[from] === wanted[from]) from++;
      view.dispatch({
        changes: { from, to: shown.length, insert: wanted.slice(from) },
        annotations: isolateHistory.of("full"),
      });
    },
    indent: () => indentMore(view),
    outdent: () => indentLess(view),
    undo: () => undo(view),
    blur: () => view.contentDOM.blur(),
    markFault(line: number | null) {
      const { doc } = view.state;
      const marks = line ? [FAULT.range(doc.line(Math.min(line, doc.lines)).from)] : [];
      if (marks[0]) reveal(marks[0].from);
      view.dispatch({
        effects: faults.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      });
    },
    close: () => view.destroy(),
  };
}

export type Editor = ReturnType<typeof openEditor>;
