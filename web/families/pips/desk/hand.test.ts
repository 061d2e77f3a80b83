import { expect, test } from "vitest";
import { blankFile, draftOf } from "../../../desk/desk";
import { fileOf } from "../../../desk/draft";
import { Edits } from "../../../desk/edits";
import type { Cell } from "../../../generated/messages";
import { readBackup, writeBackup } from "../../../storage/backup";
import { finished, isDraft, uncornered } from "../../../storage/drafts";
import { fakeStorage } from "../../../storage/fakeStorage.test-helper";
import { OwnPuzzles } from "../../../storage/ownPuzzles";
import { desk } from ".";
import { Hand } from "./hand";
import { mayGoOn, type RuleKey, typed } from "./typing";

/** "12 13" is row 1, columns 2 and 3. */
const cells = (list: string): Cell[] => list.split(" ").map((cell) => [...cell].map(Number));

function editing() {
  const edits = new Edits(draftOf(desk, blankFile(desk, { kind: "pips" })));
  const hand = new Hand(edits);
  function draw(list: string, rule?: string) {
    const paint = hand.startStroke(cells(list)[0]);
    for (const cell of cells(list)) paint(cell);
    if (rule) hand.setRule(rule);
  }
  const type = (...halves: number[]) => halves.map((half) => hand.typeHalf(half));
  const rows = () => edits.puzzle.value.regions.map((row) => row.join("")).join(" ");
  return { edits, hand, draw, type, rows };
}

test.each<[string, RuleKey[], number, string]>([
  ["", [1, 8], 3, "18"],
  ["", [5, 6], 2, "6"],
  ["", ["<", 3], 1, "<3"],
  ["", [1, 12], 20, "12"],
  ["12", [7], 20, "7"],
  [">2", [3], 1, ">3"],
  [">2", ["<"], 1, "<2"],
  [">2", [">"], 1, "2"],
  ["!=", [0, 4], 2, "4"],
  ["!=", ["<"], 2, "<"],
])("the rule %j and the keys %j, on %i cells, give %j", (text, keys, size, expected) => {
  const entry = keys.reduce((last, key) => typed(last, key, size), { text, isOpen: false });
  expect(entry.text).toBe(expected);
});

test("a rule waits for a second digit only if the region could hold that much", () => {
  const waits = (key: RuleKey) => mayGoOn(typed({ text: "", isOpen: false }, key, 3), 18);
  expect([0, 1, 2, 10, "="].map(waits)).toEqual([false, true, false, false, false]);
});

test("every step is a draft that says what it lacks, and the finished board lies in the corner", () => {
  const { edits, hand, draw, type } = editing();
  const steps: [() => unknown, RegExp][] = [
    [() => {}, /^Drag over/],
    [() => draw("12 13 23", "="), /^3 cells, 0 dominoes. Each/],
    [() => hand.press([2, 2]), /^4 cells, 0 dominoes. Draw on/],
    [() => [hand.chooseDomino(0), type(1, 1, 1)], /^4 cells, 1 domino\./],
  ];
  for (const [step, lack] of steps) {
    step();
    const file = fileOf(edits.draft.value);
    expect([isDraft(file), finished(file)]).toEqual([true, null]);
    expect(desk.describeLack(edits.puzzle.value)).toMatch(lack);
  }
  type(4);
  const drawn = [{ cells: cells("12 13"), pips: [1, 1] }];
  const { puzzle, moves } = finished(fileOf({ ...edits.draft.value, moves: drawn })).position;
  expect([puzzle.regions.join(" "), puzzle.dominoes.join(" ")]).toEqual(["A,A #,A", "1,1 1,4"]);
  expect(moves[0].cells).toEqual(cells("00 01"));
  expect(uncornered(edits.puzzle.value, moves)).toEqual(drawn);
});

test("a backup keeps a draft that has only dominoes", async () => {
  const { edits, hand, type } = editing();
  hand.chooseDomino(0);
  type(2, 6);
  const [here, there] = [fakeStorage().tab(), fakeStorage().tab()];
  const id = new OwnPuzzles(here).add(fileOf(edits.draft.value));
  await readBackup(there, (await writeBackup(here)).text);
  expect(new OwnPuzzles(there).draft(id)).toEqual(fileOf(edits.draft.value));
});

test("a stroke extends the region that it starts in, and takes over what it crosses", () => {
  const { edits, draw, rows } = editing();
  draw("00 01", "5");
  draw("01 11");
  draw("02", "=");
  expect(rows()).toBe("AAB .A.");
  draw("12 02");
  expect([rows(), edits.puzzle.value.rules]).toEqual(["AA# .A#", { A: "5" }]);
  edits.undo();
  expect(edits.puzzle.value.rules).toEqual({ A: "5", B: "=" });
});

test("presses alone draw a region, and a second press picks one of its cells", () => {
  const { hand, rows } = editing();
  for (const cell of cells("00 01 11")) hand.press(cell);
  hand.setRule("9");
  hand.press([0, 2]);
  hand.dropRule();
  hand.press([1, 2]);
  hand.setRule("3");
  expect(rows()).toBe("AA# .AB");
  for (const cell of cells("00 00")) hand.press(cell);
  hand.erase();
  expect(rows()).toBe(".A# .AB");
});

test("two numbers replace a chosen domino, and rubbing out works backwards", () => {
  const { edits, hand, type } = editing();
  const listed = () => edits.puzzle.value.dominoes.join(" ");
  hand.chooseDomino(0);
  type(0, 1, 2, 3);
  hand.chooseDomino(0);
  type(6, 12, 4, 4, 5);
  hand.erase();
  expect(listed()).toBe("6,12 2,3 4,4");
  hand.erase();
  hand.chooseDomino(0);
  hand.erase();
  expect(listed()).toBe("2,3");
});

test("a draft never grows past what can be stored", () => {
  const { edits, hand, type } = editing();
  const paint = hand.startStroke([0, 0]);
  for (let at = 0; at < 220; at++) paint([Math.floor(at / 20), at % 20]);
  expect(desk.describeLack(edits.puzzle.value)).toMatch(/^200 cells.*can’t have more/);
  hand.chooseDomino(0);
  type(...Array(210).fill(1));
  expect(isDraft(finished(fileOf(edits.draft.value)))).toBe(true);
});
