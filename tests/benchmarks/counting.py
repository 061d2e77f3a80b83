"""Times the page's count beside npm's dancing-links, in one Chromium and one run."""

import json
from statistics import median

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


def report(browser, root):
    model = catalog.read(PUZZLE).state.puzzle.encoding.model
    options = json.dumps([list(model.rows_of(option)) for option in range(len(model))])
    ours, peer = [], []
    for _ in range(ROUNDS):
        page = browser.new_page()
        page.goto(f"{root}dist/#/play/queens-4")
        page.locator("[data-verdict=promising]").wait_for()
        ours.append(page.evaluate(OURS, [PUZZLE, f"{SOLUTIONS:,} solutions left"]))
        found, seconds = page.evaluate(PEER, [model.required, options])
        assert found == SOLUTIONS
        peer.append(seconds)
        page.close()
    print(f"Counting {PUZZLE}: {SOLUTIONS:,} solutions, median of {ROUNDS}")
    print(f"Promising {median(ours):.2f} s, dancing-links {median(peer):.2f} s")
    print(f"{median(peer) / median(ours):.1f} times as fast")
