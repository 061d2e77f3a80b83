from ..core.puzzle import Cell
from .base import Grid, turns_of_a_cube


class _Cubes(Grid):
    dimensions = 3
    offsets = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
    rotations, mirrors = turns_of_a_cube()

    def shade(self, cell: Cell) -> int:
        return 1 - 2 * (sum(cell) % 2)


GRID = _Cubes()
