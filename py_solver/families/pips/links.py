"""The part of the model that keeps the regions' rules.

A link is an item whose options are no moves. The moves decide which of those a solution holds.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, count
from math import comb
from typing import TYPE_CHECKING, Generic, TypeVar

from ...core.puzzle import Cell
from ...engine.jobs import Deadline

if TYPE_CHECKING:
    from .rules import Pips

Items = tuple[int, ...]
Range = tuple[int, int]  # the least and the most
Value = TypeVar("Value", bound=Hashable)


class Seam(Generic[Value]):
    """Items by which two options agree on a value. A colour would too, but the memo can't key it.

    Each value has its own half of the items. One option takes that half, and the other the rest.
    With different values they overlap, since no half lies inside another.
    """

    def __init__(self, first_item: int, values: Collection[Value]) -> None:
        self.width, halves, rests = _splits(first_item, len(values))
        self.half = dict(zip(values, halves, strict=False))
        self.rest = dict(zip(values, rests, strict=False))


@lru_cache(maxsize=512)  # board after board has the same
def _splits(first_item: int, wanted: int) -> tuple[int, list[Items], list[Items]]:
    width = next(n for n in count() if comb(n, n // 2) >= wanted)
    items = range(first_item, first_item + width)
    halves, rests = ([*combinations(items, n)] for n in (width // 2, width - width // 2))
    return width, halves, rests[::-1]


class Links:
    """`claims[cell][number]` has the items that a move takes for that half, if it may lie there.

    The required items run up to `end`. The `optional` ones follow: a number of an all-different
    region each, which needs no link.
    """

    def __init__(self, puzzle: "Pips", first_item: int, deadline: Deadline) -> None:
        self.end, self.optional = first_item, 0
        self.options: list[Items] = []
        rising = sorted(number for domino in puzzle.dominoes for number in domino)
        self._halves = Counter(rising)
        self._least = [*accumulate(rising, initial=0)]  # by how many halves are added up
        self._most = [*accumulate(reversed(rising), initial=0)]
        self.claims: dict[Cell, Mapping[int, Items]]
        self.claims = dict.fromkeys(puzzle.board, dict.fromkeys(self._halves, ()))
        regions = [(puzzle.rule_of[name], cells) for name, cells in puzzle.cells_of.items()]
        for rule, cells in regions:
            numbers = (n for n in self._halves if rule.may_allow([n], len(cells) - 1))
            self.claims |= dict.fromkeys(cells, dict.fromkeys(numbers, ()))
        for summed, sums in _sums_to_keep(puzzle):
            self._keep_sum(summed, sums, deadline)
        for test, keep in ("equal", self._keep_equal), ("different", self._keep_different):
            for rule, cells in regions:
                if rule.test == test and len(cells) > 1:
                    keep(cells)

    def _seam(self, values: Collection[Value]) -> Seam[Value]:
        seam = Seam(self.end, values)
        self.end += seam.width
        return seam

    def _claim(self, cell: Cell, more: Mapping[int, Items]) -> None:
        self.claims[cell] = {n: items + more[n] for n, items in self.claims[cell].items()}

    def _read(self, cell: Cell) -> Mapping[int, Items]:
        """For each number, the items by which a link says that the cell holds it."""
        seam = self._seam(self.claims[cell])
        self._claim(cell, seam.half)
        return seam.rest

    def _add_link(self, ways: Iterable[Items]) -> None:
        self.options += [(self.end, *way) for way in ways]
        self.end += 1

    def _keep_sum(self, cells: Sequence[Cell], sums: Range, deadline: Deadline) -> None:
        """A chain. Each cell's link passes on the range in which the later cells' sum must lie."""
        if not (cells or sums[0] <= 0 <= sums[1]):
            self._add_link(())
        before: Mapping[Range, Items] = {sums: ()}
        for at, cell in enumerate(deadline.paced(cells), 1):
            holds, later = self._read(cell), min(len(cells) - at, len(self._least) - 1)
            least, most = self._least[later], self._most[later]
            steps = [
                ((low, high), number, (max(low - number, least), min(high - number, most)))
                for low, high in before
                for number in holds
                if low - most <= number <= high - least and low <= high
            ]
            after = self._seam(dict.fromkeys(left for _, _, left in steps))
            self._add_link(before[had] + holds[n] + after.half[left] for had, n, left in steps)
            before = after.rest

    def _keep_equal(self, cells: Sequence[Cell]) -> None:
        holds = [*map(self._read, cells)]
        plenty = (number for number, halves in self._halves.items() if halves >= len(cells))
        self._add_link(tuple(item for each in holds for item in each[n]) for n in plenty)

    def _keep_different(self, cells: Sequence[Cell]) -> None:
        own = {n: (item,) for item, n in enumerate(self._halves, self.end + self.optional)}
        self.optional += len(own)
        for cell in cells:
            self._claim(cell, own)


def _sums_to_keep(puzzle: "Pips") -> Iterator[tuple[Sequence[Cell], Range]]:
    """The total of all the pips ties the largest region to the cells that are in no exact sum.

    If those are fewer, they are added up in its stead, since a long chain is slow to search.
    """
    cells_of, rule_of = puzzle.cells_of, puzzle.rule_of
    names = [name for name in cells_of if rule_of[name].is_about_the_sum and cells_of[name][1:]]
    if largest := max(names, key=lambda name: len(cells_of[name]), default=None):
        exact = {name for name, rule in rule_of.items() if rule.test == "sum"} - {largest}
        loose = [c for c, name in puzzle.region_at.items() if name != largest and name not in exact]
        if len(loose) < len(cells_of[largest]):
            names.remove(largest)
            both = sum(map(sum, puzzle.dominoes)) - sum(rule_of[name].target for name in exact)
            low, high = rule_of[largest].sums
            yield sorted(loose), (both - high, both - low)
    yield from ((cells_of[name], rule_of[name].sums) for name in names)
