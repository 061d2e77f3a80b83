"""Prints the figures that docs/performance.md holds."""

import counting
import generation
from browser import chromium

with chromium() as (browser, root):
    print(f"Chromium {browser.version}")
    for benchmark in (counting, generation):
        print()
        benchmark.report(browser, root)
