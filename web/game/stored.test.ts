import { expect, test } from "vitest";
import { type Daily, Diary } from "./daily";
import { Settings } from "./settings";

function storeHolding(value: string) {
  let stored = value;
  return () => ({
    getItem: () => stored,
    setItem(_: string, next: string) {
      stored = next;
    },
  });
}

function blocked(): never {
  throw new Error("blocked");
}

const on = (day: string): Daily => ({ name: "edges", day });
const win = () => ({ solved: true });

test.each(["{", "null", "[1]", '"text"', '{"timer":0,"2026-01-01/edges":{"solved":true}}'])(
  "the damaged value %s reads as the defaults",
  (value) => {
    expect(new Settings(storeHolding(value)).get("timer")).toBe(true);
    expect(new Diary(storeHolding(value)).streak(on("2026-01-01"))).toBe(0);
  },
);

test("without storage, choices and streaks last as long as the page", () => {
  const [settings, diary] = [new Settings(blocked), new Diary(blocked)];
  settings.set("timer", false);
  diary.note(on("2026-01-01"), win);
  expect([settings.get("timer"), diary.streak(on("2026-01-01"))]).toEqual([false, 1]);
});

test("a streak crosses the new year, waits for today, and ends at a missed day", () => {
  const diary = new Diary(storeHolding("{}"));
  for (const day of ["2025-12-29", "2025-12-31", "2026-01-01"]) diary.note(on(day), win);
  const days = ["2026-01-01", "2026-01-02", "2026-01-03"];
  expect(days.map((day) => diary.streak(on(day)))).toEqual([2, 2, 0]);
});

test("the first win stands, even against another tab", () => {
  const store = storeHolding("{}");
  const [one, other] = [new Diary(store), new Diary(store)];
  one.note(on("2026-01-01"), win);
  other.note(on("2026-01-01"), () => ({ hints: 3 }));
  expect(new Diary(store).attempt(on("2026-01-01"))).toMatchObject({ solved: true, hints: 0 });
});
