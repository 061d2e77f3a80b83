"""Each solver takes a `Problem`, and gives its count, or else one solution or None."""

import warnings
from collections import defaultdict

import miniexact

from py_solver import exact_cover

_FOUND = 10  # what miniexact's `solve` returns for a solution


def by_promising(problem, counting):
    cover = exact_cover(problem.options, optional=problem.optional, copies=problem.copies)
    return cover.count().solutions if counting else next(cover.solutions(), None)


def by_miniexact(problem, counting):
    names = [*problem.options]
    if problem.copies:
        solver = miniexact.miniexacts_m()
    elif isinstance(problem.options[names[0]], dict):
        solver = miniexact.miniexacts_c()
    else:
        solver = miniexact.miniexacts_x()
    items = {}
    for item, bounds in problem.bounds().items():
        items[item] = solver.primary(f"i{len(items)}", *bounds)
    for item in problem.optional:
        items[item] = solver.secondary(f"i{len(items)}")
    for name in names:
        for item, colour in problem.entries(name):
            solver.add(items[item], solver.color(colour) if colour else 0)
        solver.add(0)
    found = 0
    while solver.solve() == _FOUND:
        if not counting:
            return [names[number - 1] for number in solver.selected_options()]
        found += 1
    return found if counting else None


def by_xcover(problem, counting):
    """It has no copies."""
    with warnings.catch_warnings(action="ignore"):  # Numba's, about xcover's own code
        import xcover
    names, required = [*problem.options], problem.bounds()
    items = {item: str(at) for at, item in enumerate([*required, *problem.optional])}
    options = [[f"{items[i]}:{c}" if c else items[i] for i, c in problem.entries(n)] for n in names]
    primary, secondary = ([items[item] for item in kind] for kind in (required, problem.optional))
    has_colours = isinstance(problem.options[names[0]], dict)
    covers = xcover.covers(options, primary, secondary, colored=has_colours)
    if counting:
        return sum(1 for _ in covers)
    return next(([names[number] for number in cover] for cover in covers), None)


def by_cp_sat(problem, counting):
    from ortools.sat.python import cp_model

    class Counter(cp_model.CpSolverSolutionCallback):
        found = 0

        def on_solution_callback(self):
            self.found += 1

    model, uses, painters = cp_model.CpModel(), defaultdict(list), defaultdict(list)
    chosen = {name: model.new_bool_var("") for name in problem.options}
    for name, variable in chosen.items():
        for item, colour in problem.entries(name):
            (painters[item, colour] if colour else uses[item]).append(variable)
    for (item, _), variables in painters.items():
        uses[item].append(shown := model.new_bool_var(""))
        model.add_max_equality(shown, variables)
    for item, bounds in problem.bounds().items():
        model.add_linear_constraint(cp_model.LinearExpr.sum(uses[item]), *bounds)
    for item in problem.optional:
        model.add_at_most_one(uses[item])
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers, solver.parameters.enumerate_all_solutions = 1, counting
    solver.solve(model, counter)
    if counting:
        return counter.found
    return [name for name in chosen if solver.value(chosen[name])] if counter.found else None
