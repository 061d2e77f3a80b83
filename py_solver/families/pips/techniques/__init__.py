"""The players' arguments. `../words.py` says what each step claims."""

from ....coach.ladder import EASY, EXPERT, HARD, MEDIUM, Ladder, Noting
from ..notes import is_definite
from .fits import few_fit, no_match, one_fit, taken
from .halves import only_homes, pip_total, spoken_for
from .knowledge import Layout
from .regions import equal_count, few_sums, one_sum, sum_limits
from .shape import lone_pair, odd_split

LADDER = Ladder(
    [
        (EASY, one_fit),
        (EASY, lone_pair),
        (EASY, one_sum),
        (EASY, equal_count),
        (MEDIUM, no_match),
        (MEDIUM, few_fit),
        (MEDIUM, odd_split),
        (MEDIUM, few_sums),
        (MEDIUM, spoken_for),
        (MEDIUM, sum_limits),
        (HARD, only_homes),
        (HARD, taken),
        (HARD, pip_total),
    ],
    what_if_level=EXPERT,
    plainest_kind="cell",
    noting=Noting(Layout, is_definite),
)
