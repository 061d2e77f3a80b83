// The licences of everything that the site ships.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// What the page uses of Pyodide comes with no licence file, and NOTICES.md speaks for it.
const COVERED_BY_HAND = ["pyodide", "ws", "@types/emscripten"];

export function notices(project) {
  const read = (...path) => readFileSync(join(project, ...path), "utf8");
  const parts = [read("LICENSE"), read("NOTICES.md")];
  const { packages } = JSON.parse(read("web", "package-lock.json"));
  for (const [path, { dev, devOptional, optional, version }] of Object.entries(packages)) {
    const name = path.split("node_modules/").at(-1);
    // Valibot's optional peer is the TypeScript compiler, which is not shipped.
    if (!name || dev || devOptional || optional || COVERED_BY_HAND.includes(name)) continue;
    const file = readdirSync(join(project, "web", path)).find((n) => /^licen[cs]e/i.test(n));
    if (!file) throw new Error(`${name} has no licence file: describe it in NOTICES.md`);
    parts.push(`${name} ${version}\n\n${read("web", path, file)}`);
  }
  return parts.join(`\n${"-".repeat(80)}\n\n`);
}
