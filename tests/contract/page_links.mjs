// Reads the ends of links as JSON, and writes the puzzle file that the page finds in each.
import { json } from "node:stream/consumers";
import { pageModule } from "./page_module.mjs";

const { decodeLink } = await pageModule("storage/links.ts");
console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map(decodeLink))));
