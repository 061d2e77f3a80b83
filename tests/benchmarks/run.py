"""Prints the figures that docs/performance.md holds. Arguments choose among the benchmarks."""

import os
import platform
import sys

import coach
import counting
import covers
import domino_hints
import domino_speed
import families
import generation
import hard
import hard_hints
import linear
import memory
import mending
import moves
import painting
import pictures
import pieces
import processes
import rota_speed
import saves
import startup
import verdicts
from browser import chromium

BENCHMARKS = {
    "browser": counting.in_browser,
    "cpython": counting.on_cpython,
    "processes": processes.report,
    "startup": startup.report,
    "saves": saves.report,
    "verdicts": verdicts.on_the_page,
    "hard": hard.report,
    "hard-hints": hard_hints.report,
    "covers": covers.report,
    "rotas": rota_speed.report,
    "families": families.report,
    "moves": moves.report,
    "painting": painting.report,
    "catalogue": verdicts.in_the_catalogue,
    "memory": memory.report,
    "linear": linear.report,
    "coach": coach.reach,
    "reason-sizes": coach.reason_sizes,
    "hints": coach.hint_times,
    "domino-speed": domino_speed.on_cpython,
    "domino-verdicts": domino_speed.in_browser,
    "domino-reasons": domino_hints.reach,
    "domino-hints": domino_hints.hint_times,
    "pieces": pieces.reasons,
    "generation": generation.report,
    "mending": mending.report,
    "pictures": pictures.accuracy,
    "screenshots": pictures.times,
}

if __name__ == "__main__":
    names = sys.argv[1:] or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"There is no benchmark {unknown[0]!r}: choose from {', '.join(BENCHMARKS)}")
    with chromium() as (browser, root):
        print(f"Chromium {browser.version}, CPython {platform.python_version()}")
        print(f"{os.cpu_count()} cores, {platform.machine()}")
        for name in names:
            print(f"\n## {name}\n", flush=True)
            BENCHMARKS[name](browser, root)
