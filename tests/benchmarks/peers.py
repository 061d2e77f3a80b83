"""The other solvers. Each gets our matrix ready-made, and is timed from loading it."""

import json
import time
import warnings
from collections import defaultdict
from typing import NamedTuple

import miniexact

DANCING_LINKS = """async ([matrices, method]) => {
  const { DancingLinks } = await import("/web/node_modules/dancing-links/built/lib/index.js");
  return JSON.parse(matrices).map(([required, items, options]) => {
    const isPlain = required === items;
    const rows = options.map((row, data) => ({ data, columnIndices: isPlain ? row : {
      primary: row.filter((item) => item < required),
      secondary: row.filter((item) => item >= required).map((item) => item - required),
    } }));
    const start = performance.now();
    const both = { primaryColumns: required, secondaryColumns: items - required };
    const solver = new DancingLinks().createSolver(isPlain ? { columns: items } : both);
    const found = solver.addSparseConstraints(rows)[method]().length;
    return [found, (performance.now() - start) / 1000];
  });
}"""
_FOUND = 10  # what miniexact's `solve` returns for a solution


class Matrix(NamedTuple):
    required: int
    items: int
    options: list  # each a list of (item, colour), with 0 for no colour

    @property
    def has_colours(self):
        return any(colour for option in self.options for _, colour in option)


def matrix_of(state):
    """What is left of the model once the position's moves are made."""
    encoding = state.puzzle.encoding
    model = encoding.model
    assert max(model.copies) == 1
    alive, left, room = encoding.engine.survey(encoding.options_of(state.placed))
    kept = [i for i in range(len(model.copies)) if room[i] and (i < model.required or left[i])]
    number = {item: index for index, item in enumerate(kept)}
    options = [
        [(number[model.owner[row]], row * (row >= len(model.copies))) for row in model.rows_of(o)]
        for o in range(len(model))
        if alive[o]
    ]
    return Matrix(sum(item < model.required for item in kept), len(kept), options)


def without_colours(matrix):
    """Spell each seam's colour in binary. One cell claims the digits, one their opposites."""
    if not matrix.has_colours:
        return matrix.required, matrix.items, [[i for i, _ in row] for row in matrix.options]
    codes, first_cell, claims, options = {}, {}, {}, []
    for item, colour in (entry for option in matrix.options for entry in option if entry[1]):
        codes.setdefault(item, {}).setdefault(colour, len(codes[item]))
    for option in matrix.options:
        options.append([item for item, colour in option if not colour])
        for item, colour in (entry for entry in option if entry[1]):
            is_first = first_cell.setdefault(item, option[0]) == option[0]
            for place in range((len(codes[item]) - 1).bit_length()):
                claim = item, place, codes[item][colour] >> place & 1 == is_first
                options[-1].append(claims.setdefault(claim, matrix.required + len(claims)))
    return matrix.required, matrix.required + len(claims), options


def dancing_links(page, matrices, method="findAll"):
    """Return the solutions found and the seconds taken, for each matrix."""
    return page.evaluate(DANCING_LINKS, [json.dumps([*map(without_colours, matrices)]), method])


def with_miniexact(matrix):
    solver = miniexact.miniexacts_c() if matrix.has_colours else miniexact.miniexacts_x()
    start = time.perf_counter()
    items = [solver.primary(f"i{item}") for item in range(matrix.required)]
    items += [solver.secondary(f"i{item}") for item in range(matrix.required, matrix.items)]
    for option in matrix.options:
        for item, colour in option:
            solver.add(items[item], solver.color(f"c{colour}") if colour else 0)
        solver.add(0)
    found = 0
    while solver.solve() == _FOUND:
        found += 1
    return found, time.perf_counter() - start


def with_xcover(matrix):
    with warnings.catch_warnings(action="ignore"):  # Numba's, about xcover's own code
        import xcover
    names = [str(item) for item in range(matrix.items)]
    options = [[f"{i}:{c}" if c else names[i] for i, c in row] for row in matrix.options]
    start = time.perf_counter()
    primary, secondary = names[: matrix.required], names[matrix.required :]
    covers = xcover.covers(options, primary, secondary, colored=matrix.has_colours)
    return sum(1 for _ in covers), time.perf_counter() - start


def with_cp_sat(model, seconds):
    """The verdict and the seconds that its search took. The model is handed over off the clock."""
    from ortools.sat.python import cp_model

    problem = cp_model.CpModel()
    uses, painters = [[] for _ in model.copies], defaultdict(list)
    for option in range(len(model)):
        chosen, rows = problem.new_bool_var(""), model.rows_of(option)
        for row in rows:
            (uses[row] if row < len(uses) else painters[row, rows[0]]).append(chosen)
    shown = {row: problem.new_bool_var("") for row in range(len(uses), len(model.owner))}
    for row, colour in shown.items():
        uses[model.owner[row]].append(colour)
    for (row, _), options in painters.items():  # each cell beside a seam shows the seam's colour
        problem.add(sum(options) == shown[row])
    for item, (options, copies) in enumerate(zip(uses, model.copies, strict=True)):
        total = cp_model.LinearExpr.sum(options)
        problem.add(total == copies if item < model.required else total <= copies)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, seconds
    verdicts = {cp_model.OPTIMAL: "promising", cp_model.INFEASIBLE: "dead_end"}
    return verdicts.get(solver.solve(problem), "unknown"), solver.wall_time
