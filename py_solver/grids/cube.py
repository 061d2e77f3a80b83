from ..core.puzzle import Cell
from .base import Point, SolidGrid, turns_of_a_cube


class _Cubes(SolidGrid):
    offsets = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
    rotations, mirrors = turns_of_a_cube()
    slides = (offsets[0], *offsets[2:])
    foot = 0.5

    def is_in_the_way(self, offset: Cell, slide: Cell) -> bool:
        steps = sum(map(abs, offset))
        return offset == tuple(steps * part for part in slide)

    def from_above(self, cell: Cell) -> Point:
        return cell[2], cell[1]

    def shade(self, cell: Cell) -> int:
        return 1 - 2 * (sum(cell) % 2)


GRID = _Cubes()
