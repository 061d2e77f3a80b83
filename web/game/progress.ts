import { signal } from "@preact/signals";

// A new format takes a new key, so that no version overwrites another's data.
const KEY = "promising.solved.v1";

type Store = Pick<Storage, "getItem" | "setItem">;

/** Which puzzles have been solved. Without storage, the marks last as long as the page. */
export class Progress {
  readonly solved = signal<ReadonlySet<string>>(new Set());

  /** Takes a function because merely reading `localStorage` throws where it is blocked. */
  constructor(private readonly openStore: () => Store) {
    this.solved.value = new Set(this.read());
  }

  markSolved(id: string): void {
    // Reading again keeps what another tab has solved meanwhile.
    const solved = new Set([...this.read(), ...this.solved.peek(), id]);
    this.solved.value = solved;
    try {
      this.openStore().setItem(KEY, JSON.stringify([...solved]));
    } catch {
      // Blocked or full: play goes on.
    }
  }

  private read(): string[] {
    try {
      const stored: unknown = JSON.parse(this.openStore().getItem(KEY) ?? "[]");
      return Array.isArray(stored) ? stored.filter((id) => typeof id === "string") : [];
    } catch {
      return [];
    }
  }
}
