"""A first sketch of a puzzle: regions of each kind, and dominoes that suit them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES
from ..dominoes import DominoMove, domino_of
from ..region_rules import Test
from .regions import HIGHEST, Region, region_of
from .silhouettes import Pair

Plot = tuple[Test, list[Cell]]  # a region that has no numbers yet

_DECK: Sequence[Test] = "equal", "equal", "equal", "different", "sum", "sum", "less", "more"
# The sizes to choose from, at each level.
_SIZES: Mapping[Test, Sequence[Sequence[int]]] = {
    "equal": ((2, 3, 3), (2, 3, 4), (2, 3, 4), (2, 3, 4)),
    "different": ((2, 3), (3, 4), (3, 4, 5), (3, 4, 5)),
    "sum": ((1, 2, 2, 3), (2, 2, 3), (2, 2, 3), (2, 2, 3, 4)),
    "less": ((1, 1, 2), (1, 2), (1, 2, 3), (1, 2, 3)),
    "more": ((1, 1, 2), (1, 2), (1, 2, 3), (1, 2, 3)),
}
_WHIM = 3  # by how many pips a domino may miss what its regions lean to


def sketch(
    pairs: Sequence[Pair], level: int, dice: Dice
) -> tuple[list[DominoMove], list[Region]] | None:
    """A solved board, and regions that cover it. No domino is there twice."""
    plots = [*_plots(pairs, level, dice)]
    if not (number_at := _numbers(pairs, plots, dice)):
        return None
    solution = [DominoMove(pair, (number_at[pair[0]], number_at[pair[1]])) for pair in pairs]
    return solution, [region_of(test, cells, number_at) for test, cells in plots]


def _plots(pairs: Sequence[Pair], level: int, dice: Dice) -> Iterator[Plot]:
    """A domino within a region could be turned round, so only an equal region holds a whole one."""
    partner = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    free, deck = set(partner), list[Test]()
    for first in dice.shuffled(partner):
        if first not in free:
            continue
        deck = deck or dice.shuffled(_DECK)
        test, cells = deck.pop(), [first]
        free.remove(first)
        for _ in range(dice.pick(_SIZES[test][level]) - 1):
            near = [each for cell in cells for each in SQUARES.neighbours(cell) if each in free]
            if near := [each for each in near if test == "equal" or partner[each] not in cells]:
                cells.append(dice.pick(near))
                free.remove(cells[-1])
        if len(cells) == 1 and test in ("equal", "different"):
            deck.append(test)
            test = dice.pick(["sum", "less", "more"])
        yield test, cells


def _numbers(pairs: Sequence[Pair], plots: Sequence[Plot], dice: Dice) -> dict[Cell, int] | None:
    """A sum near its least or its most says more than a middling one, so regions lean one way."""
    plot_at = {cell: plot for plot in plots for cell in plot[1]}
    leaning: dict[Cell, int] = {}
    for test, cells in plots:
        end = {"less": 0, "more": HIGHEST}.get(test, dice.pick([0, HIGHEST, dice.below(HIGHEST)]))
        is_free = test in ("equal", "different") or (test == "sum" and len(cells) == 1)
        leaning |= {cell: dice.below(HIGHEST + 1) if is_free else end for cell in cells}
    number_at: dict[Cell, int] = {}
    used = set()

    def choices(cell: Cell) -> list[int]:
        test, cells = plot_at[cell]
        there = {number_at[each] for each in cells if each in number_at}
        if test == "equal" and there:
            return [*there]
        return [n for n in range(HIGHEST + 1) if test != "different" or n not in there]

    for pair in sorted(pairs, key=lambda pair: -sum(plot_at[c][0] == "equal" for c in pair)):
        is_double = plot_at[pair[0]] is plot_at[pair[1]]
        misses = {
            pips: abs(pips[0] - leaning[pair[0]]) + abs(pips[1] - leaning[pair[1]])
            for pips in product(*map(choices, pair))
            if domino_of(pips) not in used and (pips[0] == pips[1] or not is_double)
        }
        if not misses:
            return None
        best = min(misses, key=lambda pips: misses[pips] + _WHIM * dice.share())
        used.add(domino_of(best))
        number_at.update(zip(pair, best, strict=True))
    return number_at
