/** A function, because merely reading `localStorage` throws where it is blocked. */
export type OpenStore = () => Pick<Storage, "getItem" | "setItem">;

/** JSON under one key. A new format takes a new key, so no version overwrites another's data. */
export class Shelf {
  constructor(
    private readonly open: OpenStore,
    private readonly key: string,
  ) {}

  /** Null if storage is empty, blocked or damaged. */
  read(): unknown {
    try {
      return JSON.parse(this.open().getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** The stored object's fields whose values pass a test. */
  readFields<T>(isSound: (value: unknown) => value is T): Record<string, T> {
    const fields = Object.entries(this.read() ?? {});
    return Object.fromEntries(fields.filter(([, value]) => isSound(value)));
  }

  write(value: unknown): void {
    try {
      this.open().setItem(this.key, JSON.stringify(value));
    } catch {
      // Blocked or full: play goes on.
    }
  }
}
