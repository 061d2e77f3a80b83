import { batch, effect } from "@preact/signals";
import { type Desk, draftOf } from "../../desk/desk";
import { type Draft, fileOf } from "../../desk/draft";
import type { Edits } from "../../desk/edits";
import type { OwnGame } from "../../parts/ownGame";
import { canonical } from "../../storage/identity";

const OTHER_TAB = Symbol();

/** Their draft, with those of its title, description and position that were changed here. */
function merged(base: Draft, mine: Draft, theirs: Draft): Draft {
  const isDrawnOn = canonical(fileOf(mine).position) !== canonical(fileOf(base).position);
  return {
    ...(isDrawnOn ? mine : theirs),
    title: (mine.title === base.title ? theirs : mine).title,
    about: (mine.about === base.about ? theirs : mine).about,
  };
}

/** Keeps a draft and its stored form in step, in both directions. */
export class DraftSaver {
  /** The draft and the stored file as they were when the two last agreed. */
  private agreed: { draft: Draft; stored: string };

  constructor(
    private readonly edits: Edits,
    private readonly desk: Desk,
    private readonly own: OwnGame,
    private readonly onSave = () => {},
  ) {
    this.agreed = { draft: edits.draft.peek(), stored: canonical(own.draft()) };
  }

  /** Runs until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      if (this.edits.draft.value !== this.agreed.draft) this.save();
      else this.catchUp();
    });
  }

  /** Takes over what another tab has drawn or played, as a step that can be undone. */
  private catchUp(): void {
    const theirs = this.news();
    if (!theirs) return;
    batch(() => {
      this.edits.show(theirs, OTHER_TAB);
      this.agree();
    });
  }

  /** For a draft that is played before any change, or after another tab has deleted it. */
  ensureSaved(): void {
    if (!this.own.draft()) this.save();
  }

  private news(): Draft | null {
    const file = this.own.draft();
    return file && canonical(file) !== this.agreed.stored ? draftOf(this.desk, file) : null;
  }

  private save(): void {
    // A tab that slept through the other's changes must not wipe them out.
    const [mine, theirs] = [this.edits.draft.peek(), this.news()];
    if (theirs) {
      this.edits.show(theirs);
      this.edits.show(merged(this.agreed.draft, mine, theirs));
    }
    this.own.save(fileOf(this.edits.draft.peek()));
    this.agree();
    this.onSave();
  }

  private agree(): void {
    this.agreed = { draft: this.edits.draft.peek(), stored: canonical(this.own.draft()) };
  }
}
