import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

const read = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);
const camel = (name: string) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

function filesIn(folder: string): string[] {
  return readdirSync(new URL(`${folder}/`, import.meta.url)).flatMap((name) => {
    const path = join(folder, name);
    if (["node_modules", "generated"].includes(name)) return [];
    return statSync(new URL(path, import.meta.url)).isDirectory() ? filesIn(path) : [path];
  });
}

/** The selectors that are not nested in another one. */
function topSelectors(file: string): string[] {
  const open: string[] = [];
  const selectors = [];
  const css = read(file).replace(/\/\*.*?\*\//gs, "");
  for (const [, head, brace] of css.matchAll(/([^{};]*)([{}])/g)) {
    if (brace === "}") open.pop();
    else open.push(head.trim());
    const [own, ...inner] = open.filter((one) => !/^@(media|container)/.test(one));
    if (brace === "{" && own && inner.length === 0 && !own.startsWith("@"))
      selectors.push(...own.split(",\n"));
  }
  return selectors;
}

const CLASS = /\.([a-z][\w-]*)(?=[^{};]*\{)/g;
const GLOBAL = /:global\(([^)]*)\)/g;
const rulesOf = (file: string) => read(file).replace(/\/\*.*?\*\//gs, "");
const ownNames = (file: string) => found(rulesOf(file).replace(GLOBAL, ""), CLASS).map(camel);

const files = filesIn(".");
const modules = files.filter((file) => file.endsWith(".module.css"));
const sources = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const globals = found(read("styles.ts"), /import "\.\/(.*)"/g);

test("only ui/ and board/ have global sheets", () => {
  const plain = files.filter((file) => file.endsWith(".css") && !modules.includes(file));
  // The code editor's sheet is confined to its shadow root.
  expect(plain.sort()).toEqual([...globals, "screens/learn/workbench/editor.css"].sort());
  expect(globals.filter((file) => !/^(ui|board)\//.test(file))).toEqual([]);
});

test("each selector of a module names a class of its own", () => {
  const loose = modules.flatMap((file) =>
    topSelectors(file)
      .filter((selector) => !/\.[a-z]/.test(selector.replace(GLOBAL, "")))
      .map((selector) => `${file}: ${selector}`),
  );
  expect(loose).toEqual([]);
});

test("a class that is written out is one of the global ones", () => {
  // A button's default look needs no rule.
  const known = ["plain", ...globals.flatMap((file) => found(rulesOf(file), CLASS))];
  const written = [
    ...modules.flatMap((file) => found(rulesOf(file), /:global\(\.([^)]*)\)/g)),
    ...sources.flatMap((file) => found(read(file), /class="([^"]*)"/g)),
  ].flatMap((names) => names.split(/[ .]/));
  expect(written.filter((name) => !known.includes(name))).toEqual([]);
});

test("the code and the modules name the same classes", () => {
  const used = sources.flatMap((file) =>
    [...read(file).matchAll(/import (\w+) from "(.*\.module\.css)"/g)].flatMap(([, as, path]) =>
      found(read(file), new RegExp(`\\b${as}\\.(?!module)(\\w+)`, "g")).map(
        (name) => `${join(dirname(file), path)}: ${name}`,
      ),
    ),
  );
  const defined = modules.flatMap((file) => ownNames(file).map((name) => `${file}: ${name}`));
  expect(new Set(used)).toEqual(new Set(defined));
});
