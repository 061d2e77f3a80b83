import { expect, test } from "vitest";
import { clock, formatsFor } from "./formats";

const en = formatsFor("en");
const de = formatsFor("de");

test("counts beyond 2⁵³ keep every digit", () => {
  expect(en.number("53060477521960001")).toBe("53,060,477,521,960,001");
  expect(de.number("11520")).toBe("11.520");
});

test("a count too long for a line is a power of ten, unless it is wanted in full", () => {
  const long = "659".padEnd(5001, "0");
  expect([en.number(long), de.number(long)]).toEqual(["≈ 6.5 × 10⁵⁰⁰⁰", "≈ 6,5 × 10⁵⁰⁰⁰"]);
  expect(en.inFull(long).replaceAll(",", "")).toBe(long);
});

test("a short count is never rounded up, and a partial one says so", () => {
  expect([en.compact(1999, false), en.compact(12, true)]).toEqual(["1.9K", "12+"]);
});

test("only one is singular", () => {
  const forms = ["0", "1", "2", "53060477521960001"].map((n) => en.plural(n, "one", "other"));
  expect(forms).toEqual(["other", "one", "other", "other"]);
});

test("an estimate has two digits, and a huge number is a power of ten", () => {
  expect(en.magnitude("19173961", false)).toBe("19,173,961");
  expect(en.magnitude("19173961", true)).toBe("≈ 19,000,000");
  expect(de.magnitude("620448401733239439360000", false)).toBe("≈ 6,2 × 10²³");
});

test("dates and times", () => {
  expect([0, 65, 3600].map(clock)).toEqual(["0:00", "1:05", "60:00"]);
  expect(de.month(10, "long")).toBe("Oktober");
  expect(en.fullDate("2026-03-01")).toBe("Sunday, March 1, 2026");
});
