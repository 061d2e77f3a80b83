"""Joins the cells into regions, by their tints and outlines, with one diamond to each."""

import math
from typing import NamedTuple

from ....core.puzzle import Cell
from ....grids import SQUARES
from ....scanning.averages import mean
from ....scanning.picture import lightness
from .cells import Board, Survey

_SAME_TINT, _OTHER_TINT = 10, 24  # distances between colours
_DASH = 28  # so much darker than the cells beside it
_OUTLINED = 0.25  # of a line's length
# A region tints a domino as it does the board. This is how much lighter the domino stays.
_LIFT_BY_DAY, _LIFT_BY_NIGHT = (15, 25, 31), (46, 58, 64)


class Regions(NamedTuple):
    cells: list[list[Cell]]  # each in reading order, so its diamond should be at the last
    doubtful: set[Cell]


def find_regions(survey: Survey, board: Board) -> Regions:
    covered = {cell for domino in board.dominoes for cell in domino}
    tints = _tints(survey, board, covered)
    lines = [(a, b) for a in tints for b in SQUARES.neighbours(a) if a < b and b in tints]
    region = {cell: [cell] for cell in tints}
    doubtful: set[Cell] = set()
    for gap, a, b in sorted((_gap(survey, tints, covered, *line), *line) for line in lines):
        if region[a] is region[b] or gap >= 2:
            continue
        joined = sorted(region[a] + region[b])
        has_two_rules = sum(cell in survey.paints for cell in joined) > 1
        if has_two_rules == (gap < 1):  # the diamonds and the look of the line disagree
            doubtful |= {a, b}
        if not has_two_rules:
            region.update(dict.fromkeys(joined, joined))
    regions = sorted(cells for cell, cells in region.items() if cell == cells[0])
    for cells in regions:
        if cells[-1] not in survey.paints:
            doubtful.update(cells)
    return Regions(regions, doubtful)


def _tints(survey: Survey, board: Board, covered: set[Cell]) -> dict[Cell, list[int]]:
    """The colour of each cell that is in a region, as it would be with no domino on it."""
    page = [lightness(s.colour) for cell, s in survey.squares.items() if cell not in board.cells]
    lift = _LIFT_BY_NIGHT if page and mean(page) < 110 else _LIFT_BY_DAY
    tints = {}
    for cell in sorted(board.cells):
        square = survey.squares[cell]
        if cell in survey.paints or not (square.is_white if cell in covered else square.is_bare):
            pairs = zip(square.colour, lift, strict=True)
            tints[cell] = [value - by * (cell in covered) for value, by in pairs]
    return tints


def _gap(
    survey: Survey, tints: dict[Cell, list[int]], covered: set[Cell], a: Cell, b: Cell
) -> float:
    """Under 1 if two neighbours look like one region, and from 2 if they can't be."""
    apart = math.dist(tints[a], tints[b])
    if a in covered or b in covered:  # a domino's outline hides the region's
        return apart / (_OTHER_TINT if (a in covered) != (b in covered) else _SAME_TINT * 1.5)
    if apart >= 2 * _OTHER_TINT:
        return 2
    level = min(lightness(survey.squares[cell].colour) for cell in (a, b)) - _DASH
    outlined = mean([each < level for each in survey.darkest_along(a, b, 0.11)])
    if outlined >= _OUTLINED:
        return 1 + max(apart / _SAME_TINT, 0.5) * min(2 * outlined, 1)
    return apart / _OTHER_TINT + outlined
