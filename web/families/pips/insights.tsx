/** How the arguments for number dominoes are told and drawn. The Python `words.py` explains the fields. */
import { type Mark, mark } from "../../board/Marks";
import { group, ring } from "../../board/shapes";
import { hasCell, shapeKey } from "../../core/cells";
import { type Note, squaresOf } from "../../core/notes";
import type {
  Cell,
  Deduction,
  DominoMove,
  PipsPuzzle,
  Rule,
  Subject,
} from "../../generated/messages";
import { text, pipsHints as words } from "../../text";
import type { Facts, PipsRule } from "../../text/en/pipsHints";
import type { Insight, Insights } from "../family";
import { dominoName, pipsOf } from "./dominoes";
import { noteLooks } from "./noteLooks";
import { around, isPair, numbersIn } from "./notes";
import { boardOf, standings } from "./regions";

export const failures: Rule[] = [
  "no_fit",
  "odd_part",
  "out_of_reach",
  "few_halves",
  "few_homes",
  "wrong_total",
];

const distinct = <T,>(all: T[]): T[] => [...new Set(all)];
const piecesAmong = (subjects: Subject[]) => subjects.filter(({ kind }) => kind === "piece");
const movesOf = ({ ways = [], place }: Deduction) =>
  (ways.length > 0 ? ways : place) as DominoMove[];
const dominoesOf = (step: Deduction) =>
  distinct(movesOf(step).map(({ pips }) => dominoName(pips))).sort();

/** A lone cell that needs a number shows it as a note. */
const sharing = ({ groups }: Deduction) => groups.filter(({ cells }) => cells.length > 1);

/** What the step's notes claim. */
function claim({ notes = [], cells, rule }: Deduction): string[] {
  const held = notes.filter((note) => !isPair(note)).map(numbersIn);
  const areAlike = distinct(held.map(String)).length === 1;
  const pairs = notes.length - held.length;
  const place = shapeKey(notes.filter((note) => !isPair(note)).flatMap(squaresOf));
  const isOwn = cells.length === 1 && place === shapeKey(cells);
  // These two sentences say it themselves.
  if (notes.length === 0 || rule === "spoken_for" || (isOwn && rule === "pip_total")) return [];
  return [words.claim(pairs, held.length, areAlike ? held[0] : null, isOwn)];
}

function extremeOf(step: Deduction, puzzle: PipsPuzzle, spent: number[]): Facts["extreme"] {
  const [rest, count] = [step.total - step.others, step.cells.length];
  const left = puzzle.dominoes.flat().toSorted((a, b) => a - b);
  for (const number of spent) if (left.includes(number)) left.splice(left.indexOf(number), 1);
  const sum = (some: number[]) => some.slice(0, count).reduce((all, one) => all + one, 0);
  const [least, most] = [sum(left), sum(left.toReversed())];
  const isLow = rest <= least;
  return isLow || rest >= most ? { isLow, sum: isLow ? least : most } : null;
}

function factsOf(
  step: Deduction,
  puzzle: PipsPuzzle,
  placed: DominoMove[],
  notes: Note[] = [],
): Facts {
  const { subjects, within, cells } = step;
  const covered = placed.flatMap((move) => move.cells);
  const free = boardOf(puzzle).filter((cell) => !hasCell(covered, cell));
  const name = [...subjects, ...within].find(({ kind }) => kind === "region")?.name;
  const regions = standings(puzzle, placed);
  const region = regions.find((one) => one.name === name);
  const seenOn = (cell: Cell) =>
    (step.seen ?? []).filter((note) => hasCell(squaresOf(note), cell)).flatMap(numbersIn);
  const missing = regions
    .filter((one) => within.some(({ name }) => name === one.name))
    .map(({ rule, total }) => rule.target - total);
  const isNotedOn = (some: Cell[]) =>
    notes.some((note) => squaresOf(note).some((cell) => hasCell(some, cell)));
  const near = cells.length > 0 ? [...cells, ...cells.flatMap(around)] : free;
  const [first] = subjects;
  const isInEqualRegion = (some: Cell[]) =>
    regions.some(
      (one) => one.rule.test === "equal" && some.every((cell) => hasCell(one.cells, cell)),
    );
  const needsDouble = region
    ? notes.some((note) => isPair(note) && note.every((cell) => hasCell(cells, cell)))
    : (step.marked ?? []).some((other) => isInEqualRegion([...cells, other]));
  const cutOff = step.rule === "odd_part" ? step.marked : step.groups.flatMap((one) => one.cells);
  const beside = [...cells, ...(cutOff ?? [])].flatMap(around);
  const onRinged = (step.marked ?? []).flatMap(seenOn);
  return {
    needsDouble,
    ...step,
    numbers: step.numbers ?? [],
    sums: step.sums ?? [],
    ringed: step.marked?.length ?? 0,
    piece: first?.kind === "piece" ? pipsOf(first.name) : null,
    dominoes: dominoesOf(step).map(pipsOf),
    taken: piecesAmong(within).map((piece) => pipsOf(piece.name)),
    holds: cells.length === 1 ? seenOn(cells[0]) : [],
    shares: [...missing, ...onRinged].filter(Boolean),
    extreme: extremeOf(step, puzzle, [...placed.flatMap(({ pips }) => pips), ...onRinged]),
    isBesideLink: notes.some((note) => isPair(note) && note.some((cell) => hasCell(beside, cell))),
    shaded: sharing(step).map(({ count }) => count),
    left: movesOf(step).length,
    neighbours: cells.flatMap(around).filter((cell) => hasCell(free, cell)).length,
    hasNotes: isNotedOn(region?.cells ?? near),
    test: region?.rule.test ?? "sum",
    target: region ? region.rule.target - region.total : 0,
    empty: region ? region.cells.length - region.numbers.length : 0,
  };
}

const rings = ({ marked = [] }: Deduction) => marked.map(ring);
const needs = (step: Deduction) =>
  sharing(step).map(({ cells, count }) => group(cells, `${count}×`));
const trouble = ({ cells }: Deduction) => mark("trouble", cells);
const inside = ({ within_cells }: Deduction) => mark("within", within_cells);

/** A domino's places. Those on one cell need no drawing. */
function places(step: Deduction): Mark[] {
  const all = step.subjects[0].kind === "piece" ? (step.ways ?? []) : [];
  const cells = new Map((all as DominoMove[]).map(({ cells }) => [shapeKey(cells), cells]));
  return [...cells.values()].map((pair) => group(pair));
}

type Tray = NonNullable<Insight["tray"]>;

const halves: Tray = ({ numbers = [], sums = [] }) => ({
  subjects: [],
  counted: [...numbers, ...sums.flat()],
});
const fitting: Tray = (step, isPremise) => ({
  subjects: isPremise
    ? piecesAmong(step.within)
    : dominoesOf(step).map((name) => ({ kind: "piece", name })),
  counted: [],
});

function shown({ cells, within_cells, marked = [], groups, seen = [] }: Deduction): string[] {
  const listed = (kind: keyof typeof words.drawn, some: Cell[]) =>
    some.length > 0 ? [`${words.drawn[kind]}: ${text.spoken.cells(some)}.`] : [];
  return [
    ...listed("outlined", cells),
    ...listed("dashed", within_cells),
    ...listed("ringed", marked),
    ...groups.flatMap((one) => listed("shaded", one.cells)),
    ...seen.map((note) => text.notes.added(noteLooks.describe(note))),
  ];
}

function look({ subjects, cells }: Deduction): string {
  const [{ kind, name }] = subjects;
  return kind === "piece"
    ? words.lookAtDomino(pipsOf(name))
    : words.look(kind === "region", cells.length);
}

type Own = Insight<PipsPuzzle, DominoMove>;

const byRegion = { marks: rings, tray: halves };
const byTotal = (step: Deduction) => [...inside(step), ...rings(step)];

const PICTURES: Record<PipsRule, Partial<Own>> = {
  one_fit: { tray: fitting },
  lone_pair: {},
  one_sum: byRegion,
  equal_count: byRegion,
  no_match: { marks: rings },
  few_fit: { marks: places, tray: fitting },
  odd_split: {
    marks: (step) => [...step.groups.map(({ cells }) => group(cells)), ...rings(step)],
  },
  few_sums: byRegion,
  spoken_for: { marks: needs, tray: halves },
  sum_limits: { marks: inside },
  only_homes: { tray: halves },
  taken: {
    marks: ({ within_cells }) => within_cells.map(ring),
    shown: (step) => shown({ ...step, marked: step.within_cells, within_cells: [] }),
    tray: fitting,
    premise: (...board) => words.needed(factsOf(...board)),
  },
  pip_total: { marks: byTotal, premise: (...board) => words.total(factsOf(...board)) },
  suppose: {
    tray: (step) => {
      const tried = step.trials.map(({ move }) => move);
      return fitting({ ...step, ways: [...tried, ...movesOf(step)] }, false);
    },
    concludes: (step) =>
      text.spoken.sentences([words.survivors(movesOf(step).length), ...claim(step)]),
    // Its notes wait until the trials have failed.
    says: (...board) => words.says.suppose(factsOf(...board)),
  },
  choice: { look: () => words.choose, way: (_, index) => words.choices[index] },
  no_fit: { marks: trouble },
  odd_part: { marks: ({ marked = [] }) => mark("trouble", marked) },
  out_of_reach: {
    marks: (step) => [...trouble(step), ...rings(step)],
    tray: ({ seen = [] }) => ({ subjects: [], counted: seen.flatMap(numbersIn) }),
  },
  few_halves: { marks: (step) => [...mark("look", step.cells), ...needs(step)], tray: halves },
  few_homes: { marks: rings, tray: halves },
  wrong_total: { marks: (step) => [...trouble(step), ...byTotal(step)] },
};

function insightFor(rule: PipsRule): Own {
  return {
    marks: () => [],
    look,
    shown,
    says: (step, ...board) =>
      text.spoken.sentences([words.says[rule](factsOf(step, ...board)), ...claim(step)]),
    ...PICTURES[rule],
  };
}

export const insights: Insights<PipsPuzzle, DominoMove> = Object.fromEntries(
  (Object.keys(PICTURES) as PipsRule[]).map((rule) => [rule, insightFor(rule)]),
);
