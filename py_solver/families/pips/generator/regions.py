"""The regions of a puzzle in the making, which have no names yet."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from string import ascii_letters
from typing import NamedTuple

from ....core.puzzle import Cell
from ..dominoes import DominoMove, domino_of
from ..region_rules import RegionRule, Test
from ..rules import NO_CELL, NO_RULE, Pips

HIGHEST = 6  # new puzzles come from a double-six set


class Region(NamedTuple):
    cells: tuple[Cell, ...]
    rule: RegionRule

    def is_kept_by(self, number_at: Mapping[Cell, int]) -> bool:
        return self.rule.may_allow([number_at[cell] for cell in self.cells], 0)


def region_of(test: Test, cells: Iterable[Cell], number_at: Mapping[Cell, int]) -> Region:
    """With the strictest rule of this kind that these numbers keep."""
    ordered = tuple(sorted(cells))
    total = sum(number_at[cell] for cell in ordered)
    if len(ordered) == 1 and test in ("equal", "different"):
        test = "sum"
    # "Less than 1" is a roundabout way to say 0.
    if test in ("less", "more") and total in (0, HIGHEST * len(ordered)):
        if test == ("more" if total else "less") and len(ordered) == 1:
            return Region(ordered, RegionRule(test, HIGHEST - 2 if total else 2))
        test = "sum"
    target = {"sum": total, "less": total + 1, "more": total - 1}.get(test, 0)
    return Region(ordered, RegionRule(test, target))


def puzzle_of(solution: Sequence[DominoMove], regions: Iterable[Region]) -> Pips:
    """The dominoes are sorted, so that the tray gives nothing away."""
    named = dict(zip(chain(ascii_letters, map(str, count())), sorted(regions), strict=False))
    name_at = {cell: NO_RULE for move in solution for cell in move.cells}
    name_at |= {cell: name for name, region in named.items() for cell in region.cells}
    rows, columns = (range(max(axis) + 1) for axis in zip(*name_at, strict=True))
    return Pips(
        [[name_at.get((row, column), NO_CELL) for column in columns] for row in rows],
        {name: str(region.rule) for name, region in named.items()},
        sorted(domino_of(move.pips) for move in solution),
    )
