import runtime from "../generated/runtime.json";
import { UNSTARTABLE } from "./protocol";

/** The functions of `py_solver.page.service`. */
export interface Service {
  start(id: number, request: string, pixels?: Uint8ClampedArray): void;
  step(id: number): string;
  cancel(id: number): void;
}

/** What Python tells of a student's code while it runs. */
interface Page {
  on_call(): void;
  on_print(text: string, isFirst: boolean): void;
}

const SOLVER_PATH = "/py_solver.zip";

function unstartable(cause: unknown): never {
  throw Object.assign(new Error(String(cause)), { name: UNSTARTABLE });
}

/**
 * Pyodide reports no progress, and hangs when a download breaks. So we fetch the large files first,
 * and it then finds them in the browser's cache.
 */
function download(site: string, onProgress: (share: number) => void): Promise<Blob[]> {
  const total = runtime.downloads.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const files = runtime.downloads.map(async ({ path, size }) => {
    const response = await fetch(new URL(path, site));
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, onward) {
        received += chunk.length;
        onProgress(Math.min(1, received / total));
        onward.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter), response).blob();
    if (file.size !== size) throw new Error(`${path} is not whole (status ${response.status})`);
    return file;
  });
  return Promise.all(files);
}

export async function bootPython(
  site: string,
  onProgress: (share: number) => void,
  page: Page,
): Promise<Service> {
  if (typeof WebAssembly === "undefined") unstartable("WebAssembly is turned off");
  const indexURL = new URL(runtime.pyodide, site).href;
  const script = (name: string) => import(/* @vite-ignore */ indexURL + name);
  const [[wasm, , solver], loader, emscripten] = await Promise.all([
    download(site, onProgress),
    script("pyodide.mjs") as Promise<typeof import("pyodide")>,
    script("pyodide.asm.mjs"),
  ]);
  // Pyodide would also hang if the browser refused its WebAssembly.
  await WebAssembly.compileStreaming(new Response(wasm)).catch(unstartable);
  const pyodide = await loader.loadPyodide({
    indexURL,
    createPyodideModule: emscripten.default,
    lockFileContents: runtime.lock,
  });
  pyodide.FS.writeFile(SOLVER_PATH, new Uint8Array(await solver.arrayBuffer()));
  pyodide.runPython(`import sys; sys.path.insert(0, "${SOLVER_PATH}")`);
  pyodide.registerJsModule("_page", page);
  return pyodide.pyimport("py_solver.page.service");
}
