"""The solver's memory: over a long game, as models grow, and on very large puzzles."""

import tracemalloc

from browser import shipped_python
from tables import print_head, print_row
from workloads import built_in, pentomino_strip

from figures import framed_edges
from py_solver.engine.machine import fast_machine
from py_solver.engine.pool import Pool
from py_solver.engine.search import Engine
from py_solver.formats.json_form import position_to_json

LARGE = {"16×16 edges": framed_edges(16, 22), "200 queens": built_in("queens-200")}


def footprint(state):
    """Return the placements, and the most bytes that Python and the kernel hold for a search."""
    pool = Pool(fast_machine)
    tracemalloc.start()
    model = state.puzzle.encoding.model
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    with Engine(model, pool).search() as search:
        search.advance()
    return len(model), peak + pool.idle_bytes


def report(browser, root):
    print_head("board", "placements", "memory", "for each")
    for columns in 10, 80, 800:
        placements, size = footprint(pentomino_strip(columns))
        print_row(
            f"6×{columns}", f"{placements:,}", f"{size / 1e6:.1f} MB", f"{size // placements} B"
        )
    with shipped_python(browser, root) as python:
        sizes = python("heap_while_playing(1000, 200)")
    print(f"\nHeap after each 200 moves, in MB: {', '.join(f'{n / 1e6:.0f}' for n in sizes)}")
    print_head("puzzle", "verdict", "time", "heap")
    for name, state in LARGE.items():
        with shipped_python(browser, root) as python:
            verdict, seconds = python(f"timed_status({position_to_json(state)!r})")
            heap = python("heap_bytes()")
        print_row(name, f"`{verdict}`", f"{seconds:.1f} s", f"{heap / 1e6:.0f} MB")
