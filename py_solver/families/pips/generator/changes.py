"""How a mended puzzle's regions differ from those that its setter drew."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple, get_args

from ....core.puzzle import Cell
from ..region_rules import Test
from ..rules import NO_CELL, NO_RULE, Pips, region_names
from .regions import Region, region_of


class Cost(NamedTuple):
    redrawn: int  # the setter's regions that were split or joined, which is the last resort
    rules: int  # changed, added or dropped


def regions_of(puzzle: Pips) -> dict[str, Region]:
    return {
        name: Region(tuple(sorted(cells)), puzzle.rule_of[name])
        for name, cells in puzzle.cells_of.items()
    }


def cost_of(drawn: Collection[Region], regions: Collection[Region]) -> Cost:
    shapes, ruled = {each.cells for each in regions}, _cells_of(regions)
    redrawn = sum(old.cells not in shapes and not ruled.isdisjoint(old.cells) for old in drawn)
    return Cost(redrawn, len({region.cells for region in {*drawn} ^ {*regions}}))


def changed_cells(before: Pips, after: Pips) -> list[Cell]:
    return sorted(_cells_of({*regions_of(before).values()} ^ {*regions_of(after).values()}))


def changes(
    drawn: Collection[Region], regions: Collection[Region]
) -> Iterator[tuple[list[Region], list[Region]]]:
    """Each change that could be taken back alone: the regions that went, and those that came."""
    left = sorted({*drawn} ^ {*regions})
    while left:
        group = [left.pop()]
        while near := [each for each in left if _cells_of(group).intersection(each.cells)]:
            group += near
            left = [each for each in left if each not in near]
        yield [each for each in group if each in drawn], [e for e in group if e not in drawn]


def other_rules(region: Region, number_at: Mapping[Cell, int]) -> list[Region]:
    """The same cells, with each kind of rule that these numbers keep. Its own kind comes first."""
    ruled = (
        region_of(test, region.cells, number_at)
        for test in (region.rule.test, "sum", *get_args(Test))
    )
    return [each for each in dict.fromkeys(ruled) if each != region and each.is_kept_by(number_at)]


def with_regions(puzzle: Pips, regions: Iterable[Region]) -> Pips:
    """The same board and dominoes. A region's name goes to the largest of its heirs."""
    named: dict[str, Region] = {}
    fresh = (name for name in region_names() if name not in puzzle.rules)
    for region in sorted(regions, key=lambda each: (-len(each.cells), each)):
        name = puzzle.region_at[region.cells[0]]
        named[next(fresh) if name == NO_RULE or name in named else name] = region
    rows = [[NO_CELL if name == NO_CELL else NO_RULE for name in row] for row in puzzle.regions]
    for name, region in named.items():
        for row, column in region.cells:
            rows[row][column] = name
    return Pips(rows, {name: str(region.rule) for name, region in named.items()}, puzzle.dominoes)


def _cells_of(regions: Iterable[Region]) -> set[Cell]:
    return {cell for region in regions for cell in region.cells}
