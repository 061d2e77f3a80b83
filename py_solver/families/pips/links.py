"""The options that are no moves. They keep the rules of regions, and the moves decide them all."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, count
from math import comb

from ...engine.jobs import Deadline
from .region_rules import RegionRule

Items = tuple[int, ...]


class Seam:
    """Items by which two options agree on a value. A colour would too, but the memo can't key it.

    Each value has its own half of the items. One option takes that half, and the other the rest.
    With different values they overlap, since no half lies inside another.
    """

    def __init__(self, first_item: int, values: Collection[Hashable]) -> None:
        self.width = next(n for n in count() if comb(n, n // 2) >= len(values))
        items = range(first_item, first_item + self.width)
        rests = reversed([*combinations(items, self.width - self.width // 2)])
        self.half = dict(zip(values, combinations(items, self.width // 2), strict=False))
        self.rest = dict(zip(values, rests, strict=False))


class Links:
    """They are joined to a cell's move by a seam for its number. Their items are all required."""

    def __init__(self, first_item: int, halves: Counter[int]) -> None:
        self.end = first_item
        self.options: list[Items] = []
        self._halves = halves
        rising = sorted(halves.elements())
        self._least = [*accumulate(rising, initial=0)]  # by how many halves are added up
        self._most = [*accumulate(reversed(rising), initial=0)]

    def seam(self, values: Collection[Hashable]) -> Seam:
        seam = Seam(self.end, values)
        self.end += seam.width
        return seam

    def _add_link(self, ways: Iterable[Items]) -> None:
        """A solution holds exactly one of the ways."""
        self.options += [(self.end, *way) for way in ways]
        self.end += 1

    def keep_equal(self, cells: Sequence[Seam], numbers: Sequence[int]) -> None:
        plenty = (number for number in numbers if self._halves[number] >= len(cells))
        self._add_link(tuple(item for cell in cells for item in cell.rest[n]) for n in plenty)

    def keep_sum(
        self, cells: Sequence[Seam], numbers: Sequence[int], rule: RegionRule, deadline: Deadline
    ) -> None:
        """A chain. Each cell's link passes on the range in which the later cells' sum must lie."""
        before: Mapping[Hashable, Items] = {rule.sums: ()}
        ranges: Collection[tuple[int, int]] = [rule.sums]
        for at, cell in enumerate(deadline.paced(cells), 1):
            later = min(len(cells) - at, len(self._least) - 1)
            least, most = self._least[later], self._most[later]
            steps = [
                ((low, high), number, (max(low - number, least), min(high - number, most)))
                for low, high in ranges
                for number in numbers
                if low - most <= number <= high - least and low <= high
            ]
            ranges = dict.fromkeys(left for _, _, left in steps)
            after = self.seam(ranges)
            self._add_link(before[had] + cell.rest[n] + after.half[left] for had, n, left in steps)
            before = after.rest
