"""Counts every solution of each workload, beside the peers."""

from functools import partial
from statistics import geometric_mean

from browser import blank_page, shipped_python
from peers import dancing_links, matrix_of, with_miniexact, with_xcover
from tables import print_head, print_row
from workloads import WORKLOADS, built_in, count

ROUNDS = 3
SECONDS_OF_A_TURN = 1
WITH_SYMMETRY = "pentominoes 6×10"


def race(*solvers):
    """Return the count and each solver's best seconds. They take turns, as machines drift.

    Noise only ever adds time, so the best run is the steadiest figure.
    """
    runs = [[] for _ in solvers]
    for _ in range(ROUNDS):
        for solver, results in zip(solvers, runs, strict=True):
            turn = [solver()]
            while sum(seconds for _, seconds in turn) < SECONDS_OF_A_TURN:
                turn.append(solver())
            results += turn
    counts = {found for results in runs for found, _ in results}
    assert len(counts) == 1, f"the solvers disagree: {runs}"
    return *counts, *(min(seconds for _, seconds in results) for results in runs)


def added_up(solve, matrices):
    return lambda: [*map(sum, zip(*solve(matrices), strict=True))]


def print_race(name, found, ours, *peers):
    times = (f"{seconds:.3g} s" for seconds in (ours, *peers))
    print_row(name, f"{found:,}", *times, f"{min(peers) / ours:.1f}×")
    return min(peers) / ours


def in_browser(browser, root):
    print_head("workload", "solutions", "Promising", "`dancing-links`", "ratio")
    ratios = []
    with shipped_python(browser, root) as python, blank_page(browser, root) as page:
        python("count('Soma')")
        for name, states in WORKLOADS.items():
            peer = added_up(partial(dancing_links, page), [*map(matrix_of, states())])
            ours = [partial(python, f"count({name!r})")]
            if name == WITH_SYMMETRY:
                ours.append(partial(python, f"count({name!r}, symmetry=True)"))
            found, plain, *folded, theirs = race(*ours, peer)
            ratios.append(print_race(name, found, plain, theirs))
            for seconds in folded:
                print_race("the same with symmetry (not in the mean)", found, seconds, theirs)
    print_row("geometric mean", "", "", "", f"{geometric_mean(ratios):.1f}×")


def on_cpython(*_):
    print_head("workload", "solutions", "Promising", "`miniexact`", "`xcover`", "ratio")
    count("Soma")  # each compiles its kernel before the clock starts
    with_xcover(matrix_of(built_in("queens-4")))
    ratios = []
    for name, states in WORKLOADS.items():
        matrices = [*map(matrix_of, states())]
        peers = (added_up(partial(map, peer), matrices) for peer in (with_miniexact, with_xcover))
        ratios.append(print_race(name, *race(partial(count, name), *peers)))
    print_row("geometric mean", "", "", "", "", f"{geometric_mean(ratios):.1f}×")
