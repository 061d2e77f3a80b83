// Reads catalogue ids as JSON, and writes the id and the puzzle that the page finds for each.
import { json } from "node:stream/consumers";
import { pageModule } from "./page_module.mjs";

const { findPuzzle } = await pageModule("catalog/catalog.ts");
console.log(JSON.stringify((await json(process.stdin)).map(findPuzzle)));
