import { computed, signal } from "@preact/signals";
import type { Draft } from "./draft";

/** A draft being edited, with its history. It knows no family. */
export class Edits<D extends Draft = Draft> {
  private readonly history = signal({ drafts: [] as D[], at: 0 });
  private lastGesture: unknown;

  readonly draft = computed(() => this.history.value.drafts[this.history.value.at]);
  readonly puzzle = computed((): D["puzzle"] => this.draft.value.puzzle);
  readonly given = computed((): D["given"] => this.draft.value.given);
  readonly canUndo = computed(() => this.history.value.at > 0);
  readonly canRedo = computed(() => this.history.value.at < this.history.value.drafts.length - 1);
  /** The draft before the last step, unless some have been undone since. */
  readonly beforeLastEdit = computed((): D | undefined => {
    const { drafts, at } = this.history.value;
    return this.canRedo.value ? undefined : drafts[at - 1];
  });

  /** `settle` brings the rest of a draft into line with each edit. */
  constructor(
    first: D,
    private readonly settle = (_before: Draft, draft: Draft) => draft,
  ) {
    this.history.value = { drafts: [first], at: 0 };
  }

  /** Edits in a row with the same `gesture` are one step, so one undo takes back a whole drag. */
  change(edit: (draft: D) => D, gesture?: unknown): void {
    const before = this.draft.peek();
    this.show(this.settle(before, edit(before)) as D, gesture);
  }

  /** Makes a whole draft the next step, just as it is. */
  show(draft: D, gesture?: unknown): void {
    const { drafts, at } = this.history.peek();
    if (JSON.stringify(draft) === JSON.stringify(drafts[at])) return;
    const next = gesture !== undefined && gesture === this.lastGesture ? at : at + 1;
    this.lastGesture = gesture;
    this.history.value = { drafts: [...drafts.slice(0, next), draft], at: next };
  }

  undo(): void {
    if (this.canUndo.value) this.travel(-1);
  }

  redo(): void {
    if (this.canRedo.value) this.travel(1);
  }

  private travel(steps: number): void {
    this.lastGesture = undefined;
    this.history.value = { ...this.history.value, at: this.history.value.at + steps };
  }
}
