"""Tries a puzzle as it is stored: has it one solution and the right level, and is it fun?"""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from ..coach.candidates import as_bits
from ..coach.inference import length
from ..coach.ranks import Step, easiest_steps
from ..coach.reasoner import option_index
from ..coach.rules import EASY, EXPERT, HARD, Grade, grade
from ..engine.jobs import finish
from ..generation.givens import some_solutions
from .codes import state_of
from .plan import Slot

_FEWEST_HURDLES = 2


class Trial:
    def __init__(self, code: str) -> None:
        state = state_of(code)
        encoding = state.puzzle.encoding
        given, index = encoding.options_of(state.given), option_index(encoding)
        assert index
        self._start = index.start(given)
        found = finish(some_solutions(encoding.engine, 2, given))
        self._solutions = found or []
        self._suspects = ~as_bits(option for each in self._solutions for option in each)

    def fits(self, slot: Slot) -> bool:
        if len(self._solutions) != 1 or self._grade.level != slot.level:
            return False
        if slot.chapter and max(step.rank for step in self._steps) not in slot.chapter.ranks:
            return False
        return slot.is_guided or slot.level == EASY or self._holds_up()

    def lead_in(self) -> int:
        """How many pictures a guide shows until it has explained the hardest step."""
        hardest = max(range(len(self._steps)), key=lambda at: self._steps[at].rank)
        return length(step.inference for step in self._steps[: hardest + 1])

    def _holds_up(self) -> bool:
        """Whether the easy steps run out more than once, so that one idea doesn't end the game."""
        if self._grade.end.open_items:
            return True  # an expert tiling or edge puzzle, which takes trial and error
        runs = groupby(self._grade.steps, key=lambda step: step[0] > EASY)
        hurdles = sum(is_hurdle for is_hurdle, _ in runs)
        return hurdles >= _FEWEST_HURDLES

    @cached_property
    def _grade(self) -> Grade:
        return grade(self._start, EXPERT if self._start.index.crosses else HARD, self._suspects)

    @cached_property
    def _steps(self) -> Sequence[Step]:
        return [*easiest_steps(self._start, self._suspects)]
