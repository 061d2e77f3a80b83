"""Checks a puzzle as it is stored: one solution, its slot's level, and enough to think about."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from ..coach.candidates import as_bits, candidates_in
from ..coach.grading import Grade, RankedStep, easiest_steps, grade
from ..coach.inference import length
from ..coach.ladder import EASY, HARD
from ..engine.jobs import finish
from ..generation.givens import some_solutions
from ..generation.series import Chapter
from .codes import state_of
from .plan import Slot

_FEWEST_HURDLES = 2
_DELAY = 3  # each step before a tutorial's own technique counts as so many more pictures


class Inspection:
    def __init__(self, code: str) -> None:
        state = state_of(code)
        encoding = state.puzzle.encoding
        start = candidates_in(state)
        assert start
        self._start = start
        found = finish(some_solutions(encoding.engine, 2, encoding.options_of(state.given)))
        self._solutions = found or []
        self._suspects = ~as_bits(option for each in self._solutions for option in each)

    def fits(self, slot: Slot) -> bool:
        if len(self._solutions) != 1 or self._grade.level != slot.level:
            return False
        if slot.chapter and not self._teaches(slot, slot.chapter):
            return False
        may_be_brief = slot.is_tutorial or (slot.chapter and slot.chapter.may_be_brief)
        return may_be_brief or slot.level == EASY or self._holds_up()

    def tutorial_length(self) -> int:
        """In pictures: the steps until the hardest technique gives a move, and all its uses."""
        first = self._steps.index(self._hardest[0])
        move = next(
            at for at, step in enumerate(self._steps) if at >= first and step.inference.place
        )
        shown = (*self._steps[: move + 1], *self._hardest)
        return length(step.inference for step in shown) + _DELAY * first

    def _teaches(self, slot: Slot, chapter: Chapter) -> bool:
        """Whether it needs the chapter's technique, and only a little of it at first."""
        rank, first = self._hardest[0]
        if rank not in chapter.ranks:
            return False
        if slot.is_tutorial and chapter.shown and first.rule not in chapter.shown:
            return False
        longest = max(length([step.inference]) for step in self._hardest)
        is_gentle = len(self._hardest) <= slot.number + 2 and longest <= slot.number + 8
        return slot.level == EASY or is_gentle

    def _holds_up(self) -> bool:
        """Whether the easy steps run out more than once, so that one idea doesn't end the game."""
        if self._grade.end.open_items:
            return True  # an expert tiling or edge puzzle, which takes trial and error
        runs = groupby(self._grade.steps, key=lambda step: step[0] > EASY)
        hurdles = sum(is_hurdle for is_hurdle, _ in runs)
        return hurdles >= _FEWEST_HURDLES

    @cached_property
    def _grade(self) -> Grade:
        return grade(self._start, self._start.index.ladder.what_if_level or HARD, self._suspects)

    @cached_property
    def _steps(self) -> Sequence[RankedStep]:
        return [*easiest_steps(self._start, self._suspects)]

    @cached_property
    def _hardest(self) -> Sequence[RankedStep]:
        rank = max(step.rank for step in self._steps)
        return [step for step in self._steps if step.rank == rank]
