"""The dead ends that a player can check without trying any domino, and their words."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ...core.puzzle import Cell, Reason, Subject
from ...core.terms import ReasonCode
from ...grids import SQUARES
from .dominoes import Domino, DominoMove, either_way, numbers_of
from .region_rules import RegionRule

if TYPE_CHECKING:
    from .rules import Pips

REASON_WORDS: dict[ReasonCode, str] = {
    "area": "the board has room for {0} more halves, and the dominoes left have {1}",
    "pocket": "dominoes can't fill the {0}-cell space at {cells}, since {0} is odd",
    "colours": "shaded like a chessboard, the space at {first} has {0} dark and {1} light cells,"
    " but each domino covers one dark and one light cell",
    "wrong_halves": "the halves that are left can't keep the rule of the region at {cells}",
    "wrong_shape": "the two halves at {each} don't touch",
    "broken_rule": "the region at {cells} can't keep its rule",
}


def obstacles(puzzle: "Pips", moves: Sequence[DominoMove]) -> Iterator[Reason]:
    """The plainest first."""
    number_at, left = numbers_of(moves), puzzle.dominoes_left(moves)
    free = [cell for cell in puzzle.board if cell not in number_at]
    if len(free) != 2 * left.total():
        yield Reason("area", numbers=(len(free), 2 * left.total()))
    pockets = sorted(SQUARES.parts(free), key=len)
    yield from (
        Reason("pocket", cells, numbers=(len(cells),)) for cells in pockets if len(cells) % 2
    )
    halves = Counter(number for domino in left.elements() for number in domino)
    held = {
        name: [number_at[cell] for cell in cells if cell in number_at]
        for name, cells in puzzle.cells_of.items()
    }
    for name, cells in puzzle.cells_of.items():
        if not _can_keep(puzzle.rule_of[name], held[name], len(cells) - len(held[name]), halves):
            yield Reason("wrong_halves", cells)
    if moves:  # until then, the model has no option for a misfit
        yield from _misfits(puzzle, free, held, left)
    for pocket in pockets:
        if 2 * (dark := sum(SQUARES.shade(cell) < 0 for cell in pocket)) != len(pocket):
            dark_first = tuple(sorted(pocket, key=SQUARES.shade))
            yield Reason("colours", dark_first, numbers=(dark, len(pocket) - dark))


def _can_keep(rule: RegionRule, held: Sequence[int], empty: int, halves: Counter[int]) -> bool:
    """As if the dominoes were cut in two."""
    if not empty:
        return True
    if rule.test == "equal":
        return any(halves[number] >= empty for number in held or halves)
    if rule.test == "different":
        return len(halves.keys() - held) >= empty
    sums = [1 << sum(held), *[0] * empty]  # by how many halves are added, as the bits of a number
    for number, copies in halves.items():
        for _ in range(min(copies, empty)):
            for added in range(empty, 0, -1):
                sums[added] |= sums[added - 1] << number
    low, high = rule.sums
    return (sums[empty] & (1 << high + 1) - 1) >> low != 0


def _misfits(
    puzzle: "Pips", free: Sequence[Cell], held: Mapping[str, list[int]], left: Collection[Domino]
) -> Iterator[Reason]:
    """A cell on which every domino would break a rule. The model would have to search for that."""

    @cache
    def allows(name: str, *numbers: int) -> bool:
        if name not in held:
            return True
        empty = len(puzzle.cells_of[name]) - len(held[name]) - len(numbers)
        return puzzle.rule_of[name].allows([*held[name], *numbers], empty, puzzle.highest)

    def fits(first: str, second: str, a: int, b: int) -> bool:
        return allows(first, a, b) if first == second else allows(first, a) and allows(second, b)

    ways = [pips for domino in left for pips in either_way(domino)]
    empty, uncovered = set(free), set(free)
    for cells in puzzle.pairs:
        if empty.issuperset(cells) and not uncovered.isdisjoint(cells):
            first, second = map(puzzle.region_at.__getitem__, cells)
            if any(fits(first, second, *pips) for pips in ways):
                uncovered.difference_update(cells)
    return (Reason("no_option", (cell,), Subject.of_cell(cell)) for cell in sorted(uncovered))
