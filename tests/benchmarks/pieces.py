"""How many hints for pieces and tiles have a reason, and how much a reason asks one to check."""

import random
from statistics import mean, median, quantiles
from time import process_time
from typing import NamedTuple

from banked import SLOTS, code_of
from tables import print_head, print_row

from py_solver.bank.codes import state_of
from py_solver.coach.candidates import candidates_in
from py_solver.coach.hints import advise
from py_solver.coach.ladder import ELIMINATION, EXPERT, HARD
from py_solver.coach.techniques.last_moves import last_moves
from py_solver.engine.jobs import Deadline, finish

BOARDS = 25  # of each series and level
LEVELS = {"hard": HARD, "expert": EXPERT}


class Given(NamedTuple):
    cases: int | None  # None if the search gave the move
    is_stuck: bool  # no subject is down to one move
    seconds: float


def cases(step):
    """One for each claim, and one for each move that is tried or shown to support it."""
    tried = sum(1 + sum(map(cases, trial.steps)) for trial in step.trials)
    has_note = any(subject not in step.subjects and subject.cells for subject in step.within)
    return 1 + (has_note or bool(step.ways)) + len(step.ways) + tried


def dailies(series, level):
    slots = [s for s in SLOTS if s.pack.startswith("daily") and s.series == series]
    return random.Random(0).sample([s for s in slots if s.level == LEVELS[level]], BOARDS)


def hints(slot, ladder):
    state = state_of(code_of(slot))
    state.puzzle.encoding.ladder = ladder or state.puzzle.encoding.ladder
    while not state.puzzle.is_complete(state.placed):
        start = process_time()
        steps = finish(advise(state, Deadline(), to_a_move=False)).deductions
        seconds = process_time() - start
        by_search = steps[-1].rule in ("most_solutions", "known_solution")
        is_stuck = not any(last_moves(candidates_in(state)))
        yield Given(None if by_search else sum(map(cases, steps)), is_stuck, seconds)
        state = state.played(steps[-1].place)


def print_figures(name, given):
    every = [hint.cases for hint in given if hint.cases]
    stuck = [hint.cases for hint in given if hint.cases and hint.is_stuck]
    times = [1000 * hint.seconds for hint in given]
    print_row(
        name,
        len(given),
        f"{len(every) / len(given):.1%}",
        f"{median(every):g}",
        f"{median(stuck):g}",
        f"{mean(stuck):.1f}",
        max(stuck),
        f"{mean(times):.1f} ms",
        f"{quantiles(times, n=20)[-1]:.0f} ms",
    )


def reasons(browser, root):
    for title, ladder in ("the ladder alone", ELIMINATION), ("with insights", None):
        cased = "median cases", "when stuck", "mean", "most"
        print_head(title, "hints", "with a reason", *cased, "mean time", "95th percentile")
        everything = []
        for series in ("tiles", "edges"):
            for level in LEVELS:
                given = [hint for slot in dailies(series, level) for hint in hints(slot, ladder)]
                print_figures(f"{series}, {level}", given)
                everything += given
        print_figures("all", everything)
