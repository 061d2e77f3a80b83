"""The first hints on figures of the 60 one-sided hexominoes, where no count is within reach."""

import time

from hard import CASES
from tables import print_head, print_row

import py_solver
from py_solver.coach.hints import advise
from py_solver.coach.verdict import judge
from py_solver.engine.jobs import Deadline, finish

HINTS = 3
SECONDS = 20


def timed(job):
    start = time.process_time()
    return finish(job), time.process_time() - start


def times_of(state):
    """As on the page, the verdict comes before the hint is asked for."""
    _, verdict_seconds = timed(judge(state, Deadline(SECONDS)))
    yield verdict_seconds
    for _ in range(HINTS):
        advice, seconds = timed(advise(state, Deadline(SECONDS), to_a_move=False))
        yield seconds
        if not advice.move:
            return
        state = state.played([advice.move])


def report(*_):
    print_head("figure, in processor time", "verdict", *(f"hint {n + 1}" for n in range(HINTS)))
    for file in sorted(CASES.glob("OneSidedHexominoes*.toml")):
        times = times_of(py_solver.load(file)._state)
        print_row(file.stem, *(f"{seconds:.2f} s" for seconds in times))
