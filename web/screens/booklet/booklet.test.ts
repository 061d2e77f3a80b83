import { expect, test, vi } from "vitest";
import "../../app/page.test-helper";
import { LEVELS, levelsOf } from "../../catalog/recipes";
import type { Level, Position, Puzzle } from "../../generated/messages";
import type { Request } from "../../solver/protocol";
import { hashOf } from "../../storage/identity";
import { changed, linkTo, readChoices } from "./choices";
import { type Batch, type Errand, gatherNew, gatherOwn } from "./gather";
import { findKind, type Kind, SERIES_KINDS, TOY_KINDS } from "./kinds";
import { Press } from "./press";

const bare = (puzzle: Puzzle): Position => ({ puzzle, given: [], moves: [] });
const queens = (size: number) => bare({ kind: "queens", size, blocked: [], regions: null });
const hashes = ({ puzzles }: Batch) => puzzles.map(({ position }) => hashOf(position));

/** Its solver answers at once, or never if `answer` gives nothing. */
function errandWith(answer: (request: Request) => object | undefined = () => undefined) {
  const open = new Set<Request>();
  const ask = vi.fn((request, onReply) => {
    const reply = answer(request);
    if (reply) onReply({ done: true, ...reply });
    else open.add(request);
    return () => void open.delete(request);
  });
  const errand: Errand = { solver: { ask }, signal: new AbortController().signal, onProgress() {} };
  return { ...errand, ask, open };
}

/** Its solver makes puzzles so, and finds for each an answer of its own. */
const errandMaking = (make: () => object | undefined) =>
  errandWith((request) =>
    request.type === "solutions" ? { answer: { solutions: [request.position.given] } } : make(),
  );

const order = (id: string, count: number, levels: Level[] = LEVELS) => ({
  kind: findKind(id) as Kind,
  levels,
  count,
});

test("the address holds every choice, and nonsense in it gets the defaults", () => {
  const choices = changed(readChoices(""), {
    kind: "own",
    picked: ["a", "b"],
    title: "<b>5 & 6 #1</b> 100% 퍼즐",
    perPage: 6,
    colour: true,
    codes: true,
  });
  expect(readChoices(linkTo(choices).split("?")[1])).toEqual(choices);
  expect(readChoices("kind=constructor&from=%&count=x&per-page=")).toEqual(readChoices(""));
  expect(readChoices("count=1e9&per-page=-2")).toMatchObject({ count: 100, perPage: 1 });
});

test("the range of levels is never empty", () => {
  const hard = readChoices("from=hard&to=easy");
  expect(hard).toMatchObject({ from: "hard", to: "hard" });
  expect(changed(hard, { to: "medium" })).toMatchObject({ from: "medium", to: "medium" });
});

test("a kind brings its usual number to a page, unless another was chosen", () => {
  expect(changed(readChoices(""), { kind: "edges" }).perPage).toBe(2);
  expect(changed(readChoices("per-page=6"), { kind: "edges" }).perPage).toBe(6);
});

test("every kind that is offered can be made at every level", () => {
  for (const kind of [...SERIES_KINDS, ...TOY_KINDS])
    expect(levelsOf(kind.choice("easy")), kind.id).toEqual(LEVELS);
});

test.each(SERIES_KINDS)(
  "two booklets of $id need no solver, and share no puzzle",
  async ({ id }) => {
    const [errand, fetched] = [errandWith(), vi.spyOn(globalThis, "fetch")];
    const first = await gatherNew(order(id, 20), new Set(), errand);
    const second = await gatherNew(order(id, 20), new Set(hashes(first)), errand);
    expect(first.puzzles.map(({ level }) => level)).toEqual(
      LEVELS.flatMap((level) => Array(5).fill(level)),
    );
    expect(new Set([...hashes(first), ...hashes(second)]).size).toBe(40);
    expect(errand.ask).not.toHaveBeenCalled();
    expect(String(fetched.mock.calls)).not.toContain("daily");
  },
);

test("the solver makes what the bank lacks, and its repeats are dropped", async () => {
  const sizes = [4, 4, 5, 4, 6];
  const errand = errandMaking(() => ({ answer: { position: queens(sizes.shift() ?? 0) } }));
  const batch = await gatherNew(order("soma-cube", 8, ["easy"]), new Set(), errand);
  expect(new Set(hashes(batch)).size).toBe(8);
  expect(sizes).toEqual([]);
});

test("a toy's start is passed over if another has its answer", async () => {
  const sizes = [4, 5];
  const errand = errandWith(({ type }) => ({
    answer: type === "solutions" ? { solutions: [[]] } : { position: queens(sizes.shift() ?? 0) },
  }));
  const { puzzles } = await gatherNew(order("soma-cube", 3, ["easy"]), new Set(), errand);
  const kinds = puzzles.map(({ position }) => position.puzzle.kind);
  expect(kinds.sort()).toEqual(["queens", "queens", "tiles"]);
});

test("when no more can be made, earlier puzzles fill up, and then the booklet is short", async () => {
  const errand = errandMaking(() => ({ error: "no puzzle was found" }));
  const first = await gatherNew(order("soma-cube", 3, ["easy"]), new Set(), errand);
  const second = await gatherNew(order("soma-cube", 9, ["easy"]), new Set(hashes(first)), errand);
  expect(hashes(second)).toHaveLength(5);
  expect(new Set(hashes(second)).size).toBe(5);
});

test("an own puzzle that can't be printed is named, with its cause", async () => {
  const undrawn = { ...(await order("tiles", 1).kind.banked("easy"))[0].puzzle, pieces: [] };
  const positions = { Fine: queens(4), None: queens(3), Draft: bare(undrawn), Odd: queens(5) };
  const picked = Object.entries(positions).map(([title, position]) => ({
    id: title,
    changed: 0,
    file: { title, about: "", position },
  }));
  const replies = [
    { answer: { solutions: [[]], last: false } },
    { answer: { solutions: [], last: true } },
    { error: "too large" },
  ];
  const { puzzles, leftOut } = await gatherOwn(
    picked,
    errandWith(() => replies.shift()),
  );
  expect(puzzles.map(({ title }) => title)).toEqual(["Fine"]);
  expect(leftOut.map(({ title, cause }) => `${title} ${cause}`)).toEqual([
    "None unsolvable",
    "Draft unfinished",
    "Odd refused",
  ]);
});

const LOOKS = { title: "Ours", perPage: 4, colour: false, codes: false };

test("cancelling stops the solver", async () => {
  const { solver, open } = errandMaking(() => undefined);
  const press = new Press(solver, LOOKS);
  const making = press.make((errand) =>
    gatherNew(order("soma-cube", 30, ["easy"]), new Set(), errand),
  );
  await vi.waitFor(() => expect(open.size).toBe(1));
  expect(press.gathered.value).toBe(5);
  press.clear();
  await making;
  expect([open.size, press.stage.value]).toEqual([0, "idle"]);
});

test("new looks keep the puzzles, and take the place of a layout that is under way", async () => {
  const { solver, open } = errandWith();
  const press = new Press(solver, LOOKS);
  await press.make((errand) => gatherNew(order("pips", 8), new Set(), errand));
  const [first] = open;
  await press.restyle({ ...LOOKS, perPage: 2 });
  expect([...open]).toEqual([{ ...first, per_page: 2 }]);
  const rules = first.type === "booklet" ? first.entries.map((entry) => entry.rules) : [];
  expect(new Set(rules).size).toBe(1);
});
