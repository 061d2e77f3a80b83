import * as v from "valibot";
import { expect, test } from "vitest";
import { readBackup } from "./backup";
import { backupOf, fakeStorage } from "./fakeStorage.test-helper";
import type { Kind } from "./kind";

const kindOf = (key: string) => fakeStorage().tab().kindOf(key);

const OWN =
  '{"changed":5,"file":{"title":"","about":"","position":{"puzzle":{"kind":"queens","size":4,"blocked":[],"regions":null},"given":[],"moves":[]}}}';
const STEPS = '"version":1,"changed":5,"steps":[[[[],[{"cell":[0,1]}]],[[],[]]]]';

// One value under each key of the release. Never change these: players have such values.
const FROZEN = Object.fromEntries(
  Object.entries({
    "game.v1.play/queens-4": `{${STEPS},"title":"","address":"#/play/queens-4","underway":true,"at":0}`,
    "visits.v1.play/queens-4": `{${STEPS},"took":[null],"since":700}`,
    "first-opened.v1.picture/a": "5",
    "own.v1.a": OWN,
    "own.v2.b": OWN,
    "own.v3.c": OWN,
    "own.v4.d": OWN,
    "solved.v1": '["nauck"]',
    "settings.v1": '{"timer":false}',
    "daily.v1": '{"2026-01-31/edges":{"seconds":95,"hints":1,"checked":false,"solved":true}}',
    "rival.v1.2027-01-04/stars": '{"seconds":95,"hints":1,"checked":true,"helped":true}',
    "sender.v1": '"4fzyo82mvyq"',
    "endless.v1": '{"tiles/hard":{"dealt":1,"spares":[],"opened":5}}',
    "climbs.v1": '{"soma-cube":{"step":3,"isWon":false}}',
    "time.v1.nauck": '{"seconds":null,"best":41.5,"solved":true}',
    "put-away.v1": '{"promising.game.v1.play/queens-4":5}',
    "calendar.v1": '"calendar-nine"',
    "piece-colours.v1": '{"beads-5#f7d731/U":"#26262b"}',
    "language.v1": '"de"',
    "exercise.v1": '{"code":"pass"}',
    "program.v1.sudoku": '{"code":"pass"}',
    "discarded.v1.lesson": '{"code":"pass"}',
    "discarded.v2.lesson": '["a = 2","a = 1"]',
  }).map(([key, json]) => [`promising.${key}`, json]),
);

test("every kind that storage declares is in the registry, and has a sample here", () => {
  const modules = import.meta.glob<object>(["./*.ts", "!./*.test*.ts"], { eager: true });
  const declared = Object.values(modules)
    .flatMap((module) => Object.values(module).flat())
    .filter((value): value is Kind<unknown> => !!value?.key && !!value.merge);
  expect(new Set(Object.keys(FROZEN).map(kindOf))).toEqual(new Set(declared));
});

test.each(Object.entries(FROZEN))("%s is sound", (key, json) => {
  expect(v.is(kindOf(key).schema, JSON.parse(json))).toBe(true);
});

test("a backup carries every kind, and even a newer release's, unchanged", async () => {
  const entries = { ...FROZEN, "promising.later.v1": "[]" };
  const { tab } = fakeStorage();
  expect(await readBackup(tab(), await backupOf(fakeStorage(entries).tab()))).toBeNull();
  expect(JSON.parse(await backupOf(tab())).entries).toEqual(entries);
});

test("merging a value with its like changes nothing", async () => {
  const spaced = Object.entries(FROZEN).map(([key, json]) => [key, ` ${json}`]);
  const { tab, values } = fakeStorage(FROZEN);
  await readBackup(tab(), await backupOf(fakeStorage(Object.fromEntries(spaced)).tab()));
  const read = (entries: Iterable<string[]>) =>
    [...entries].map(([key, json]) => [key, JSON.parse(json)]);
  expect(read(values)).toEqual(read(Object.entries(FROZEN)));
});
