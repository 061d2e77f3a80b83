/**
 * Where texts are kept. Each is written to `localStorage`, the only storage that is sure to finish
 * a write as a tab closes. That is small, so games move on to the archive once they are left alone.
 */
import { range } from "../core/lists";
import type { Archive, Row } from "./archive";
import { fits, KEY_PREFIX, parsed } from "./kind";

/** A function, because merely reading `localStorage` throws where it is blocked. */
export type OpenRecent = () => Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** What a key is to hold when it has two texts. Null if one of them would be lost. */
export type Join = (key: string, json: string, other: string) => string | null;

/** Tabs can't lock `localStorage`, so a game that one may be writing is not moved. */
const LEFT_ALONE_MILLISECONDS = 3_600_000;

const fieldsOf = (json: string) => (parsed(json) ?? {}) as { changed?: number; underway?: boolean };

const isInUse = (json: string) =>
  Math.abs(Date.now() - Number(fieldsOf(json).changed)) < LEFT_ALONE_MILLISECONDS;

const rowOf = (key: string, json: string | null): Row | null =>
  json === null ? null : { key, json, ...(fieldsOf(json).underway && { underway: 1 }) };

export class Tiers {
  /** The latest text that this tab has seen of a key that may be in the archive. */
  private readonly known = new Map<string, string>();

  constructor(
    private readonly open: OpenRecent,
    private readonly archive: Archive,
    private readonly isArchived: (key: string) => boolean,
    private readonly join: Join,
  ) {}

  /** What is in the archive must have been recalled. */
  get(key: string): string | null {
    const recent = this.recent(key);
    if (recent !== null && this.isArchived(key)) this.known.set(key, recent);
    return recent ?? this.known.get(key) ?? null;
  }

  /** False if the browser refuses. */
  set(key: string, json: string): boolean {
    const archived = this.known.has(key) && this.recent(key) === null && this.known.get(key);
    if (!this.attempt((recent) => recent.setItem(key, json) ?? true)) return false;
    if (this.isArchived(key)) this.known.set(key, json);
    const outdate = (_: string, row?: Row): Row | null =>
      row && row.json === archived ? { ...row, isOutdated: true } : null;
    // If this fails, the two are merged later.
    if (archived) this.archive.update([key], outdate).catch(console.warn);
    return true;
  }

  remove(key: string): void {
    this.attempt((recent) => recent.removeItem(key));
    if (this.known.delete(key)) this.archive.remove(key).catch(console.warn);
  }

  /** Another tab has taken this text out of `localStorage`, most likely into the archive. */
  noteRemoval(key: string, json: string): void {
    if (this.known.has(key)) this.known.set(key, json);
  }

  keys(): string[] {
    return [...this.recentKeys(), ...this.known.keys()];
  }

  async archivedKeys(prefix: string): Promise<string[]> {
    return this.archive.keys(prefix).catch(() => []);
  }

  /** This and the next two give the keys whose text is news. */
  recall(patterns: string[]): Promise<string[]> {
    const recent = this.recentKeys().filter((key) => patterns.some((each) => fits(key, each)));
    return this.learn(recent, this.archive.rows(patterns));
  }

  recallUnderway(): Promise<string[]> {
    return this.learn(this.recentKeys(), this.archive.underway());
  }

  async recallAgain(): Promise<string[]> {
    const keys = [...this.known.keys()].filter((key) => this.recent(key) === null);
    return keys.length > 0 ? this.learn([], this.archive.rows(keys), keys) : [];
  }

  /** Moves what has been left alone to the archive. It may be cut off, or run in two tabs at once. */
  async tidy(): Promise<void> {
    const due = new Map(
      this.recentEntries().filter(([key, json]) => this.isArchived(key) && !isInUse(json)),
    );
    for (const key of await this.putInArchive(due, (key, json, row) => this.latest(key, json, row)))
      if (this.recent(key) === due.get(key)) this.attempt((recent) => recent.removeItem(key));
  }

  /** Adds those entries that belong in the archive, and gives the others back. */
  async bringIn(entries: [string, string][]): Promise<[string, string][]> {
    const due = new Map(
      entries.filter(([key]) => this.isArchived(key) && this.recent(key) === null),
    );
    const taken = await this.putInArchive(due, (key, json, row) => this.join(key, row.json, json));
    return entries.filter(([key]) => !taken.has(key));
  }

  /** Every key's text. It is not `isWhole` if the archive couldn't be read. */
  async everything(): Promise<{ texts: Map<string, string>; isWhole: boolean }> {
    // These come first, since another tab may move them meanwhile.
    const texts = new Map(this.recentEntries());
    const rows = await this.archive.rows([KEY_PREFIX]).catch(() => null);
    for (const row of rows ?? []) {
      const recent = texts.get(row.key);
      texts.set(row.key, recent ? (this.latest(row.key, recent, row) ?? recent) : row.json);
    }
    return { texts: new Map([...this.recentEntries(), ...texts]), isWhole: rows !== null };
  }

  /** A page of an older release can't see the archive, so it may have begun a game again. */
  private latest(key: string, recent: string, row: Row): string | null {
    return row.isOutdated ? recent : this.join(key, recent, row.json);
  }

  /** Gives the keys whose text is now safe there. */
  private async putInArchive(
    texts: Map<string, string>,
    join: (key: string, json: string, row: Row) => string | null,
  ): Promise<Set<string>> {
    const taken = new Set<string>();
    function put(key: string, row?: Row) {
      const json = texts.get(key) as string;
      const next = rowOf(key, row ? join(key, json, row) : json);
      if (next) taken.add(key);
      return next;
    }
    if (texts.size > 0)
      await this.archive.update([...texts.keys()], put).catch(() => taken.clear());
    return taken;
  }

  /** `recentKeys` are read first, since they may move to the archive too late to be among the rows. */
  private async learn(recentKeys: string[], rows: Promise<Row[]>, expected: string[] = []) {
    const recent = new Set(
      recentKeys.filter((key) => this.isArchived(key) && this.get(key) !== null),
    );
    const arrived = await rows.catch(() => null);
    if (!arrived) return [];
    const texts = new Map(arrived.map(({ key, json }) => [key, json]));
    const news = [...new Set([...texts.keys(), ...expected])].filter(
      (key) => texts.get(key) !== this.known.get(key) && !recent.has(key) && !this.recent(key),
    );
    for (const key of news) {
      const json = texts.get(key);
      if (json) this.known.set(key, json);
      else this.known.delete(key);
    }
    return news;
  }

  private recent(key: string): string | null {
    return this.attempt((recent) => recent.getItem(key)) ?? null;
  }

  private recentKeys(): string[] {
    const keys = this.attempt((recent) => range(recent.length).map((at) => recent.key(at) ?? ""));
    return (keys ?? []).filter((key) => key.startsWith(KEY_PREFIX));
  }

  private recentEntries(): [string, string][] {
    return this.recentKeys().map((key) => [key, this.recent(key) ?? ""]);
  }

  private attempt<T>(use: (recent: ReturnType<OpenRecent>) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}
