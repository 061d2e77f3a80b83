/** All that is stored, as one file. Bringing it in adds to what is there, and loses none of it. */
import * as v from "valibot";
import { between } from "../core/schema";
import { canonical } from "./identity";
import { KEY_PREFIX, parsed } from "./kind";
import { adoptOldGames } from "./oldGames";
import { newOwnId, OWN, OWN_VERSIONS, OwnPuzzles } from "./ownPuzzles";
import { recover } from "./recovery";
import { GAME } from "./saves";
import type { Store } from "./store";
import { VISITS } from "./visits";

/** Decades of daily play, and half of the longest text that a browser can hold. */
export const MOST_BACKUP_BYTES = 256 * 2 ** 20;
const MOST_ENTRIES = 500_000;
/** Those before it have the same form. */
const VERSION = 4;
const NAME = "promising-backup";

const headSchema = v.object({ format: v.literal(NAME), version: v.number() });
const backupSchema = v.object({
  version: between(1, VERSION),
  entries: v.record(v.pipe(v.string(), v.startsWith(KEY_PREFIX)), v.string()),
});

export type BackupFault = "foreign" | "newer" | "large";

/** It is not `isWhole` if the archive couldn't be read. */
export async function writeBackup(store: Store): Promise<{ text: string; isWhole: boolean }> {
  const { texts, isWhole } = await store.everything();
  const entries = Object.fromEntries([...texts.keys()].sort().map((key) => [key, texts.get(key)]));
  const backup = { format: NAME, version: VERSION, entries };
  return { text: `${JSON.stringify(backup, null, 1)}\n`, isWhole };
}

/** A puzzle that was edited in both places is kept in both forms, so the file's needs another id. */
function idsOfCopies(store: Store, entries: [string, string][]): Map<string, string> {
  const here = new Map(new OwnPuzzles(store).all().map(({ id, file }) => [id, canonical(file)]));
  const idsByForm = new Map([...here].map(([id, form]) => [form, id]));
  const copies = new Map<string, string>();
  for (const [key, json] of entries) {
    const id = key.slice(OWN_VERSIONS.find((kind) => key.startsWith(kind.key))?.key.length);
    const brought = here.has(id) && parsed(json);
    if (!v.is(OWN.schema, brought)) continue;
    const form = canonical(brought.file);
    if (here.get(id) !== form) copies.set(id, idsByForm.get(form) ?? newOwnId());
  }
  return copies;
}

const BEFORE_AN_OWN_ID = [
  ...OWN_VERSIONS.map(({ key }) => key),
  `${GAME.key}own/`,
  `${VISITS.key}own/`,
];

/** Moves a copied puzzle to its new id, and its games with it. */
function readdressed(key: string, json: string, copies: Map<string, string>): [string, string] {
  const prefix = BEFORE_AN_OWN_ID.find((each) => key.startsWith(each));
  const [id, ...rest] = key.slice(prefix?.length).split("/");
  const copy = prefix && copies.get(id);
  if (!copy) return [key, json];
  const value = parsed(json);
  const moved = v.is(GAME.schema, value) && { ...value, address: `#/own/${copy}` };
  return [prefix + [copy, ...rest].join("/"), moved ? JSON.stringify(moved) : json];
}

/** Returns why the text can't be brought in, or null if it was. */
export async function readBackup(store: Store, text: string): Promise<BackupFault | null> {
  const backup = parsed(text);
  if (v.is(headSchema, backup) && backup.version > VERSION) return "newer";
  if (!v.is(headSchema, backup) || !v.is(backupSchema, backup)) return "foreign";
  const entries = Object.entries(backup.entries);
  if (entries.length > MOST_ENTRIES) return "large";
  const copies = idsOfCopies(store, entries);
  await store.bringIn(entries.map(([key, json]) => readdressed(key, json, copies)));
  await recover(store);
  await store.recall("own");
  adoptOldGames(store);
  store.hasWork.value = true;
  return null;
}
