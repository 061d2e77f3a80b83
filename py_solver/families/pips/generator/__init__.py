"""Makes number dominoes: lays dominoes on a silhouette, and then chooses the rules."""

from collections.abc import Sequence

from ....coach.ladder import Ladder
from ....core.puzzle import Cell, State
from ....engine.jobs import Job
from ....generation.dice import Dice
from ..rules import Pips
from ..techniques import LADDER
from .setter import choose_rules
from .silhouettes import paired, silhouette
from .sketch import sketch

SIZES = range(4, 17)  # in dominoes
_DOMINOES_FOR_THREE_KINDS = 7
_LARGE = 11


def attempt_pips(size: int, level: int, dice: Dice) -> Job[State | None]:
    _, board = silhouette(size, dice)
    puzzle = yield from attempt_on(board, level, dice)
    return State(puzzle) if puzzle else None


def attempt_on(
    board: Sequence[Cell], level: int, dice: Dice, ladder: Ladder = LADDER
) -> Job[Pips | None]:
    pairs = paired(board, dice)
    assert pairs
    if not (first := sketch(pairs, level, dice)):
        return None
    puzzle = yield from choose_rules(*first, level, dice, ladder)
    return puzzle if puzzle and _is_pleasing(puzzle) else None


def _is_pleasing(puzzle: Pips) -> bool:
    """It has several kinds of rule, and no more rules than dominoes unless it is large."""
    size, kinds = len(puzzle.dominoes), {rule.test for rule in puzzle.rule_of.values()}
    fewest_kinds = 3 if size >= _DOMINOES_FOR_THREE_KINDS else 2
    return len(kinds) >= fewest_kinds and len(puzzle.rules) <= size + max(0, size - _LARGE)
