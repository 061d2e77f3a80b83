"""Boards whose regions look the same in a mirror, or after a turn."""

from collections.abc import Callable
from itertools import product

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES

# Each takes the last index of the board, a row and a column, and is its own inverse.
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
        image, mate = self.image[cell], self.mate[region]
        return {} if image == cell and mate != region else {cell: region, image: mate}

    def seeds(self, dice: Dice) -> dict[Cell, int] | None:
        """A first square for each region. Those that are their own image come first."""
        pairs = ((image, cell) for cell, image in self.image.items() if cell <= image)
        shuffled = dice.shuffled(pairs)
        joined = [pair for pair in shuffled if len(SQUARES.parts({*pair})) == 1]
        apart = [pair for pair in shuffled if pair not in joined]
        fewest = any(image == cell for image, cell in joined)
        counts = [n for n in range(fewest, min(len(joined), 4) + 1) if (self.size - n) % 2 == 0]
        if not counts:
            return None
        owner: dict[Cell, int] = {}
        self.mate = [*range(dice.pick(counts))]
        for region, pair in zip(self.mate, joined, strict=False):
            owner |= dict.fromkeys(pair, region)
        for image, cell in apart[: (self.size - len(self.mate)) // 2]:
            first = len(self.mate)
            owner |= {image: first, cell: first + 1}
            self.mate += [first + 1, first]
        return owner
