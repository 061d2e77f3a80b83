"""What a search for one solution is asked, and what it comes back with."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from .search import Engine, Survey


class Question:
    """Is there a solution that holds every chosen option, and no banned one?"""

    def __init__(
        self, engine: Engine, chosen: Sequence[int] = (), banned: Sequence[int] = ()
    ) -> None:
        self.engine, self.chosen, self.banned = engine, chosen, banned

    @cached_property
    def survey(self) -> Survey:
        return self.engine.survey(self.chosen, self.banned)


class Proof(NamedTuple):
    """A number for each item, which shows that there is no solution.

    weights:  the open items' numbers add up to more than any choice of options can hold.
    parity:   each live option holds an even number of the items marked 1, whose room is odd.
    partners: the items marked 1 can pair up only with those marked -1, which are fewer.
    """

    kind: Literal["weights", "parity", "partners"]
    numbers: Sequence[int]


class Outcome(NamedTuple):
    settled: bool  # false if the deadline came first
    solution: list[int] | None = None  # without the chosen options
    seed: int | None = None  # of the backtracking search that found it, if one did
    proof: Proof | None = None  # where there is a shorter one than the whole search
