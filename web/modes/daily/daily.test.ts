import { afterEach, expect, test, vi } from "vitest";
import {
  type Daily,
  graceDay,
  hasDawned,
  levelOn,
  placeInBank,
  secondsToMidnight,
} from "../../catalog/daily";
import { positionOf, SERIES_NAMES } from "../../families";
import { lastChance, today } from "../../parts/today";
import { readBackup } from "../../storage/backup";
import { DailyResults } from "../../storage/dailyResults";
import { backupOf, fakeStorage } from "../../storage/fakeStorage.test-helper";
import { isAtStake } from "./atStake";
import { boardOf } from "./board";
import { progressOn } from "./progress";
import { shareText } from "./shareText";
import { usualSeconds } from "./usual";

afterEach(() => void vi.useRealTimers());

const on = (day: string): Daily => ({ name: "stars", day });

function player(store = fakeStorage().tab()) {
  const results = new DailyResults(store);
  function play(day: string, time: string, change: object = { solved: true }) {
    vi.setSystemTime(new Date(time));
    results.note(on(day), () => change);
  }
  return { results, play, store };
}

test("the bank goes round after 2029, and keeps the weekdays", () => {
  expect(placeInBank(on("2029-12-31"))).toEqual({ pack: "daily-2029-12", key: "2029-12-31/stars" });
  expect(placeInBank(on("2030-01-01"))).toEqual({ pack: "daily-2026-12", key: "2026-12-01/stars" });
  expect(["2030-01-01", "2026-12-01", "2026-12-27"].map(levelOn)).toEqual([
    "easy",
    "easy",
    "expert",
  ]);
});

test("a day opens once it has begun somewhere", () => {
  vi.setSystemTime("2027-01-05T09:59:00Z");
  expect(["2027-01-05", "2027-01-06"].map(hasDawned)).toEqual([true, false]);
  vi.setSystemTime("2027-01-05T10:00:00Z");
  expect(["2027-01-06", "2027-01-07"].map(hasDawned)).toEqual([true, false]);
});

test("the countdown ends at local midnight", () => {
  expect(secondsToMidnight(new Date("2027-01-05T23:58:30").getTime())).toBe(90);
});

test("a saved board wins over the bank's, and has its own level", () => {
  const banked = { level: "expert", start: () => positionOf("tiles:aab") } as const;
  const [same, old] = ["tiles:aab", "tiles:aa/bb"].map(positionOf);
  const sunday = on("2026-12-27");
  expect(boardOf(sunday, undefined, banked)).toEqual({ position: same, level: "expert" });
  expect(boardOf(sunday, same, banked)?.level).toBe("expert");
  expect(boardOf(sunday, old, banked)).toEqual({ position: old, level: "medium" });
  expect(boardOf(sunday, same)?.position).toBe(same);
  expect(boardOf(sunday)).toBeNull();
});

test("a day solved late is solved, but mends no streak", () => {
  const { results, play } = player();
  play("2027-01-03", "2027-01-03T12:00");
  play("2027-01-04", "2027-01-05T00:10");
  play("2027-01-05", "2027-01-05T00:20");
  expect(results.attempt(on("2027-01-04")).solved).toBe(true);
  expect(results.streak(on("2027-01-05"))).toBe(1);
});

test.each([
  ["2027-01-05T00:10", 1],
  ["2027-01-05T09:00", 0],
])("begun before midnight and won at %s, the streak is %i", (time, streak) => {
  const { results, play } = player();
  play("2027-01-04", "2027-01-04T23:55", { seconds: 1 });
  play("2027-01-04", time);
  expect(results.streak(on("2027-01-05"))).toBe(streak);
});

test("a backup's win on time replaces a late one", async () => {
  const [here, there] = [player(), player()];
  there.play("2027-01-04", "2027-01-04T12:00");
  here.play("2027-01-04", "2027-01-05T12:00");
  await readBackup(here.store, await backupOf(there.store));
  expect(new DailyResults(here.store).streak(on("2027-01-05"))).toBe(1);
});

test("a hint counts once, even after a reload", () => {
  const { results, store } = player();
  results.noteHints(on("2027-01-04"), [["a"], ["b", "c"], ["a"]]);
  const reloaded = new DailyResults(store);
  reloaded.noteHints(on("2027-01-04"), [["c"], ["d"]]);
  expect(reloaded.attempt(on("2027-01-04")).hints).toBe(3);
});

test("late wins and counted hints are read as version 1 wrote them", () => {
  const frozen =
    '{"2027-01-04/stars":{"seconds":9,"hints":1,"checked":false,"solved":false,"seen":["1r9wi7g-1lnw1ac"],"late":true}}';
  const { results } = player(fakeStorage({ "promising.daily.v1": frozen }).tab());
  expect(results.attempt(on("2027-01-04"))).toMatchObject({ late: true, hints: 1 });
});

test("the usual time is that of days of the same level, if there are any", () => {
  const { results, play } = player();
  expect(usualSeconds(on("2027-01-04"), results)).toBeUndefined();
  for (const [day, seconds] of Object.entries({
    "2027-01-03": 900,
    "2027-01-04": 60,
    "2027-01-05": 80,
  })) {
    play(day, `${day}T12:00`, { seconds, solved: true });
  }
  const usual = ["2027-01-05", "2027-01-11", "2027-01-06"].map((day) =>
    usualSeconds(on(day), results),
  );
  expect(usual).toEqual([60, 70, 80]);
});

test("the shared text has all the day's wins and a dated link, and claims no streak for a late win", () => {
  const { results, play } = player();
  play("2027-01-04", "2027-01-04T12:00", { seconds: 95, hints: 1, solved: true });
  play("2027-01-02", "2027-01-04T13:00");
  results.note({ name: "regions", day: "2027-01-04" }, () => ({
    seconds: 26,
    helped: true,
    solved: true,
  }));
  results.note({ name: "edges", day: "2027-01-04" }, () => ({ seconds: 5 }));
  expect(shareText(on("2027-01-04"), results, "https://site/", "me").split("\n")).toEqual([
    "Promising · 2027-01-04",
    "Daily stars: 1:35 · 1 hint",
    "⬜⬜⬜⬜⬜⬜🟩 1-day streak",
    "Daily queens: 0:26 · with help",
    expect.stringContaining(
      "https://site/#/daily/stars/2027-01-04/beat/1/me.regions-26-0-2.stars-95-1-0.",
    ),
  ]);
  expect(shareText(on("2027-01-02"), results, "", "me")).not.toContain("streak");
  expect(shareText(on("2026-11-30"), results, "", "me")).toMatch(/#\/daily\/stars$/);
});

test.each([
  ["02:59", true, 1],
  ["02:59", false, 0],
  ["03:00", true, 0],
])("at %s, with yesterday's begun: %s, the streak is %i", (time, isBegun, streak) => {
  const { results, play } = player();
  play("2027-01-03", "2027-01-03T12:00");
  if (isBegun) play("2027-01-04", "2027-01-04T23:55", { seconds: 1 });
  vi.setSystemTime(new Date(`2027-01-05T${time}`));
  [today.value, lastChance.value] = ["2027-01-05", graceDay()];
  expect(results.streak(on("2027-01-05"))).toBe(streak);
  expect(isAtStake(on("2027-01-04"), results)).toBe(streak > 0);
});

test("winning tomorrow's puzzle shows the live streak, and joins it once today's is won", () => {
  const { results, play } = player();
  for (const day of ["2027-01-02", "2027-01-03"]) play(day, `${day}T12:00`);
  play("2027-01-05", "2027-01-04T20:00");
  expect(results.streak(on("2027-01-05"))).toBe(2);
  play("2027-01-04", "2027-01-04T21:00");
  expect(results.streak(on("2027-01-05"))).toBe(4);
});

test("a day that was done with four dailies stays done, and a new day takes five", () => {
  const { results } = player();
  const four = ["regions", "stars", "tiles", "edges"] as const;
  function win(day: string, names: readonly Daily["name"][], offered?: number) {
    vi.setSystemTime(new Date(`${day}T12:00`));
    for (const name of names) results.note({ name, day }, () => ({ solved: true, offered }));
    const { all, solved, isDone } = progressOn(day, results);
    return [solved.length, all.length, isDone];
  }
  expect(win("2027-03-01", four)).toEqual([4, 4, true]);
  results.begin({ name: "pips", day: "2027-03-01" });
  expect(win("2027-03-01", four, 5)).toEqual([4, 4, true]);
  expect(win("2027-03-01", ["pips"], 5)).toEqual([5, 5, true]);
  expect(win("2027-03-02", four.slice(1))).toEqual([3, 5, false]);
  expect(win("2027-03-02", four, 5)).toEqual([4, 5, false]);
  expect(win("2027-03-02", SERIES_NAMES, 5)).toEqual([5, 5, true]);
  expect(win("2027-03-03", four, 5)).toEqual([4, 5, false]);
  expect(results.streak(on("2027-03-03"))).toBe(3);
});
