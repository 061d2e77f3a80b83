"""Serves the checkout on loopback, and opens it in Chromium."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

import build

BOOT = """async ({ pyodide, downloads, lock }) => {
  const { loadPyodide } = await import(`/dist/${pyodide}pyodide.mjs`);
  window.python = await loadPyodide({ lockFileContents: lock });
  const zip = await (await fetch(`/dist/${downloads.at(-1).path}`)).arrayBuffer();
  python.FS.writeFile("/solver.zip", new Uint8Array(zip));
  python.runPython("import sys; sys.path.insert(0, '/solver.zip')");
}"""


@contextmanager
def chromium():
    """Give the browser, and the address of the checkout."""
    handler = partial(build.SiteHandler, directory=build.ROOT)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=build.machine_browser())
        yield browser, f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def blank_page(browser, root):
    with browser.new_page() as page:
        page.goto(f"{root}dist/NOTICES.txt")
        yield page


@contextmanager
def shipped_python(browser, root, *files):
    """Give a function that evaluates an expression in the Pyodide and solver that the site ships.

    The expression may use all that `workloads.py` and these files define.
    """
    with blank_page(browser, root) as page:
        page.evaluate(BOOT, json.loads((build.WEB / "generated" / "runtime.json").read_text()))
        run = partial(page.evaluate, "(code) => python.runPython(code)")
        for file in Path(__file__).with_name("workloads.py"), *files:
            run(file.read_text(encoding="utf-8"))
        yield lambda expression: json.loads(run(f"json.dumps({expression})"))
