"""What a family gives the bank. `docs/hints.md` describes the bank."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..coach.grading import Rank
from ..coach.ladder import EASY, HARD, MEDIUM
from ..core.terms import Rule
from .dice import Dice


class Draft(NamedTuple):
    code: str
    design: str | None = None


class Look(NamedTuple):
    """How a board is to look. It is kept for many tries, or only easy looks would be made."""

    theme: int  # chooses a kind of design
    seed: int  # draws it


Attempt = Callable[[int, int, Look, Dice], Draft | None]  # one try, given the size and level


class Chapter(NamedTuple):
    level: int
    ranks: Sequence[Rank]  # the hardest step of each of its puzzles has one of these
    sizes: Sequence[int]  # one for each puzzle
    shown: Sequence[Rule] = ()  # if the rank has several rules, those that the tutorial may teach
    attempt: Attempt | None = None  # in place of the series', to aim at this technique
    compared: int = 12  # how many boards the tutorial is chosen from
    may_be_brief: bool = False  # one use of the technique may then end the game


class Series(NamedTuple):
    attempt: Attempt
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
