"""Mends a region board: tries many ways to move its borders, and keeps the one that moves least."""

from itertools import islice

from ....coach.ladder import EXPERT
from ....core.puzzle import PuzzleError, State
from ....engine.jobs import Deadline, Job
from ....engine.solving import each_solution
from ....family import Mended, Mending, MendOrder
from ....notation.table import quoted
from ..rules import Queens
from .mender import Mender

_LARGEST = 25
# Effort is counted in slices, not timed, so that a seed gives the same answer on every machine.
_SLICES_TO_IMPROVE = 2_400
_MOST_SLICES = 20_000
_MOST_ATTEMPTS = 200


def mend(state: State, order: MendOrder) -> Mending:
    puzzle = state.puzzle
    if not (isinstance(puzzle, Queens) and puzzle.regions):
        raise PuzzleError("this board has no borders to move, but generate can add givens to it")
    if puzzle.size > _LARGEST:
        raise PuzzleError(f"a board of over {_LARGEST}×{_LARGEST} is too large to mend")
    if unknown := order.pinned.difference(*puzzle.regions):
        raise PuzzleError(f"there is no region {quoted(min(unknown))} to pin")
    mender = Mender(puzzle, order)
    # A slice takes longer with more stars, and if it must be graded.
    usual = _SLICES_TO_IMPROVE // puzzle.stars // (1 if order.level is None else 2)
    for slices, _ in enumerate(islice(_attempts(mender), _MOST_SLICES)):
        # The bar goes on moving through a long search that has found nothing yet.
        yield (min(1, slices / usual) + slices / _MOST_SLICES) / 2
        if order.deadline.passed or (mender.best and slices >= usual):
            break
    if not mender.best:
        return None
    return Mended(State(mender.redrawn(mender.best)), mender.moved(mender.best))


def _attempts(mender: Mender) -> Job[None]:
    if (yield from _is_right(mender)):
        mender.best = mender.drawing
    elif (yield from mender.may_have_solution()):
        for attempts in range(_MOST_ATTEMPTS):
            yield from mender.attempt(shakes=attempts // 4)
            if mender.best and mender.cost(mender.best) <= 1:
                return


def _is_right(mender: Mender) -> Job[bool]:
    """With all the solver's strategies, since a published board may be too hard for a sample."""
    encoding = mender.puzzle.encoding
    found: list[list[int]] = []
    for solution in each_solution(encoding.engine, (), Deadline(), list):
        if solution is None:
            yield
        elif len(found := [*found, solution]) > 1:
            return False
    if not found or mender.level is None:
        return bool(found)
    layout = mender.layout(mender.drawing)
    layout.queens = [move.cells[0] for move in encoding.moves_of(found[0], ())]
    return layout.grade(min(mender.level, EXPERT - 1)).level == mender.level
