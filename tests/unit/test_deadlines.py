"""A deadline stops every stage. These tests look at what was done, and never at the clock."""

from concurrent.futures import Executor, Future
from math import ceil

import pytest

import py_solver
from py_solver import QueenMove, catalog
from py_solver.coach.solutions import completions, tallies
from py_solver.coach.take_back import way_out
from py_solver.coach.verdict import judge
from py_solver.engine import counting, jobs
from py_solver.engine.jobs import Deadline, finish
from py_solver.formats.puzzle_file import parse_text

EACH_FAMILY = ["queens-8", "pentominoes-6x10", "heads-and-tails"]


@pytest.fixture(autouse=True)
def no_grace(monkeypatch):
    monkeypatch.setattr(jobs, "_GRACE_SECONDS", 0)
    monkeypatch.setattr(counting, "_SECONDS_TO_HAND_IN", 0)


def fresh(puzzle_id):
    return py_solver.loads(py_solver.load(puzzle_id).toml())


@pytest.mark.parametrize("puzzle_id", EACH_FAMILY)
def test_building_the_model_stops(puzzle_id):
    position = fresh(puzzle_id)
    assert position.check(timeout=0).verdict == position.hint(timeout=0).verdict == "unknown"
    count = position.count(distinct=True, timeout=0)
    assert (count.solutions, count.distinct, count.complete) == (0, 0, False)
    with pytest.raises(TimeoutError):
        next(position.solutions(timeout=0))
    assert position.check().verdict == "promising"


@pytest.mark.parametrize("puzzle_id", EACH_FAMILY)
def test_finding_symmetries_stops(puzzle_id):
    state = parse_text(fresh(puzzle_id).toml()).state
    state.puzzle.encoded(Deadline())
    *_, last = tallies(state, Deadline(0), distinct=True)
    assert (last.complete, last.distinct) == (
        False,
        ceil(last.solutions / 48),
    )  # no group is larger
    assert finish(completions(state, Deadline(0), distinct=True)) is False
    assert [*tallies(state, Deadline(), distinct=True)][-1].complete


def test_building_the_model_of_a_way_out_stops():
    start = catalog.find("queens-6").state
    finish(judge(start, Deadline()))
    lost = start.played([QueenMove((0, 0)), QueenMove((5, 4)), QueenMove((3, 5))])
    assert not finish(way_out(lost, Deadline(0))).fewest


class Stuck(Executor):
    """Runs nothing, and calls `then` with each future."""

    def __init__(self, then):
        self.then, self.futures = then, []

    def submit(self, *_):
        self.futures.append(Future())
        self.then(self.futures[-1])
        return self.futures[-1]


def test_a_count_gives_up_on_futures_that_never_finish():
    deadline = Deadline()
    executor = Stuck(lambda _: len(executor.futures) == 3 and deadline.expire())
    *_, last = tallies(catalog.find("queens-9").state, deadline, distinct=True, executor=executor)
    assert not last.complete
    assert [future.cancelled() for future in executor.futures] == [True] * 3


def test_cancelled_futures_leave_a_count_incomplete():
    assert not py_solver.queens(9).count(distinct=True, executor=Stuck(Future.cancel)).complete
