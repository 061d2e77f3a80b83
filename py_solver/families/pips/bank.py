"""Number dominoes for the bank. A code is `pips:ROW/ROW/…:RULE/RULE/…:DOMINO/DOMINO/…`.

The rows are those of a file. The rules are for the regions a, b, c and so on.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from string import ascii_letters

from ...coach.grading import Rank
from ...coach.ladder import EASY, EXPERT, Ladder
from ...core.puzzle import Cell, State
from ...engine.jobs import finish
from ...generation.dice import Dice
from ...generation.series import Chapter, Draft, Look, Series
from .generator import attempt_on
from .generator.silhouettes import silhouette
from .rules import Pips
from .techniques import LADDER


def read_code(fields: Sequence[str]) -> State:
    rows, rules, dominoes = (field.split("/") for field in fields)
    by_name = dict(zip(ascii_letters, rules, strict=False))
    return State(Pips(rows, by_name, [[*map(int, domino)] for domino in dominoes]))


@lru_cache(maxsize=1)
def _silhouette(size: int, seed: int) -> tuple[str, list[Cell]]:
    return silhouette(size, Dice(seed))


def _attempt(
    size: int, level: int, look: Look, dice: Dice, ladder: Ladder = LADDER
) -> Draft | None:
    """The size is the number of dominoes."""
    design, board = _silhouette(size, look.seed)
    if not (puzzle := finish(attempt_on(board, level, dice, ladder))):
        return None
    rows = "/".join(map("".join, puzzle.regions))
    rules = "/".join(rule for _, rule in sorted(puzzle.rules.items()))
    dominoes = "/".join(f"{low}{high}" for low, high in puzzle.dominoes)
    return Draft(f"pips:{rows}:{rules}:{dominoes}", design)


def _attempt_for(rung: int, size: int, level: int, look: Look, dice: Dice) -> Draft | None:
    """With a ladder that ends at this rung, and on which all the others are easy."""
    *easier, own = LADDER.techniques[: rung + 1]
    rungs = [*((EASY, each) for each in easier), (level, own)]
    return _attempt(size, level, look, dice, LADDER._replace(rungs=rungs))


def _chapter(rung: int, sizes: Sequence[int], compared: int = 5) -> Chapter:
    ranks, attempt = [Rank(rung), Rank(rung, of_piece=True)], partial(_attempt_for, rung)
    return Chapter(
        LADDER.rungs[rung][0], ranks, sizes, attempt=attempt, compared=compared, may_be_brief=True
    )


SERIES = {
    "pips": Series(
        _attempt,
        week=(5, 7, 7, 9, 9, 11, 12),
        chapters={
            "one-fit": _chapter(0, (4, 4, 4, 5, 5)),
            "lone-pair": _chapter(1, (4, 4, 5, 5, 6)),
            "one-sum": _chapter(2, (4, 5, 5, 6, 6)),
            "equal-count": _chapter(3, (4, 5, 6, 6, 7)),
            "no-match": _chapter(4, (4, 5, 6, 6, 7)),
            "few-fit": _chapter(5, (4, 5, 6, 6, 7)),
            "odd-split": _chapter(6, (7, 7, 7, 9, 9), compared=3),
            "few-sums": _chapter(7, (5, 6, 6, 7, 8)),
            "spoken-for": _chapter(8, (5, 6, 7, 7, 8)),
            "only-homes": _chapter(10, (6, 6, 7, 7, 8), compared=3),
            "taken": _chapter(11, (5, 6, 7, 8, 9)),
            "pip-total": _chapter(12, (5, 6, 7, 8, 9)),
            "suppose": Chapter(EXPERT, [Rank(13)], (6, 6, 7, 8, 9), compared=5, may_be_brief=True),
        },
    )
}
