// Reads positions as JSON, and writes what the page's rules make of each.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";

const source = new URL("../../web/game/rules.ts", import.meta.url);
const { runnerImport } = await import(pathToFileURL(createRequire(source).resolve("vite")));
const { module: rules } = await runnerImport(fileURLToPath(source));

const answers = (await json(process.stdin)).map(({ puzzle, moves }) => ({
  codes: [...new Set(rules.findClashes(puzzle, moves).map(({ code }) => code))].sort(),
  solved: rules.isSolved(puzzle, moves),
}));
console.log(JSON.stringify(answers));
