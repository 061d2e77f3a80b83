"""Times the page's count beside npm's dancing-links, in one Chromium and one run."""

import json
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from statistics import median

from playwright.sync_api import sync_playwright

import build
from py_solver import catalog

ROUNDS = 3
PUZZLE, SOLUTIONS = "pentominoes-6x10", 9_356

# From the change of address to the final count on the chip, so building the model is included.
OURS = """async ([id, words]) => {
  const start = performance.now();
  location.hash = `#/play/${id}`;
  while (!document.querySelector("[data-verdict]")?.textContent.includes(words)) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return (performance.now() - start) / 1000;
}"""
PEER = """async ([columns, options]) => {
  const { DancingLinks } = await import("/web/node_modules/dancing-links/built/lib/index.js");
  const start = performance.now();
  const solver = new DancingLinks().createSolver({ columns });
  JSON.parse(options).forEach((items, index) => solver.addSparseConstraint(index, items));
  return [solver.findAll().length, (performance.now() - start) / 1000];
}"""


def main():
    model = catalog.read(PUZZLE).state.puzzle.encoding.model
    options = json.dumps([list(model.rows_of(option)) for option in range(len(model))])
    handler = partial(build.SiteHandler, directory=build.ROOT)
    ours, peer = [], []
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=build.machine_browser())
        for _ in range(ROUNDS):
            page = browser.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/dist/#/play/queens-4")
            page.locator("[data-verdict=promising]").wait_for()
            ours.append(page.evaluate(OURS, [PUZZLE, f"{SOLUTIONS:,} solutions left"]))
            found, seconds = page.evaluate(PEER, [model.required, options])
            assert found == SOLUTIONS
            peer.append(seconds)
            page.close()
        print(f"{PUZZLE}, {SOLUTIONS:,} solutions, Chromium {browser.version}, median of {ROUNDS}")
        server.shutdown()
    print(f"Promising {median(ours):.2f} s, dancing-links {median(peer):.2f} s")
    print(f"{median(peer) / median(ours):.1f} times as fast")


if __name__ == "__main__":
    main()
