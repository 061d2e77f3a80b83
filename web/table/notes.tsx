/** How a family's notes are shown and spoken. */
import { useMemo, useRef } from "preact/hooks";
import type { Mark } from "../board/Marks";
import { type Note, placeOf, withoutNotes } from "../core/notes";
import { text } from "../text";

export interface NoteLooks {
  /** A note that an argument has only just made stands out from those that it builds on. */
  mark(note: Note, isNew?: boolean): Mark;
  /** What it says and where, without a full stop. */
  describe(note: Note): string;
  /** Where a step can end in notes: the last words of a hint, beside a picture of them. */
  advise?(notes: Note[]): string;
}

/** The player's notes give way to those that an argument has made on the same squares. */
export function besides(own: Note[], argued: Note[]): Note[] {
  const places = argued.map(placeOf);
  return own.filter((note) => !places.includes(placeOf(note)));
}

export function NoteAnnouncer({ notes, looks }: { notes: Note[]; looks: NoteLooks }) {
  const previous = useRef(notes);
  const change = useMemo(() => {
    const added = withoutNotes(notes, previous.current);
    const [say, changed] =
      added.length > 0
        ? [text.notes.added, added]
        : [text.notes.gone, withoutNotes(previous.current, notes)];
    return text.spoken.sentences(changed.map((note) => say(looks.describe(note))));
  }, [notes]);
  previous.current = notes;
  return (
    <p class="spoken" aria-live="polite">
      {change}
    </p>
  );
}
