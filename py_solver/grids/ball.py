"""Stacked balls. Three can all touch each other, so they have no chessboard colours."""

from math import cos, sin, tau

from ..core.puzzle import Cell
from .base import Grid, Point, Transform, turns_of_a_cube

_CORNERS = 24  # of the polygon that stands for a circle


def _on_balls(turn: Transform) -> Transform:
    """The balls are every other cell of a cubic grid that lies askew to their rows."""

    def transform(cell: Cell) -> Cell:
        layer, row, column = cell
        x, y, z = turn((column + row + layer, column - row, layer))
        return z, (x - y - z) // 2, (x + y - z) // 2

    return transform


class _Balls(Grid):
    dimensions = 3
    offsets = (
        *((0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)),
        *((-1, 0, 0), (-1, 0, 1), (-1, 1, 0), (-1, 1, 1)),
        *((1, 0, 0), (1, 0, -1), (1, -1, 0), (1, -1, -1)),
    )
    rotations, mirrors = ([*map(_on_balls, turns)] for turns in turns_of_a_cube())

    def polygon(self, row: int, column: int) -> list[Point]:
        angles = (tau * corner / _CORNERS for corner in range(_CORNERS))
        return [(column + (1 + cos(angle)) / 2, row + (1 + sin(angle)) / 2) for angle in angles]


GRID = _Balls()
