import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Imports one of the page's TypeScript modules, by its path in web/. */
export async function pageModule(path) {
  const source = new URL(`../../web/${path}`, import.meta.url);
  const { runnerImport } = await import(pathToFileURL(createRequire(source).resolve("vite")));
  return (await runnerImport(fileURLToPath(source))).module;
}
