// Reads codes of the bank as JSON, and writes the position that the page makes of each.
import { json } from "node:stream/consumers";
import { pageModule } from "./page_module.mjs";

const { positionOf } = await pageModule("families/index.ts");
console.log(JSON.stringify((await json(process.stdin)).map(positionOf)));
