"""How long the first screen takes with ten years of play stored, beside none."""

import tempfile
import time
from pathlib import Path
from statistics import median

import years
from e2e.player import hold_solver
from tables import print_head, print_row

import build

ROUNDS = 7
SHOWN = {"": "a[href='#/daily/regions'] svg", "daily/regions": "[data-cell]"}
MARK_MOMENT = """window.moment = new Promise((resolve) => {
  const selector = %r[location.hash.slice(2)];
  const mark = () => requestAnimationFrame(() => resolve(performance.now()));
  const watcher = new MutationObserver(() => document.querySelector(selector) && mark());
  watcher.observe(document, { childList: true, subtree: true });
})"""


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def back_up(page, file):
    """Import the file, and export it again."""

    def bring_in():
        page.locator("dialog input[type=file]").set_input_files(file)
        page.get_by_text("Imported!").wait_for(timeout=300_000)

    def export():
        with page.expect_download(timeout=300_000) as download:
            page.get_by_role("button", name="Export everything").click()
        assert download.value.path().stat().st_size >= file.stat().st_size

    page.get_by_role("button", name="Backup").click()
    return timed(bring_in), timed(export)


def opening(context, address):
    with context.new_page() as page:
        page.goto(address)
        return page.evaluate("moment")


def report(browser, root):
    stored = years.entries(3653)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_text(years.backup(stored), encoding="utf-8")
        # Only a real profile keeps IndexedDB on the disk.
        contexts = [
            browser.browser_type.launch_persistent_context(
                Path(folder, name), executable_path=build.machine_browser(), service_workers="block"
            )
            for name in ("none", "years")
        ]
        for context in contexts:
            hold_solver(context)
            context.add_init_script(MARK_MOMENT % SHOWN)
        with contexts[1].new_page() as page:
            page.goto(f"{root}dist/")
            bringing, exporting = back_up(page, file)
        print(f"{len(stored):,} entries, {file.stat().st_size / 2**20:.0f} MB:", end=" ")
        print(f"imported in {bringing:.1f} s, exported in {exporting:.1f} s")
        print_head("until it is drawn", "nothing stored", "ten years", "ratio")
        for route in SHOWN:
            address = f"{root}dist/#/{route}"
            rounds = [[opening(one, address) for one in contexts] for _ in range(ROUNDS)]
            empty, full = map(median, zip(*rounds, strict=True))
            print_row(f"`#/{route}`", f"{empty:.0f} ms", f"{full:.0f} ms", f"{full / empty:.2f}")
        for context in contexts:
            context.close()
