"""How fast published puzzles of number dominoes are solved, counted and judged."""

import time
from collections import Counter, defaultdict
from statistics import mean, median, quantiles

from browser import shipped_python
from coach import is_here
from domino_hints import published
from tables import print_head, print_row

from py_solver import Position
from py_solver.core.puzzle import State
from py_solver.formats.json_form import puzzle_from_json

ROUNDS = 3  # each puzzle keeps its best time
GAMES = 2


def afresh(position):
    """The page's reader would keep the puzzle, and so its model, from one round to the next."""
    return Position(State(puzzle_from_json(position["puzzle"])))


def ours(position):
    next(afresh(position).solutions())


def cp_sat(position):
    """A Boolean for each way to lay a domino, and an integer for each cell."""
    from ortools.sat.python import cp_model

    puzzle, model = position["puzzle"], cp_model.CpModel()
    rows = enumerate(puzzle["regions"])
    names = {(r, c): name for r, row in rows for c, name in enumerate(row) if name != "."}
    pairs = [((r, c), to) for r, c in names for to in ((r, c + 1), (r + 1, c)) if to in names]
    covers = defaultdict(list)
    for domino, copies in Counter(tuple(sorted(each)) for each in puzzle["dominoes"]).items():
        ways = []
        for cells in pairs:
            for pips in dict.fromkeys([domino, domino[::-1]]):
                ways.append(model.new_bool_var(""))
                for cell, number in zip(cells, pips, strict=True):
                    covers[cell].append((ways[-1], number))
        model.add(cp_model.LinearExpr.sum(ways) == copies)
    held, highest = defaultdict(list), max(map(max, puzzle["dominoes"]))
    for cell, name in names.items():
        ways, numbers = zip(*covers[cell], strict=True)
        model.add_exactly_one(ways)
        held[name].append(model.new_int_var(0, highest, ""))
        model.add(held[name][-1] == cp_model.LinearExpr.weighted_sum(ways, numbers))
    for name, rule in puzzle["rules"].items():
        _add_rule(model, rule, held[name])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    assert solver.solve(model) == cp_model.OPTIMAL


def _add_rule(model, rule, numbers):
    if rule == "=":
        for number in numbers[1:]:
            model.add(number == numbers[0])
    elif rule == "!=":
        model.add_all_different(numbers)
    else:
        total, target = sum(numbers), int(rule.lstrip("<>"))
        model.add({"<": total < target, ">": total > target}.get(rule[0], total == target))


def _seconds(work, position):
    start = time.perf_counter()
    work(position)
    return time.perf_counter() - start


def _print_figures(name, times, *first):
    figures = *first, median(times), quantiles(times, n=20)[-1], max(times)
    print_row(name, *(f"{1_000 * figure:.1f} ms" for figure in figures))


def on_cpython(browser, root):
    if not is_here():
        return
    puzzles = [(solutions, position) for _, solutions, position in published()]
    print_head(f"{len(puzzles)} first solutions", "mean", "median", "95th percentile", "worst")
    means = []
    for name, work in {"Promising": ours, "CP-SAT": cp_sat}.items():
        times = [min(_seconds(work, each) for _ in range(ROUNDS)) for _, each in puzzles]
        means.append(mean(times))
        _print_figures(name, times, means[-1])
    print(f"\nPromising is {means[1] / means[0]:.1f} times as fast, in the mean.")
    counts = []
    for solutions, position in puzzles:
        start = time.perf_counter()
        assert afresh(position).count().solutions == solutions
        counts.append((solutions, time.perf_counter() - start))
    most, seconds = max(counts)
    print(f"The {most:,} answers of the puzzle with the most are counted in {seconds:.3f} s.")
    print(f"The slowest count takes {max(seconds for _, seconds in counts):.3f} s.")


def in_browser(browser, root):
    if not is_here():
        return
    with shipped_python(browser, root) as python:
        python("count('Soma')")
        games = (python(f"game_verdicts({position!r}, {GAMES})") for *_, position in published())
        verdicts, times = zip(*(each for game in games for each in game), strict=True)
    assert "unknown" not in verdicts
    print_head(f"{len(times):,} verdicts", "median", "95th percentile", "worst")
    _print_figures("the browser", times)
