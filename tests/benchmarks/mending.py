"""Times the mending of region boards in the browser, and counts the squares that move."""

from pathlib import Path
from statistics import median

from browser import shipped_python
from drawn_boards import KINDS
from tables import print_head, print_row

SEEDS = 7
ORDERS = ((10, 2, None), (10, 2, "medium"), (8, 1, None), (8, 1, "hard"))


def summary(runs):
    times, shares = zip(*runs, strict=True)
    moved = median(1 if share is None else share for share in shares)
    note = f", {shares.count(None)} not found" * (None in shares)
    return f"{median(times):.1f} / {max(times):.1f} s, {moved:.0%}{note}"


def report(browser, root):
    print(f"Mending: median / worst of {SEEDS} boards, and the median share of squares moved")
    print_head("board", "level", *KINDS, "all")
    with shipped_python(browser, root, Path(__file__).with_name("drawn_boards.py")) as python:
        for size, stars, level in ORDERS:
            runs = [
                [python(f"timed_mend{kind, size, stars, level, seed}") for seed in range(SEEDS)]
                for kind in KINDS
            ]
            every = [run for each in runs for run in each]
            print_row(f"{size}×{size}, {stars}★", level or "any", *map(summary, [*runs, every]))
