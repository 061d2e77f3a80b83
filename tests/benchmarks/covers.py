"""What the library's reasons and limits cost, in processor time."""

from itertools import product
from statistics import median
from time import process_time

from tables import print_head, print_row

from py_solver import exact_cover

CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def sudoku(clues):
    return [
        [("cell", r, c), ("row", r, d), ("column", c, d), ("box", r // 3, c // 3, d)]
        for r, c in product(range(9), repeat=2)
        for d in clues[9 * r + c].strip(".") or "123456789"
    ]


def mistyped():
    for at, digit in product(range(81), "123456789"):
        if CLUES[at] not in (".", digit):
            yield CLUES[:at] + digit + CLUES[at + 1 :]


def report(*_):
    sizes, times = [], []
    for clues in mistyped():
        problem, start = exact_cover(sudoku(clues)), process_time()
        if (check := problem.check()).verdict == "dead_end":
            times.append(1000 * (process_time() - start))
            sizes.append(len(check.items))
    print_head(f"{len(sizes)} sudokus with a mistyped clue", "median", "worst")
    print_row("items named", median(sizes), max(sizes))
    print_row("time to check", f"{median(times):.0f} ms", f"{max(times):.0f} ms")
