"""Easy counts that are very large, or that lie along their long side. All in processor time."""

import time
from functools import partial
from itertools import product
from random import Random

from tables import print_head, print_row

import py_solver

DOMINO, CORNER = [(0, 0), (0, 1)], [(0, 0), (0, 1), (1, 0)]
STRIPS = {  # the sides when upright, the piece and the grid
    "dominoes, 4×32": ((32, 4), DOMINO, "square"),
    "dominoes, 3×60": ((60, 3), DOMINO, "square"),
    "dominoes, 8×30": ((30, 8), DOMINO, "square"),
    "dominoes, 3×600": ((600, 3), DOMINO, "square"),
    "dominoes, 8×200": ((200, 8), DOMINO, "square"),
    "L trominoes, 6×24": ((24, 6), CORNER, "square"),
    "pairs of hexagons, 4×32": ((32, 4), DOMINO, "hex"),
    "four triangles in a row, 4×60": ((30, 8), [(0, at) for at in range(4)], "triangle"),
    "pairs of cubes, 2×3×20": ((20, 2, 3), [(0, 0, 0), (0, 0, 1)], "cube"),
}


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def best_count(make):
    """The least of nine times, in milliseconds, with the building of the model."""
    seconds, count = min((timed(lambda: make().count()) for _ in range(9)), key=lambda run: run[0])
    assert count.complete
    return 1_000 * seconds, count.solutions


def strip(sides, piece, grid):
    cells = [*product(*map(range, sides))]
    return py_solver.tiles(cells, {"P": piece}, copies={"P": len(cells) // len(piece)}, grid=grid)


def shuffled_options(position):
    model = position._state.puzzle.encoding.model
    options = [list(model.rows_of(option)[1:]) for option in range(len(model))]
    Random(1).shuffle(options)
    return dict(enumerate(options))


def long_sides():
    print_head("strip", "upright", "on its side", "ratio", "as shuffled options")
    for name, (sides, piece, grid) in STRIPS.items():
        turned = (sides[1] // 2, sides[0] * 2) if grid == "triangle" else sides[::-1]
        options = shuffled_options(strip(sides, piece, grid))
        makers = [partial(strip, each, piece, grid) for each in (sides, turned)]
        makers.append(partial(py_solver.exact_cover, options))
        (upright, wide, shuffled), counts = zip(*map(best_count, makers), strict=True)
        assert len(set(counts)) == 1
        ratio = f"{wide / upright:.1f}"
        print_row(name, f"{upright:.1f} ms", f"{wide:.1f} ms", ratio, f"{shuffled:.1f} ms")


def large_covers(sizes=(10_000, 100_000, 1_000_000)):
    print_head(
        "options", "an item each: `count()`", "`solutions()`", "half of them: a 0.1 s timeout"
    )
    for size in sizes:
        own = py_solver.exact_cover({at: [at] for at in range(size)})
        half = py_solver.exact_cover({at: ["x"] for at in range(size)}, copies={"x": size // 2})
        jobs = own.count, partial(list, own.solutions()), partial(half.count, timeout=0.1)
        print_row(f"{size:,}", *(f"{timed(job)[0]:.3f} s" for job in jobs))


def report(browser, root):
    long_sides()
    large_covers()
