// Reads positions as JSON, and writes what the page's rules make of each.
import { json } from "node:stream/consumers";
import { pageModule } from "./page_module.mjs";

const rules = await pageModule("game/rules.ts");
const answers = (await json(process.stdin)).map(({ puzzle, moves }) => ({
  codes: [...new Set(rules.findClashes(puzzle, moves).map(({ code }) => code))].sort(),
  solved: rules.isSolved(puzzle, moves),
}));
console.log(JSON.stringify(answers));
