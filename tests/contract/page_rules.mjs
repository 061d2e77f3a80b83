// For each line of JSON, a puzzle and lists of moves, writes what the page's rules make of each list.
import { createInterface } from "node:readline";
import { pageModule } from "./page_module.mjs";

const { familyOf } = await pageModule("families/index.ts");
const { isSolved } = await pageModule("core/rules.ts");
const distinct = (items) => [...new Set(items)].sort();

function answer(puzzle, moves) {
  const { rules } = familyOf(puzzle);
  const clashes = rules.clashes(puzzle, moves);
  const marked = (wanted) =>
    distinct(clashes.flatMap(({ code, cells }) => (code === wanted ? cells.map(String) : [])));
  return {
    codes: distinct(clashes.map(({ code }) => code)),
    attacking: marked("attack"),
    broken: marked("broken_rule"),
    solved: isSolved(rules, puzzle, moves),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const [puzzle, positions] = JSON.parse(line);
  console.log(JSON.stringify(positions.map((moves) => answer(puzzle, moves))));
}
