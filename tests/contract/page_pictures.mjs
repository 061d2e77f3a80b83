// Reads catalogue entries as JSON, and writes the moves that each one's picture shows.
import { json } from "node:stream/consumers";
import { pageModule } from "./page_module.mjs";

const { sampleMoves } = await pageModule("game/sample.ts");
const entries = await json(process.stdin);
console.log(JSON.stringify(entries.map(({ puzzle, given }) => sampleMoves(puzzle, given))));
