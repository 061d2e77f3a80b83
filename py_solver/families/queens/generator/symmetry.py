"""Boards whose regions look the same in a mirror, or after a turn."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES

# Each takes the last index of the board, a row and a column, and is its own inverse.
# A quarter turn is left out, since it can draw a hooked cross.
SYMMETRIES: dict[str, Callable[[int, int, int], Cell]] = {
    "mirror": lambda last, row, column: (row, last - column),
    "half-turn": lambda last, row, column: (last - row, last - column),
}


class Motion(NamedTuple):
    """A turn or a mirror that takes regions to regions."""

    image: Mapping[Cell, Cell]
    mate: Mapping[int, int]  # the image of each region


class Symmetry(NamedTuple):
    motions: list[Motion]  # all but the identity

    def orbit(self, cell: Cell, region: int) -> dict[Cell, int]:
        """A square on an axis can belong only to a region that is its own image."""
        orbit = {cell: region}
        for image, mate in self.motions:
            if orbit.setdefault(image[cell], mate[region]) != mate[region]:
                return {}
        return orbit

    def keeps(self, cells: set[Cell]) -> bool:
        return all(image[cell] in cells for image, _ in self.motions for cell in cells)


def symmetry_of(owner: Mapping[Cell, int], size: int) -> Symmetry | None:
    motions, forwards, backwards = [], range(size), range(size)[::-1]
    for rows, columns, order in product((forwards, backwards), (forwards, backwards), (1, -1)):
        image: dict[Cell, Cell] = {
            cell: (rows[cell[0]], columns[cell[1]])[::order] for cell in owner
        }
        pairs = {(region, owner[image[cell]]) for cell, region in owner.items()}
        if len(pairs) == size and any(cell != to for cell, to in image.items()):
            motions.append(Motion(image, dict(pairs)))
    return Symmetry(motions) if motions else None


def seeded(name: str, size: int, dice: Dice) -> tuple[Symmetry | None, dict[Cell, int]]:
    """With a first square for each region. Those that are their own image come first."""
    cells = product(range(size), repeat=2)
    images: dict[Cell, Cell] = {cell: SYMMETRIES[name](size - 1, *cell) for cell in cells}
    shuffled = dice.shuffled((image, cell) for cell, image in images.items() if cell <= image)
    joined = [pair for pair in shuffled if len(SQUARES.parts({*pair})) == 1]
    apart = [pair for pair in shuffled if pair not in joined]
    fewest = any(image == cell for image, cell in joined)
    counts = [n for n in range(fewest, min(len(joined), 4) + 1) if (size - n) % 2 == 0]
    if not counts:
        return None, {}
    owner: dict[Cell, int] = {}
    mate = {region: region for region in range(dice.pick(counts))}
    for region, pair in zip(mate, joined, strict=False):
        owner |= dict.fromkeys(pair, region)
    for image, cell in apart[: (size - len(mate)) // 2]:
        first = len(mate)
        owner |= {image: first, cell: first + 1}
        mate |= {first: first + 1, first + 1: first}
    return Symmetry([Motion(images, mate)]), owner
