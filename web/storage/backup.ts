/** All that is stored, as one file. Bringing it in adds to what is there, and loses none of it. */
import * as v from "valibot";
import { DAILY_FORMAT, DAILY_KEY } from "./dailyResults";
import { EDITION_FORMAT, EDITION_KEY } from "./edition";
import { ENDLESS_FORMAT, ENDLESS_KEY } from "./endlessStock";
import { canonical } from "./identity";
import { adoptOldGames } from "./oldGames";
import { newOwnId, OWN_FORMAT, OWN_PREFIXES, OwnPuzzles, ownIdOf } from "./ownPuzzles";
import { COLOURS_FORMAT, COLOURS_KEY } from "./pieceColours";
import { SOLVED_FORMAT, SOLVED_KEY } from "./progress";
import { PUT_AWAY_FORMAT, PUT_AWAY_KEY } from "./putAway";
import { GAME_PREFIX, OWN_GAME_PREFIX, SAVE_FORMAT } from "./saves";
import { LANGUAGE_FORMAT, LANGUAGE_KEY, SETTINGS_FORMAT, SETTINGS_KEY } from "./settings";
import { type Format, KEY_PREFIX, parsed, type Store } from "./store";
import { CODE_FORMAT, CODE_KEYS } from "./storedCode";
import { TIME_FORMAT, TIME_PREFIX } from "./times";
import { VISITS_FORMAT, VISITS_PREFIX } from "./visits";

/** Several times what a browser stores for one site. */
export const MOST_BACKUP_BYTES = 32 * 2 ** 20;
const MOST_ENTRIES = 20_000;
const VERSIONS = [1, 2, 3, 4];
const NAME = "promising-backup";

const FORMATS: [keyStart: string, Format<unknown>][] = [
  [GAME_PREFIX, SAVE_FORMAT],
  [VISITS_PREFIX, VISITS_FORMAT],
  ...OWN_PREFIXES.map((prefix): [string, Format<unknown>] => [prefix, OWN_FORMAT]),
  [SOLVED_KEY, SOLVED_FORMAT],
  [TIME_PREFIX, TIME_FORMAT],
  [SETTINGS_KEY, SETTINGS_FORMAT],
  [LANGUAGE_KEY, LANGUAGE_FORMAT],
  [EDITION_KEY, EDITION_FORMAT],
  [DAILY_KEY, DAILY_FORMAT],
  [ENDLESS_KEY, ENDLESS_FORMAT],
  [PUT_AWAY_KEY, PUT_AWAY_FORMAT],
  [COLOURS_KEY, COLOURS_FORMAT],
  ...CODE_KEYS.map((start): [string, Format<unknown>] => [start, CODE_FORMAT]),
];

const headSchema = v.object({ format: v.literal(NAME), version: v.number() });
const backupSchema = v.object({
  version: v.picklist(VERSIONS),
  entries: v.record(v.pipe(v.string(), v.startsWith(KEY_PREFIX)), v.string()),
});

export type BackupFault = "foreign" | "newer" | "large";

export function writeBackup(store: Store): string {
  const keys = store.keys().filter((key) => store.get(key) !== null);
  const entries = Object.fromEntries(keys.sort().map((key) => [key, store.get(key)]));
  // An older page would import these puzzles, and never show them.
  const isUsed = (prefix: string) => keys.some((key) => key.startsWith(prefix));
  const version = Math.max(1, OWN_PREFIXES.findLastIndex(isUsed) + 1);
  return `${JSON.stringify({ format: NAME, version, entries }, null, 1)}\n`;
}

function bringIn(store: Store, key: string, json: string): void {
  const format = FORMATS.find(([start]) =>
    start.endsWith(".") ? key.startsWith(start) : key === start,
  )?.[1];
  const [here, brought] = [parsed(store.get(key)), parsed(json)];
  if (store.get(key) === json) return;
  if (format && !format.isSound(here)) store.setAside(key);
  if (store.get(key) === null) return void store.set(key, json);
  const merged = format?.isSound(brought) && format.merge(here, brought);
  if (merged) store.set(key, JSON.stringify(merged));
  else store.keepCopy(key, json);
}

/** A puzzle that was edited in both places is kept in both forms, so the file's needs another id. */
function idsOfCopies(store: Store, entries: [string, string][]): Map<string, string> {
  const here = new Map(new OwnPuzzles(store).all().map(({ id, file }) => [id, canonical(file)]));
  const idsByForm = new Map([...here].map(([id, form]) => [form, id]));
  const copies = new Map<string, string>();
  for (const [key, json] of entries) {
    const id = ownIdOf(key) ?? "";
    const brought = here.has(id) && parsed(json);
    if (!OWN_FORMAT.isSound(brought)) continue;
    const form = canonical(brought.file);
    if (here.get(id) !== form) copies.set(id, idsByForm.get(form) ?? newOwnId());
  }
  return copies;
}

/** Moves a copied puzzle to its new id, and its games with it. */
function readdressed(key: string, json: string, copies: Map<string, string>): [string, string] {
  const prefix = [...OWN_PREFIXES, OWN_GAME_PREFIX, `${VISITS_PREFIX}own/`].find((each) =>
    key.startsWith(each),
  );
  const [id, ...rest] = key.slice(prefix?.length).split("/");
  const copy = prefix && copies.get(id);
  if (!copy) return [key, json];
  const value = parsed(json);
  const moved = SAVE_FORMAT.isSound(value) && { ...value, address: `#/own/${copy}` };
  return [prefix + [copy, ...rest].join("/"), moved ? JSON.stringify(moved) : json];
}

/** Returns why the text can't be brought in, or null if it was. */
export function readBackup(store: Store, text: string): BackupFault | null {
  const backup = parsed(text);
  if (v.is(headSchema, backup) && backup.version > VERSIONS.length) return "newer";
  if (!v.is(headSchema, backup) || !v.is(backupSchema, backup)) return "foreign";
  const entries = Object.entries(backup.entries);
  if (entries.length > MOST_ENTRIES) return "large";
  const copies = idsOfCopies(store, entries);
  for (const [key, json] of entries) bringIn(store, ...readdressed(key, json, copies));
  adoptOldGames(store);
  return null;
}
