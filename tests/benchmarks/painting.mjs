// Taps random starts into the page's painter. It writes each question as a line of JSON, and reads
// the answer from its input. Its last line has the results.
import { createInterface } from "node:readline";
import { pageModule } from "../contract/page_module.mjs";

const { anyMoves, randomStart, seeded, tapIn, toy } = await pageModule(
  "families/tiling/tapping.test-helper.ts",
);
const [id, count] = process.argv.slice(2);
const input = createInterface(process.stdin)[Symbol.asyncIterator]();

async function answerTo(request) {
  console.log(JSON.stringify({ request }));
  return JSON.parse((await input.next()).value);
}

const waiting = [];
const solver = {
  ask(request, onReply) {
    waiting.push(async () => onReply({ answer: await answerTo(request) }));
    return () => {};
  },
};

const [puzzle, random] = [toy(id), seeded(2024)];
const moves = anyMoves(puzzle);

async function solvableStart() {
  for (;;) {
    const given = randomStart(puzzle, moves, random).slice(0, 2);
    const position = { puzzle, given, moves: [] };
    const { solutions } = await answerTo({ type: "solutions", position, start: 0, limit: 1 });
    const solution = new Map([...given, ...(solutions[0] ?? [])].map((move) => [move.piece, move]));
    if (solutions.length > 0) return randomStart(puzzle, [...solution.values()], random);
  }
}

const results = [];
for (let made = 0; made < count; made += 1) {
  const starts = { solvable: await solvableStart(), any: randomStart(puzzle, moves, random) };
  for (const [kind, start] of Object.entries(starts)) {
    for (const pauses of [true, false]) {
      const { game, painter, isRight } = tapIn(puzzle, start, pauses, random);
      const alone = isRight();
      painter.consult(solver);
      while (waiting.length > 0) await waiting.shift()();
      const result = { kind, pauses, alone, right: isRight(), message: game.refusal.value };
      const most = painter.rivals.value?.readings.length ?? 0;
      let presses = 0;
      for (; !isRight() && presses < most; presses += 1) painter.readOtherwise();
      results.push({ ...result, presses, reached: isRight() });
    }
  }
}
console.log(JSON.stringify({ results }));
