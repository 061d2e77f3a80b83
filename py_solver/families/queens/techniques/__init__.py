"""The techniques of queens and Star Battle, and their ladders."""

from functools import partial

from ....coach.ladder import EASY, EXPERT, HARD, MEDIUM, Ladder
from ....coach.techniques.last_moves import last_moves
from .accounts import account
from .blocks import blocks_in_a_shape, blocks_in_two_lines
from .counting import bands, confinements, miscounts, wide_confinements
from .ways import last_squares, ways

CLASSIC = Ladder(
    [
        (EASY, last_moves),
        (MEDIUM, partial(confinements, [1])),
        (MEDIUM, ways),
        (MEDIUM, partial(confinements, [2, 3, 4])),
    ],
    what_if_level=HARD,
    account=account,
)
ONE_STAR = Ladder(
    [
        (EASY, last_moves),
        (EASY, partial(confinements, [1])),
        (MEDIUM, ways),
        (HARD, partial(confinements, [2])),
        (EXPERT, partial(confinements, [3, 4])),
        (EXPERT, wide_confinements),
    ],
    what_if_level=EXPERT,
    inside_what_ifs=[[last_moves, ways], [last_moves, ways, partial(confinements, [2, 3]), bands]],
    failure_tests=[miscounts],
    plainest_kind="region",
    account=account,
)
SEVERAL_STARS = ONE_STAR._replace(
    rungs=[
        (EASY, last_squares),
        (EASY, partial(confinements, [1])),
        (EASY, blocks_in_a_shape),
        (EASY, ways),
        (MEDIUM, partial(confinements, [2])),
        (MEDIUM, blocks_in_two_lines),
        (HARD, partial(confinements, [3])),
        (HARD, wide_confinements),
        (HARD, bands),
    ],
    inside_what_ifs=[[last_squares, ways], [last_squares, ways, blocks_in_two_lines, bands]],
    shortcuts=[last_squares, blocks_in_two_lines, ways],
)
