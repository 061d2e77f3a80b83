"""Stacked balls. Three can all touch each other, so they have no chessboard colours."""

from itertools import product
from math import cos, gcd, sin, tau

from ..core.puzzle import Cell
from .base import Point, SolidGrid, Transform, turns_of_a_cube

_CORNERS = 24  # of the polygon that stands for a circle


def _in_cubes(cell: Cell) -> Cell:
    """The balls are every other cell of a cubic grid that lies askew to their rows."""
    layer, row, column = cell
    return column + row + layer, column - row, layer


def _on_balls(turn: Transform) -> Transform:
    def transform(cell: Cell) -> Cell:
        x, y, z = turn(_in_cubes(cell))
        return z, (x - y - z) // 2, (x + y - z) // 2

    return transform


class _Balls(SolidGrid):
    offsets = (
        *((0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)),
        *((-1, 0, 0), (-1, 0, 1), (-1, 1, 0), (-1, 1, 1)),
        *((1, 0, 0), (1, 0, -1), (1, -1, 0), (1, -1, -1)),
    )
    rotations, mirrors = ([*map(_on_balls, turns)] for turns in turns_of_a_cube())
    slides = tuple(to for to in product((1, 2, 3), range(-4, 5), range(-4, 5)) if gcd(*to) == 1)
    foot = 0.25
    layer_height = 0.5**0.5
    is_round = True

    def is_in_the_way(self, offset: Cell, slide: Cell) -> bool:
        (x, y, z), (a, b, c) = _in_cubes(offset), _in_cubes(slide)
        ahead = x * a + y * b + z * c
        # In those cubes, the square of a ball's width is 2. Balls may touch as they pass.
        return ahead > 0 and (x * x + y * y + z * z - 2) * (a * a + b * b + c * c) < ahead * ahead

    def from_above(self, cell: Cell) -> Point:
        layer, row, column = cell
        return column + layer / 2, row + layer / 2

    def polygon(self, row: int, column: int) -> list[Point]:
        angles = (tau * corner / _CORNERS for corner in range(_CORNERS))
        return [(column + (1 + cos(angle)) / 2, row + (1 + sin(angle)) / 2) for angle in angles]


GRID = _Balls()
