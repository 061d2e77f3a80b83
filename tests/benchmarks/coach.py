"""How far the coach's reasons go on published boards, and how long a hint takes in the browser."""

from statistics import median, quantiles

from browser import shipped_python
from tables import print_head, print_row

import build
import py_solver
from py_solver.coach.explanations import explanations
from py_solver.engine.jobs import Deadline
from py_solver.formats.json_form import position_to_json

BOARDS = build.ROOT.parent / "shared" / "boards"
FILES = ("one-star-daily", "two-star-medium", "two-star-hard", "three-star")
BOARDS_TIMED = 12
BOARDS_READ = 40


def boards(name):
    return [*map(py_solver.loads, (BOARDS / f"{name}.txt").read_text().split())]


def is_here():
    if not BOARDS.exists():
        print("Skipped: ../shared/boards is not here.")
    return BOARDS.exists()


def reach(browser, root):
    if not is_here():
        return
    print_head("boards", "number", "no what-if", "what-ifs of at most four", "reasons alone")
    for name in FILES:
        most = []
        for position in boards(name):
            found = position.explain()
            placed = {move for step in found.steps for move in step.place}
            assert placed == set(next(position.solutions()).moves)
            most.append(max(step.supposes for step in found.steps) if found.solved else None)
        counts = (sum(m is not None and m <= limit for m in most) for limit in (0, 4, 1_000))
        print_row(name, len(most), *(f"{count / len(most):.1%}" for count in counts))


def reason_sizes(browser, root):
    if not is_here():
        return
    heads = "steps", "median `uses`", "at most two", "what-ifs", "with over six inner steps"
    print_head(f"the first {BOARDS_READ} boards", *heads)
    for name in FILES[:3]:
        steps = []
        for position in boards(name)[:BOARDS_READ]:
            *_, found = filter(None, explanations(position._state, Deadline()))
            steps += found.steps
        uses = [len(step.uses) for step in steps]
        inner = [len(trial.steps) for step in steps for trial in step.trials]
        few = f"{sum(count <= 2 for count in uses) / len(uses):.0%}"
        long = f"{sum(count > 6 for count in inner) / len(inner):.0%}" if inner else "none"
        print_row(name, len(steps), f"{median(uses):g}", few, len(inner), long)


def hint_times(browser, root):
    if not is_here():
        return
    print_head(f"the first {BOARDS_TIMED} boards", "hints", "median", "95th percentile", "worst")
    with shipped_python(browser, root) as python:
        for name in FILES:
            positions = (position_to_json(each._state) for each in boards(name)[:BOARDS_TIMED])
            times = [seconds for p in positions for seconds, _ in python(f"timed_hints({p!r})")]
            figures = median(times), quantiles(times, n=20)[-1], max(times)
            print_row(name, len(times), *(f"{figure:.2f} s" for figure in figures))
