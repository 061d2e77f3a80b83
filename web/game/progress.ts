import { signal } from "@preact/signals";
import { type OpenStore, Shelf } from "./storage";

/** Which puzzles have been solved. Without storage, the marks last as long as the page. */
export class Progress {
  readonly solved = signal<ReadonlySet<string>>(new Set());
  private readonly shelf: Shelf;

  constructor(open: OpenStore) {
    this.shelf = new Shelf(open, "promising.solved.v1");
    this.solved.value = new Set(this.read());
  }

  markSolved(id: string): void {
    // Reading again keeps what another tab has solved meanwhile.
    const solved = new Set([...this.read(), ...this.solved.peek(), id]);
    this.solved.value = solved;
    this.shelf.write([...solved]);
  }

  private read(): string[] {
    const stored = this.shelf.read();
    return Array.isArray(stored) ? stored.filter((id) => typeof id === "string") : [];
  }
}
