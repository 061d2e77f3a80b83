import type { loadPyodide } from "pyodide";
import runtime from "../generated/runtime.json";
import { UNSTARTABLE } from "./protocol";

/** The functions of `py_solver.page.service`. */
export interface Service {
  start(id: number, request: string, pixels?: Uint8ClampedArray): void;
  step(id: number): string;
  cancel(id: number): void;
}

const SOLVER_PATH = "/py_solver.zip";

function unstartable(cause: unknown): never {
  throw Object.assign(new Error(String(cause)), { name: UNSTARTABLE });
}

/** Some hosts send it under another type, which the browser would refuse. */
const compile = async ({ body }: Response) =>
  WebAssembly.compileStreaming(
    new Response(body, { headers: { "Content-Type": "application/wasm" } }),
  );

/**
 * Pyodide reports no progress, and hangs when a download breaks or its WebAssembly won't start, so
 * this watches both. The promise never resolves; it rejects when either happens.
 */
function watchBoot(onProgress: (share: number) => void): Promise<never> {
  // Modules are imported, not fetched.
  const fetched = Object.entries(runtime.sizes).filter(([path]) => !path.endsWith(".mjs"));
  const total = fetched.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;

  async function readAlong(response: Response): Promise<void> {
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    let missing = fetched.find(([path]) => response.url.endsWith(path))?.[1] ?? 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      missing -= chunk.value.length;
      onProgress(Math.min(1, received / total));
    }
    if (missing > 0) throw new Error(`${response.url} is cut off`);
  }

  return new Promise((_, reject) => {
    const downloads: Promise<void>[] = [];
    const plainFetch = fetch;
    let compiled: Promise<WebAssembly.Module>;
    globalThis.fetch = (...request) => {
      const response = plainFetch(...request);
      const download = response.then((arrived) => readAlong(arrived.clone()));
      downloads.push(download);
      download.catch(reject);
      // Pyodide would begin to compile only once its own script has arrived and run.
      if (String(request[0]).endsWith(".wasm")) {
        compiled = response.then(compile);
        compiled.catch(() => {}); // it is told below
      }
      return response;
    };
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      // A broken download fails here too, and is worth trying again.
      started.catch((cause) => Promise.all(downloads).then(() => unstartable(cause))).catch(reject);
      return started;
    };
  });
}

async function importService(site: string, onCall: () => void): Promise<Service> {
  const indexURL = new URL(runtime.pyodide, site).href;
  const [pyodide, solver] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.mjs`).then(
      (module: { loadPyodide: typeof loadPyodide }) => module.loadPyodide({ indexURL }),
    ),
    fetch(new URL(runtime.solver, site)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.FS.writeFile(SOLVER_PATH, new Uint8Array(solver));
  pyodide.runPython(`import sys; sys.path.insert(0, "${SOLVER_PATH}")`);
  pyodide.registerJsModule("_page", { on_call: onCall });
  const service = pyodide.pyimport("py_solver.page.service");
  // All that the boot made lives for good, so collecting garbage would only have slowed it.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return service;
}

export async function bootPython(
  site: string,
  onProgress: (share: number) => void,
  onCall: () => void,
): Promise<Service> {
  if (typeof WebAssembly === "undefined") unstartable("WebAssembly is turned off");
  return Promise.race([watchBoot(onProgress), importService(site, onCall)]);
}
