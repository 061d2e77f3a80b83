"""How long a first visit waits, and how much it downloads."""

import gzip
from statistics import median

from browser import blank_page
from tables import print_head, print_row

import build

ROUNDS = 5
STOCK = """async () => {
  const start = performance.now();
  await (await import("/web/node_modules/pyodide/pyodide.mjs")).loadPyodide();
  return (performance.now() - start) / 1000;
}"""
MARK_MOMENTS = """window.moments = {};
new MutationObserver(() => {
  for (const selector of ["[data-solver=ready]", "[data-verdict=promising]"]) {
    if (document.querySelector(selector)) moments[selector] ??= performance.now() / 1000;
  }
}).observe(document, { attributes: true, subtree: true });"""


def open_page(browser, root):
    """Return the seconds until the solver is ready, and until its first verdict."""
    with browser.new_page(service_workers="block") as page:  # it starts only after this
        page.add_init_script(MARK_MOMENTS)
        page.goto(f"{root}dist/#/play/queens-8")
        page.wait_for_timeout(3000)  # polling would compete for the cores
        page.locator("[data-verdict=promising]").wait_for()
        return page.evaluate("Object.values(moments)")


def load_stock(browser, root):
    with blank_page(browser, root) as page:
        return page.evaluate(STOCK)


def downloads(browser, root, route):
    """Return the gzipped bytes that the page fetches by itself, and those with the solver's."""
    with browser.new_context(service_workers="block") as context:
        paths, held = set(), []
        context.on("request", lambda request: paths.add(request.url.removeprefix(root)))
        context.route("**/worker-*.js", lambda request: held.append(request))
        page = context.new_page()
        page.goto(f"{root}dist/index.html#/{route}")
        page.wait_for_timeout(2000)
        own = set(paths)
        held[0].continue_()
        page.locator("[data-solver=ready]").wait_for(state="attached")
    sizes = {path: len(gzip.compress((build.ROOT / path).read_bytes())) for path in paths}
    assert any(path.endswith(".wasm") for path in sizes)
    return sum(sizes[path] for path in own), sum(sizes.values())


def report(browser, root):
    rounds = [(*open_page(browser, root), load_stock(browser, root)) for _ in range(ROUNDS)]
    ready, verdict, stock = map(median, zip(*rounds, strict=True))
    playable, whole = downloads(browser, root, "play/pentominoes-6x10")
    print_head("until", "time", f"of a stock `loadPyodide()`'s {stock:.2f} s", "download, gzipped")
    print_row("the board is playable", "", "", f"{playable / 1e3:.0f} KB")
    print_row(
        "the solver is ready", f"{ready:.2f} s", f"{ready / stock:.2f}", f"{whole / 1e6:.2f} MB"
    )
    print_row("the first verdict", f"{verdict:.2f} s", f"{verdict / stock:.2f}", "")
    print_head("a first visit to", "download without the solver, gzipped")
    for route in "daily/regions", "path/regions/only/1", "":
        print_row(f"`#/{route}`", f"{downloads(browser, root, route)[0] / 1e3:.0f} KB")
