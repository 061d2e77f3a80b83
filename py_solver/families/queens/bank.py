"""Region boards for the bank. A code is `queens:STARS:ROW/ROW/…`, with a letter for each region."""

from collections.abc import Sequence
from functools import partial

from ...coach.grading import Rank
from ...coach.ladder import EASY, EXPERT, HARD, MEDIUM
from ...core.puzzle import State
from ...engine.jobs import finish
from ...generation.dice import Dice
from ...generation.series import Chapter, Draft, Look, Series
from .generator import attempt_board
from .generator.designs import Design
from .generator.drawings import PICTURES
from .rules import Queens

_SMALL = 6
_TRIES_OF_A_PICTURE = 4  # pictures fail more often than other designs, but each try is quick
# A theme picks from these in turn. None leaves the regions to grow freely.
_DECKS: dict[int, Sequence[str | None]] = {
    1: (
        *("picture", "frames", "mirror", "bars", "letters", "picture", "nested-ls", "islands"),
        *("spiral", "picture", "half-turn", "diamond", "letters", "frames", "picture", "stairs"),
        *("mirror", "islands", "picture", "arches", "nested-ls", "letters", "bars"),
    ),
    2: (
        *("diamond", "letters", "nested-ls", "picture", "bars", None, "frames", "mirror"),
        *("stairs", "picture", "arches", "letters", "spiral", "half-turn", "frames"),
    ),
}
_SMALL_DECK = "mirror", "nested-ls", None, "stairs", "frames"


def read_code(fields: Sequence[str]) -> State:
    stars, rows = int(fields[0]), fields[1].split("/")
    return State(Queens(len(rows), regions=rows, stars=stars))


def _attempt(stars: int, size: int, level: int, look: Look, dice: Dice) -> Draft | None:
    deck = _SMALL_DECK if size <= _SMALL else _DECKS[stars]
    name = deck[look.theme % len(deck)]
    tries = 1
    if name == "picture":
        name, tries = Dice(look.theme).pick([*PICTURES]), _TRIES_OF_A_PICTURE
    design = Design(name, look.seed) if name else None
    states = (finish(attempt_board(stars, size, level, dice, design)) for _ in range(tries))
    if not (state := next(filter(None, states), None)):
        return None
    assert isinstance(state.puzzle, Queens)
    rows = "/".join(map("".join, state.puzzle.regions))
    return Draft(f"queens:{stars}:{rows}", name)


_STAR_SIZES = [9] * 5 + [10] * 3
SERIES = {
    "regions": Series(
        partial(_attempt, 1),
        week=(7, 8, 8, 8, 8, 9, 9),
        chapters={
            "only": Chapter(EASY, [Rank(0)], [5] * 4 + [6] * 4 + [7] * 4),
            "locked": Chapter(EASY, [Rank(1)], [5] * 2 + [6] * 3 + [7] * 4 + [8] * 3),
            "ways": Chapter(MEDIUM, [Rank(2)], [6] * 3 + [7] * 4 + [8] * 5),
            "locked-two": Chapter(HARD, [Rank(3)], [6] * 2 + [7] * 4 + [8] * 4 + [9] * 2),
            "locked-many": Chapter(EXPERT, [Rank(4), Rank(5)], [7] * 2 + [8] * 5 + [9] * 5),
            "what-if": Chapter(EXPERT, [Rank(6)], [6] * 2 + [7] * 3 + [8] * 4 + [9] * 3),
        },
    ),
    "stars": Series(
        partial(_attempt, 2),
        week=(9, 10, 9, 10, 9, 10, 10),
        chapters={
            "blocks": Chapter(EASY, [Rank(2)], _STAR_SIZES),
            "ways": Chapter(EASY, [Rank(3)], _STAR_SIZES, shown=("every_way", "no_way")),
            "locked-two": Chapter(MEDIUM, [Rank(4)], _STAR_SIZES),
            "two-lines": Chapter(MEDIUM, [Rank(5)], _STAR_SIZES),
            "locked-many": Chapter(HARD, [Rank(6), Rank(7)], _STAR_SIZES),
            "squeeze": Chapter(HARD, [Rank(8)], _STAR_SIZES, shown=("squeeze",)),
            "what-if": Chapter(EXPERT, [Rank(9)], _STAR_SIZES),
        },
    ),
}
