"""The whole way from a position to a solution."""

from collections.abc import Generator
from itertools import takewhile
from typing import NamedTuple

from ..core.puzzle import Cell, State
from ..engine.jobs import Deadline
from .crosses import wrong_crosses
from .deductions import Deduction, is_by_search
from .hints import adviser_for, why_it_fails
from .verdict import Judgement, judge_and_explain


class Explanation(NamedTuple):
    judgement: Judgement
    steps: tuple[Deduction, ...] = ()
    crosses: tuple[Cell, ...] = ()  # those of the player's that the steps build on
    wrong_crosses: tuple[Cell, ...] = ()
    finished: bool = False
    complete: bool = True  # false: time ran out

    @property
    def is_reasoned(self) -> bool:
        """Whether reasons alone reach the solution, with no move taken from the search."""
        return self.finished and not any(map(is_by_search, self.steps))


def explanations(state: State, deadline: Deadline) -> Generator[Explanation | None, None, None]:
    """The way to a solution, longer with each answer, and None between slices."""
    judgement = yield from judge_and_explain(state, deadline)
    wrong = yield from wrong_crosses(state, judgement, deadline)
    so_far = Explanation(judgement, wrong_crosses=wrong, finished=judgement.verdict == "solved")
    if judgement.verdict != "promising":
        yield so_far._replace(steps=(yield from why_it_fails(state, judgement, deadline)))
        return
    adviser = adviser_for(state, judgement.witness, deadline)
    so_far = so_far._replace(crosses=(yield from adviser.prepare()))
    while not so_far.finished:
        steps = yield from adviser.next_move()
        yield from adviser.play(steps)
        finished = state.puzzle.is_complete(adviser.state.placed)
        if deadline.passed and (not finished or any(map(is_by_search, steps))):
            reasoned = takewhile(lambda step: not is_by_search(step), steps)
            yield so_far._replace(steps=(*so_far.steps, *reasoned), complete=False)
            return
        yield (so_far := so_far._replace(steps=(*so_far.steps, *steps), finished=finished))
