"""Boards whose regions look the same in a mirror, or after a turn."""

from collections.abc import Callable
from itertools import product

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES

# Each takes the last index of the board, a row and a column.
# A quarter turn is left out, since it can draw a hooked cross.
SYMMETRIES: dict[str, Callable[[int, int, int], Cell]] = {
    "mirror": lambda last, row, column: (row, last - column),
    "half-turn": lambda last, row, column: (last - row, last - column),
}


class Symmetry:
    def __init__(self, name: str, size: int) -> None:
        cells = product(range(size), repeat=2)
        self.size = size
        self.image: dict[Cell, Cell] = {cell: SYMMETRIES[name](size - 1, *cell) for cell in cells}
        self.mate: list[int] = []  # the image of each region

    def orbit(self, cell: Cell, region: int) -> dict[Cell, int]:
        """A square on the axis can belong only to a region that is its own image."""
        found: dict[Cell, int] = {}
        while cell not in found:
            found[cell] = region
            cell, region = self.image[cell], self.mate[region]
        return found if found[cell] == region else {}

    def seeds(self, dice: Dice) -> dict[Cell, int] | None:
        """A first square for each region. Those that are their own image come first."""
        orbits = {frozenset(self._cells_from(cell)): self._cells_from(cell) for cell in self.image}
        shuffled = dice.shuffled(orbits.values())
        joined = [orbit for orbit in shuffled if len(SQUARES.parts(orbit)) == 1]
        apart = [orbit for orbit in shuffled if orbit not in joined]
        order = max(map(len, shuffled))
        fewest = any(len(orbit) < order for orbit in joined)
        counts = [n for n in range(fewest, min(len(joined), 4) + 1) if (self.size - n) % order == 0]
        if not counts:
            return None
        owner: dict[Cell, int] = {}
        self.mate = [*range(dice.pick(counts))]
        for region, orbit in zip(self.mate, joined, strict=False):
            owner |= dict.fromkeys(orbit, region)
        for orbit in apart[: (self.size - len(self.mate)) // order]:
            first = len(self.mate)
            owner |= {cell: first + at for at, cell in enumerate(orbit)}
            self.mate += [first + (at + 1) % order for at in range(order)]
        return owner

    def _cells_from(self, cell: Cell) -> list[Cell]:
        cells = [cell]
        while (cell := self.image[cell]) != cells[0]:
            cells.append(cell)
        return cells
