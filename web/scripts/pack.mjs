// Fills generated/public with what the site serves as it is: static/, Pyodide and the solver.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";
import { notices } from "./notices.mjs";

const web = dirname(dirname(fileURLToPath(import.meta.url)));
const project = dirname(web);
const site = join(web, "generated", "public");
const fingerprint = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 8);
const stock = (name) => readFileSync(join(web, "node_modules", "pyodide", name));

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", project);
pyodide.runPython(readFileSync(join(web, "scripts", "pack_python.py"), "utf8"));
const stdlib = pyodide.FS.readFile("/stdlib.zip");
const solverZip = pyodide.FS.readFile("/solver.zip");

// Names change with content, so that a cache never mixes two releases.
const folder = `pyodide-${version}-${fingerprint(stdlib)}/`;
// solver/python.ts expects these in this order.
const downloads = Object.entries({
  [`${folder}pyodide.asm.wasm`]: stock("pyodide.asm.wasm"),
  [`${folder}python_stdlib.zip`]: stdlib,
  [`py_solver-${fingerprint(solverZip)}.zip`]: solverZip,
});
const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => [folder + name, stock(name)]);
const { info } = JSON.parse(stock("pyodide-lock.json")); // the site serves none of its packages

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, folder), { recursive: true });
cpSync(join(project, "static"), site, { recursive: true });
writeFileSync(join(site, "NOTICES.txt"), notices(project));
for (const [path, bytes] of [...downloads, ...scripts]) writeFileSync(join(site, path), bytes);
const runtime = {
  pyodide: folder,
  downloads: downloads.map(([path, bytes]) => ({ path, size: bytes.length })),
  lock: JSON.stringify({ info, packages: {} }),
};
writeFileSync(join(web, "generated", "runtime.json"), JSON.stringify(runtime));
