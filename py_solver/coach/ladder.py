"""A ladder is the techniques of a kind of puzzle, in the order in which they are tried."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from ..core.puzzle import Note
from ..engine.jobs import Deadline
from .accounts import Accountant, lightest
from .candidates import Candidates, OptionIndex
from .inference import Inference, Technique
from .techniques.fewest_cases import Insights
from .techniques.last_moves import last_moves
from .techniques.what_if import MOST_SUPPOSED, others_fail

EASY, MEDIUM, HARD, EXPERT = range(4)


class Noting(NamedTuple):
    """For techniques that rule out no single move, but end in notes which the player can make."""

    # Given the puzzle. Its `Candidates` know only the notes, and what is seen at a glance.
    index_of: Callable[[Any, Deadline], OptionIndex]
    is_definite: Callable[[Note], bool]  # whether it leaves nothing open, and so is worth a hint


class Ladder(NamedTuple):
    """Hints, grades and reviews follow it. Each `Encoding` has one."""

    # With the level of each, easiest first. The first finds the moves that are plainly forced.
    rungs: Sequence[tuple[int, Technique]]
    what_if_level: int | None = None  # None if the player can mark nothing but moves
    # A what-if follows forced moves. Failing that, it tries each of these sets in turn.
    inside_what_ifs: Sequence[Sequence[Technique]] = ()
    # Where a hint's what-if is long, these are followed a short way, for a briefer one.
    shortcuts: Sequence[Technique] = ()
    failure_tests: Sequence[Technique] = ()  # further techniques, which only explain dead ends
    plainest_kind: str = ""  # the kind of subject that a tutorial prefers, among equal steps
    # With these, a hint looks for the fewest cases before it tries the rungs. No grade uses them.
    insights: Insights | None = None
    account: Accountant | None = None  # spells out a step that is shown
    noting: Noting | None = None

    @property
    def techniques(self) -> list[Technique]:
        return [technique for _, technique in self.rungs]

    @property
    def has_what_ifs(self) -> bool:
        return self.what_if_level is not None


SUPPOSED_BY_LEVEL = {MEDIUM: 0, HARD: MOST_SUPPOSED - 1}  # the moves that follow a tried one
# For any model. It places moves and rules none out, so the player needs no crosses.
ELIMINATION = Ladder(
    [
        (EASY, last_moves),
        *((level, partial(others_fail, moves)) for level, moves in SUPPOSED_BY_LEVEL.items()),
    ]
)


def easiest_first(candidates: Candidates, ceiling: int = EXPERT) -> Iterator[tuple[int, Inference]]:
    """The first inference of each rung up to a level, with the number of that rung."""
    for rung, (level, technique) in enumerate(candidates.index.ladder.rungs):
        if level <= ceiling and (found := next(technique(candidates), None)):
            yield rung, found


def easiest_to_follow(candidates: Candidates) -> Inference | None:
    """Of the easiest rung that has any, the inference that asks least of the player."""
    ladder = candidates.index.ladder
    for technique in ladder.techniques:
        found = technique(candidates)
        if first := next(found, None):
            account = ladder.account
            return lightest(chain([first], found), candidates, account) if account else first
    return None
