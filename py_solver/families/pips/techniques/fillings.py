"""The sets of halves from the tray that can fill some cells."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ....coach.candidates import members
from .knowledge import Knowledge

MOST_SUMS = 6  # that a person would list
_MOST_CELLS, _MOST_PARTIAL_SUMS = 10, 150
_CELL = 16  # bits for one cell's numbers

Numbers = tuple[int, ...]


class Block(NamedTuple):
    """Cells that are filled together, and the numbers that they may take, one for each."""

    cells: tuple[int, ...]
    choices: tuple[Numbers, ...]


class Fillings(NamedTuple):
    cells: tuple[int, ...]
    # Each set of numbers, rising, with what each cell holds in any of its orders.
    holdings: Mapping[Numbers, int]

    @property
    def sums(self) -> tuple[Numbers, ...]:
        return tuple(sorted(self.holdings))

    @property
    def by_cell(self) -> dict[int, int]:
        held = 0
        for each in self.holdings.values():
            held |= each
        return {cell: held >> at * _CELL & (1 << _CELL) - 1 for at, cell in enumerate(self.cells)}


def blocks_of(known: Knowledge, cells: Sequence[int]) -> list[Block]:
    """Two of them that a note pairs must take a domino that fits."""
    blocks = []
    for cell in cells:
        if (mate := known.mates.get(cell, -1)) not in cells:
            blocks.append(Block((cell,), _singly(known.numbers[cell])))
        elif cell < mate:
            lays = (known.index.lays[option][3:] for option in members(known.of(cell)))
            blocks.append(Block((cell, mate), tuple(lays)))
    return blocks


@lru_cache(maxsize=1_024)
def _singly(numbers: int) -> tuple[Numbers, ...]:
    return tuple((number,) for number in members(numbers))


def fillings(
    blocks: Sequence[Block], halves: Iterable[int], least: int, most: int
) -> Fillings | None:
    """Those with a sum from `least` to `most`. None if they are far too many to go through."""
    cells = tuple(cell for block in blocks for cell in block.cells)
    if len(cells) > _MOST_CELLS:
        return None
    enough = tuple(min(count, len(cells)) for count in halves)  # so that the cache serves longer
    holdings = _holdings(tuple(block.choices for block in blocks), enough, least, most)
    return None if holdings is None else Fillings(cells, holdings)


@lru_cache(maxsize=4_096)
def _holdings(
    blocks: tuple[tuple[Numbers, ...], ...], halves: Numbers, least: int, most: int
) -> dict[Numbers, int] | None:
    if not all(blocks):
        return {}
    lows = [*accumulate((min(map(sum, block)) for block in reversed(blocks)), initial=0)]
    highs = [*accumulate((max(map(sum, block)) for block in reversed(blocks)), initial=0)]
    found: dict[Numbers, int] = {(): 0} if lows.pop() <= most and highs.pop() >= least else {}
    filled = 0
    for block in blocks if found else ():
        before, found = found, {}
        low, high = least - highs.pop(), most - lows.pop()
        for choice in block:
            own = sum(1 << at * _CELL + number for at, number in enumerate(choice, filled))
            for numbers, held in before.items():
                more = numbers + choice
                if low <= sum(more) <= high and all(more.count(n) <= halves[n] for n in choice):
                    key = tuple(sorted(more))
                    found[key] = found.get(key, 0) | held | own
        if len(found) > _MOST_PARTIAL_SUMS:
            return None
        filled += len(block[0])
    return found


def sparing(known: Knowledge, found: Fillings) -> tuple[Fillings, list[int]]:
    """Those that leave the known cells elsewhere their halves, and the cells that this concerns."""
    if "known" not in known.memo:
        known.memo["known"] = known.known(known.empty)
    elsewhere = {cell: n for cell, n in known.memo["known"].items() if cell not in found.cells}
    spoken = Counter(elsewhere.values())
    kept, scarce = {}, set[int]()
    for numbers, held in found.holdings.items():
        short = [n for n in numbers if numbers.count(n) + spoken[n] > known.halves[n]]
        if not short:
            kept[numbers] = held
        elif scarce.isdisjoint(short):
            scarce.add(short[0])
    return found._replace(holdings=kept), [cell for cell, n in elsewhere.items() if n in scarce]
