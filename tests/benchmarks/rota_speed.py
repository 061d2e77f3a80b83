"""A first solution of a rota, or the proof that it has none, beside CP-SAT with one worker."""

import time
from collections import defaultdict
from itertools import product

from rotas import FORMS, IMPOSSIBLE, ROTAS
from tables import print_head, print_row

from py_solver import exact_cover

SEEDS = range(3)
ROUNDS = 2  # each keeps its best time, which leaves out the translation of the kernel


def ours(arguments):
    return next(exact_cover(**arguments).solutions(timeout=20), None) is not None


def cp_sat(arguments):
    """A Boolean for each option, and a linear constraint for each item."""
    from ortools.sat.python import cp_model

    model, uses = cp_model.CpModel(), defaultdict(list)
    for items in arguments["options"].values():
        is_chosen = model.new_bool_var("")
        for item in items:
            uses[item].append(is_chosen)
    for item, booleans in uses.items():
        times = arguments["copies"].get(item, (0, 1))
        least, most = (times, times) if isinstance(times, int) else times
        model.add_linear_constraint(cp_model.LinearExpr.sum(booleans), least, most)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    return solver.solve(model) == cp_model.OPTIMAL


def milliseconds(solve, arguments, expected):
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        assert solve(arguments) == expected
        times.append(1_000 * (time.process_time() - start))
    return min(times)


def report(*_):
    print_head("people, days, staff, load", "Promising: best", "worst", "CP-SAT: best", "worst")
    for rota in (*ROTAS, *IMPOSSIBLE):
        cells = []
        for solve, forms in (ours, FORMS), (cp_sat, ["optional"]):
            ways = (rota.arguments(*way) for way in product(forms, SEEDS))
            times = [milliseconds(solve, way, rota in ROTAS) for way in ways]
            cells += f"{min(times):.0f} ms", f"{max(times):.0f} ms"
        print_row(", ".join(map(str, rota)), *cells)
