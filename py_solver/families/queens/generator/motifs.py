"""Shapes that a board is built around. Each motif gives some whole regions."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise, product

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES
from ....grids.base import Shape, shifted
from ....notation.drawings import cells_by_name
from .drawings import ISLANDS, LETTERS, PICTURES, WORDS

Shapes = list[list[Cell]]


def _contours(size: int, height: Callable[[int, int], int], wanted: Iterable[int]) -> Shapes:
    cells: list[Cell] = [*product(range(size), repeat=2)]
    return [[cell for cell in cells if height(*cell) == level] for level in wanted]


def _turned(shapes: Shapes, size: int, dice: Dice) -> Shapes:
    turn = dice.pick(SQUARES.rotations + SQUARES.mirrors)
    top, left = SQUARES.corner([turn((0, 0)), turn((size - 1, size - 1))])
    return [[shifted(turn(cell), (-top, -left)) for cell in shape] for shape in shapes]


def frames(size: int, dice: Dice) -> Shapes:
    top, left = dice.pick([(0, 0), (1, 1), (1, 1), (0, 2), (2, 2), (1, 2)])
    side = size - dice.pick([top + left, 2, 3])
    depths = dice.pick([[0], [0, 1], [0, 1], [0, 2], [1, 2], [0, 1, 2]])

    def depth(row: int, column: int) -> int:
        return min(row - top, column - left, top + side - 1 - row, left + side - 1 - column)

    return _turned(_contours(size, depth, depths), size, dice)


def nested_ls(size: int, dice: Dice) -> Shapes:
    start, first = dice.below(2), 1 + dice.below(3)
    levels = range(first, min(size, first + 3 + dice.below(3)))

    def reach(row: int, column: int) -> int:
        return max(row, column) - start if min(row, column) >= start else -1

    return _turned(_contours(size, reach, levels), size, dice)


def arches(size: int, dice: Dice) -> Shapes:
    top, foot, first = dice.below(3), size - dice.below(3), dice.below(2)

    def depth(row: int, column: int) -> int:
        return min(row - top, column, size - 1 - column) if row < foot else -1

    return _turned(_contours(size, depth, range(first, first + 2 + dice.below(2))), size, dice)


def stairs(size: int, dice: Dice) -> Shapes:
    first, is_peaked = 1 + dice.below(size // 2), dice.below(2)

    def step(row: int, column: int) -> int:
        return (row + (abs(2 * column + 1 - size) // 2 if is_peaked else column)) // 2

    return _turned(_contours(size, step, range(first, first + 2 + dice.below(3))), size, dice)


def diamond(size: int, dice: Dice) -> Shapes:
    middle, inner = size // 2, 1 + dice.below(2)

    def ring(row: int, column: int) -> int:
        return (abs(row - middle) + abs(column - middle) + 2 - inner) // 2

    return _turned(_contours(size, ring, dice.pick([[0, 1], [1], [1]])), size, dice)


def spiral(size: int, dice: Dice) -> Shapes:
    """One arm, which is cut into a few regions."""
    inset = dice.below(2)
    side = size - 1 - inset - dice.below(2)
    arm: list[Cell] = [(inset, inset)]
    heading = 0, 1
    for length in side, side, side, *(n for n in range(side - 2, 0, -2) for _ in range(2)):
        for _ in range(length):
            arm.append(shifted(arm[-1], heading))
        heading = heading[1], -heading[0]
    cuts = [0, *sorted(3 + dice.below(len(arm) - 5) for _ in range(2 + dice.below(3))), len(arm)]
    return _turned([arm[a:b] for a, b in pairwise(cuts)], size, dice)


def bars(size: int, dice: Dice) -> Shapes:
    gap, first, slope = 1 + dice.below(2), dice.below(3), dice.pick([0, 0, 1, -1])
    length, foot = 3 + dice.below(size - 4), size - dice.below(3)
    shapes: Shapes = []
    for at, column in enumerate(range(first, size - dice.below(2), gap)[: size - 3]):
        rise = at * slope if slope else dice.below(3) - 1
        shapes.append([(row, column) for row in range(max(0, foot - length - rise), foot)])
    return _turned(shapes, size, dice)


def _cells_by_symbol(drawing: str) -> Shapes:
    cells = cells_by_name(drawing.split("/"), holes=".")
    return [[*part] for each in cells.values() for part in SQUARES.parts(each)]


def _placed(drawing: str, size: int, dice: Dice) -> Shapes:
    """Upright, and in the middle or one square off it."""
    lines = drawing.split("/")
    spare = size - len(lines), size - len(lines[0])
    if min(spare) < 0 or min(spare) > 4:
        return []
    offset = tuple((room + dice.below(2)) // 2 for room in spare)
    return [[shifted(cell, offset) for cell in shape] for shape in _cells_by_symbol(drawing)]


def letters(size: int, dice: Dice) -> Shapes:
    """A word, or its first letter in bold."""
    one, other = (LETTERS[letter].split("/") for letter in dice.pick(WORDS))
    if dice.below(2):
        return _placed("/".join(map(".".join, zip(one, other, strict=True))), size, dice)
    wide = ["".join(symbol * 2 for symbol in line) for line in one]
    return _placed("/".join([*wide[:2], *wide[1:4], *wide[3:]]), size, dice)


def islands(size: int, dice: Dice) -> Shapes:
    """Copies of one shape, apart from each other."""
    shape: Shape = tuple(_cells_by_symbol(dice.pick(ISLANDS))[0])
    corners = dice.shuffled(product(range(size), repeat=2))
    shapes: Shapes = []
    near: set[Cell] = set()
    for corner in corners:
        cells = [shifted(cell, corner) for cell in dice.pick(SQUARES.orientations(shape, "flip"))]
        if len(shapes) < size - 1 and max(map(max, cells)) < size and near.isdisjoint(cells):
            shapes.append(cells)
            near.update(cells, *map(SQUARES.neighbours, cells))
    return shapes if len(shapes) >= size - 3 else []


MOTIFS: dict[str, Callable[[int, Dice], Shapes]] = {
    "frames": frames,
    "nested-ls": nested_ls,
    "arches": arches,
    "stairs": stairs,
    "diamond": diamond,
    "spiral": spiral,
    "bars": bars,
    "letters": letters,
    "islands": islands,
    **{name: partial(_placed, drawing) for name, drawing in PICTURES.items()},
}
