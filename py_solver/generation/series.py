"""What a family gives the bank. `docs/bank.md` describes the bank."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..coach.ranks import Rank
from ..coach.rules import EASY, HARD, MEDIUM
from .dice import Dice


class Draft(NamedTuple):
    code: str
    design: str | None = None


class Chapter(NamedTuple):
    level: int
    ranks: Sequence[Rank]  # the hardest step of each of its puzzles has one of these
    sizes: Sequence[int]  # one for each puzzle


class Series(NamedTuple):
    # One try, given the size, the level and a number that stays the same for several tries.
    attempt: Callable[[int, int, int, Dice], Draft | None]
    week: Sequence[int]  # the sizes from Monday to Sunday
    chapters: Mapping[str, Chapter]


def piece_chapters(*sizes: Sequence[int]) -> dict[str, Chapter]:
    """Pieces and edge tiles share their techniques."""
    only, only_place, others_fail, look_ahead = sizes
    return {
        "only": Chapter(EASY, [Rank(0)], only),
        "only-place": Chapter(EASY, [Rank(0, of_piece=True)], only_place),
        "others-fail": Chapter(MEDIUM, [Rank(1)], others_fail),
        "look-ahead": Chapter(HARD, [Rank(2)], look_ahead),
    }
