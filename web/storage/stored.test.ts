import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Daily } from "../catalog/daily";
import { Draft } from "../screens/learn/workbench/draft";
import { DailyResults } from "./dailyResults";
import { blockedStore, fakeStorage } from "./fakeStorage.test-helper";
import { Progress } from "./progress";
import { Settings } from "./settings";
import { ASIDE_PREFIX } from "./store";

// As version 1 wrote them. Never change these: players have such values.
const FROZEN = {
  "promising.solved.v1": '["nauck","queens-8"]',
  "promising.settings.v1": '{"timer":false,"catalog.heat":true}',
  "promising.daily.v1":
    '{"2026-01-01/edges":{"seconds":95,"hints":1,"checked":false,"solved":true}}',
  "promising.exercise.v1": '{"code":"def promising(columns): ..."}',
};

const on = (day: string): Daily => ({ name: "edges", day });
const win = () => ({ solved: true });

// No win here comes after its day.
beforeEach(() => void vi.setSystemTime(new Date(2025, 11, 29)));
afterEach(() => void vi.useRealTimers());

test("version 1 values are read", () => {
  const store = fakeStorage(FROZEN).tab();
  expect([...new Progress(store).solved.value]).toEqual(["nauck", "queens-8"]);
  expect(new Settings(store).get("catalog.heat")).toBe(true);
  expect(new DailyResults(store).attempt(on("2026-01-01"))).toMatchObject({
    seconds: 95,
    hints: 1,
  });
  expect(new Draft(store, "lesson", "").code.value).toBe("def promising(columns): ...");
});

test.each(["{", "null", "[1]", '"text"', '{"timer":0,"2026-01-01/edges":{"solved":true}}'])(
  "the damaged value %s reads as the defaults, and is set aside",
  (value) => {
    const { tab, values } = fakeStorage(
      Object.fromEntries(Object.keys(FROZEN).map((key) => [key, value])),
    );
    const store = tab();
    expect(new Settings(store).get("timer")).toBe(true);
    expect(new DailyResults(store).streak(on("2026-01-01"))).toBe(0);
    expect(new Progress(store).solved.value.size).toBe(0);
    expect(new Draft(store, "lesson", "starter").code.value).toBe("starter");
    expect(store.keys(ASIDE_PREFIX).map((key) => values.get(key))).toEqual(Array(4).fill(value));
  },
);

test("a damaged value stays where it is if there is no room to set it aside", () => {
  const { tab, values, storage } = fakeStorage({ "promising.solved.v1": "{" });
  storage.isFull = true;
  const progress = new Progress(tab());
  expect(progress.solved.value.size).toBe(0);
  storage.isFull = false;
  progress.markSolved("a");
  expect([values.get("promising.solved.v1"), [...progress.solved.value]]).toEqual(["{", ["a"]]);
});

test("two tabs keep each other's marks", () => {
  const { tab } = fakeStorage();
  const [one, other] = [new Progress(tab()), new Progress(tab())];
  one.markSolved("a");
  other.markSolved("b");
  expect([...new Progress(tab()).solved.value]).toEqual(["a", "b"]);
});

test("without storage, choices and streaks last as long as the page", () => {
  const [settings, dailyResults] = [new Settings(blockedStore()), new DailyResults(blockedStore())];
  settings.set("timer", false);
  dailyResults.note(on("2026-01-01"), win);
  expect([settings.get("timer"), dailyResults.streak(on("2026-01-01"))]).toEqual([false, 1]);
});

test("a streak crosses the new year, waits for today, and ends at a missed day", () => {
  const dailyResults = new DailyResults(fakeStorage().tab());
  for (const day of ["2025-12-29", "2025-12-31", "2026-01-01"]) dailyResults.note(on(day), win);
  const days = ["2026-01-01", "2026-01-02", "2026-01-03"];
  const streaks = days.map((day) => {
    vi.setSystemTime(new Date(`${day}T12:00`));
    return dailyResults.streak(on(day));
  });
  expect(streaks).toEqual([2, 2, 0]);
});

test("the first win stands, even against another tab", () => {
  const { tab } = fakeStorage();
  const [one, other] = [new DailyResults(tab()), new DailyResults(tab())];
  one.note(on("2026-01-01"), win);
  other.note(on("2026-01-01"), () => ({ hints: 3 }));
  expect(new DailyResults(tab()).attempt(on("2026-01-01"))).toMatchObject({
    solved: true,
    hints: 0,
  });
});
