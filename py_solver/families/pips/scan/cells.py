"""Finds which squares of the grid are cells, and the dominoes that lie on them."""

import math
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from ....core.puzzle import Cell
from ....grids import SQUARES
from ....scanning.averages import median
from ....scanning.picture import Box, Colour, Picture, lightness
from .diamonds import REACH, Grid, paint_at
from .shades import Shades

# Within a cell, and clear of the diamonds and of most pips.
_INSIDE = [
    (x, y)
    for x, y in product((0.2, 0.39, 0.5, 0.61, 0.8), repeat=2)
    if 0.3 < x < 0.7 or 0.3 < y < 0.7
]
_BOARD_LIGHT = 95, 226  # the page is darker or lighter than any empty cell
_FLAT = 14
_OUTLINE = 0.68  # a domino's outline, with dashes over it, has at most this share of its light
_PLAIN_OUTLINE = 0.45  # with no dashes. A hole in the board is white too, amid darker cells
_PALE, _COOL_PALE = 185, 181  # a tinted domino is paler than this, and an empty cell is not
_BLACK = 105  # in the brightest channel
_CUTS = 15
_FARTHEST_ISLAND = 4  # in cells


class Square(NamedTuple):
    colour: Colour
    flatness: float  # the share of it that has that colour

    @property
    def is_bare(self) -> bool:
        """Whether it has the beige of the board, with no region's tint."""
        red, green, blue = self.colour
        return 8 <= red - green <= 28 and 0 <= green - blue <= 18 and red - blue >= 14

    @property
    def is_pale(self) -> bool:
        """An empty orange cell is as light as a tinted domino, but only in red."""
        red, green, blue = self.colour
        cool = 0.15 * red + 0.45 * green + 0.4 * blue
        return lightness(self.colour) >= _PALE and cool >= _COOL_PALE

    @property
    def is_white(self) -> bool:
        return min(self.colour) > 215 and max(self.colour) - min(self.colour) < 14


class Survey:
    """What the picture shows at each square and line of the grid."""

    def __init__(self, picture: Picture, shades: Shades, grid: Grid, area: Box) -> None:
        self.picture, self.shades, self.grid = picture, shades, grid
        rows, columns = (
            range(math.ceil((a - start) / grid.pitch - 0.3), int((b - start) / grid.pitch + 0.3))
            for start, a, b in (
                (grid.top, area.top, area.bottom),
                (grid.left, area.left, area.right),
            )
        )
        self.squares: dict[Cell, Square] = {at: self._square(at) for at in product(rows, columns)}
        paints = ((at, paint_at(picture, grid.point(at, 1, 1), grid.pitch)) for at in self.squares)
        self.paints = {cell: paint for cell, paint in paints if paint}  # by the cell they are of

    def _square(self, cell: Cell) -> Square:
        colours = sorted(
            (self.picture.colour(*self.grid.point(cell, *at)) for at in _INSIDE), key=lightness
        )
        lighter = colours[len(colours) // 2 :]  # pips are dark
        colour = tuple(round(median(channel)) for channel in zip(*lighter, strict=True))
        alike = sum(abs(lightness(each) - lightness(colour)) < _FLAT for each in colours)
        return Square(colour, alike / len(colours))

    def _across(self, cell: Cell, other: Cell, reach: float) -> Iterator[Box]:
        """Thin cuts across the line between two squares, where no diamond hides it."""
        (row, column), is_level = max(cell, other), cell[0] != other[0]
        ends = (row - 1, column - 1), (row - 1, column) if is_level else (row, column - 1)
        first, last = (REACH - 0.01 if end in self.paints else 0.2 for end in ends)
        half = reach * self.grid.pitch
        for step in range(_CUTS):
            along = first + (1 - last - first) * step / (_CUTS - 1)
            x, y = self.grid.point((row, column), *((along, 0) if is_level else (0, along)))
            yield (
                Box(x, y - half, x + 1, y + half) if is_level else Box(x - half, y, x + half, y + 1)
            )

    def darkest_along(self, cell: Cell, other: Cell, reach: float) -> list[int]:
        cuts = map(self.shades.rows, self._across(cell, other, reach))
        return [min(b"".join(cut), default=255) for cut in cuts]

    def _has_black(self, cell: Cell, other: Cell) -> bool:
        """A region's outline may be dark too, but it has a colour."""
        cuts = map(self.picture.part, self._across(cell, other, 0.09))
        return any(min(map(max, *cut.planes)) < _BLACK for cut in cuts)

    def outline(self, cell: Cell, other: Cell) -> float:
        """How dark the line is all along, as a share of the cell's lightness. Dashes are not."""
        along = sorted(self.darkest_along(cell, other, 0.09))
        return along[-2] / max(lightness(self.squares[cell].colour), 1)

    def is_covered(self, cell: Cell) -> bool:
        """Whether it looks like half a domino: light, with a dark line on three sides."""
        square = self.squares[cell]
        if lightness(square.colour) < 165 or square.flatness < 0.3:
            return False
        if square.flatness == 1 and (square.is_bare or not square.is_pale):
            return False  # dominoes may surround an empty cell
        most = _PLAIN_OUTLINE if square.is_white else _OUTLINE
        sides = [near for near in SQUARES.neighbours(cell) if self.outline(cell, near) < most]
        return len(sides) >= 3 and any(self._has_black(cell, near) for near in sides)

    def is_empty_cell(self, cell: Cell) -> bool:
        square = self.squares[cell]
        if min(square.colour) > 175 and max(square.colour) - min(square.colour) < 8:
            return False  # a grey page
        darkest, lightest = _BOARD_LIGHT
        return darkest < lightness(square.colour) < lightest and square.flatness >= 0.6


class Board(NamedTuple):
    cells: set[Cell]
    dominoes: list[tuple[Cell, Cell]]


def find_board(survey: Survey) -> Board:
    """The cells that hang together with a diamond's, and the bare islands near them."""
    dominoes = _paired(survey, {*filter(survey.is_covered, survey.squares)})
    covered = {cell for domino in dominoes for cell in domino}
    parts = [*connected(covered | {*filter(survey.is_empty_cell, survey.squares)})]
    cells = {cell for part in parts if part & survey.paints.keys() for cell in part}
    for part in parts:
        is_near = any(math.dist(a, b) <= _FARTHEST_ISLAND for a in part for b in cells)
        if is_near and len(part) > 1 and all(survey.squares[cell].is_bare for cell in part):
            cells |= part
    return Board(cells, [each for each in dominoes if each[0] in cells])


def _paired(survey: Survey, halves: set[Cell]) -> list[tuple[Cell, Cell]]:
    """The halves of one domino have no outline between them."""
    lines = ((a, b) for a in halves for b in SQUARES.neighbours(a) if a < b and b in halves)
    dominoes, free = [], set(halves)
    for line in sorted(lines, key=lambda each: -survey.outline(*each)):
        if free.issuperset(line):
            dominoes.append(line)
            free.difference_update(line)
    return sorted(dominoes)


def connected(cells: Collection[Cell]) -> Iterator[set[Cell]]:
    left = set(cells)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for cell in part:
            near = left.intersection(SQUARES.neighbours(cell))
            part += near
            left -= near
        yield set(part)
