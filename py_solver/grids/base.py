"""What a grid knows: which cells touch, how shapes turn, and how cells are drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import permutations, product
from operator import add, sub

from ..core.puzzle import Cell
from ..core.terms import Turns

Transform = Callable[[Cell], Cell]
Shape = tuple[Cell, ...]  # sorted
Point = tuple[float, float]
ROW_HEIGHT = 3**0.5 / 2  # of an equilateral triangle with sides of 1


class Grid:
    dimensions = 2  # with 3, a cell starts with its layer, and pieces can't flip
    offsets: tuple[Cell, ...]  # from a cell to its neighbours
    rotations: list[Transform]  # the identity comes first
    mirrors: list[Transform]
    has_facings = False  # whether cells point different ways
    text_skew = 0  # in a text picture, each row starts this many characters after the one above

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [shifted(cell, offset) for offset in self.offsets]

    def under(self, cell: Cell) -> list[Cell]:
        """The cells that hold this one up, in a solid."""
        return [near for near in self.neighbours(cell) if near[:-2] < cell[:-2]]

    def shade(self, cell: Cell) -> int:
        """1 or -1, as on a chessboard, so that neighbours differ; 0 if they can't all differ."""
        return 0

    def facing(self, cell: Cell) -> int:
        """Which way a cell points. Sliding a piece never changes that."""
        return 0

    def text_mark(self, cell: Cell) -> str:
        return "."

    def polygon(self, row: int, column: int) -> list[Point]:
        """A cell's outline in a picture of its layer."""
        return [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]

    def corner(self, cells: Collection[Cell]) -> Cell:
        """The offset that `normalise` takes away."""
        return tuple(map(min, zip(*cells, strict=True)))

    def normalise(self, cells: Collection[Cell]) -> Shape:
        corner = self.corner(cells)
        return tuple(sorted(tuple(map(sub, cell, corner)) for cell in cells))

    @lru_cache(maxsize=256)  # noqa: B019 (grids are never freed anyway)
    def orientations(self, shape: Shape, turns: Turns) -> list[Shape]:
        allowed = self.rotations[:1] if turns == "none" else self.rotations
        if turns == "flip":
            allowed = allowed + self.mirrors
        return list(dict.fromkeys(self.normalise([*map(turn, shape)]) for turn in allowed))

    def symmetries(self, board: Collection[Cell]) -> Iterator[tuple[Transform, dict[Cell, Cell]]]:
        """Each turn or mirror but the identity that maps a board to itself, and where cells go."""
        for transform in self.rotations[1:] + self.mirrors:
            turned = [*map(transform, board)]
            offset = tuple(map(sub, self.corner(board), self.corner(turned)))
            image = {cell: shifted(to, offset) for cell, to in zip(board, turned, strict=True)}
            if image.keys() == set(image.values()):
                yield transform, image

    def parts(self, cells: Iterable[Cell]) -> list[Shape]:
        """Split cells into the groups that hang together."""
        ordered = sorted(cells)
        unseen, parts = set(ordered), []
        for first in ordered:
            if first in unseen:
                unseen.remove(first)
                part = [first]
                for cell in part:
                    part += (reached := unseen.intersection(_neighbours(self, cell)))
                    unseen -= reached
                parts.append(tuple(sorted(part)))
        return parts


class SolidGrid(Grid, ABC):
    dimensions = 3
    slides: tuple[Cell, ...]  # the directions from which a piece may come, none from below
    foot: float  # half the width of the patch on which a cell stands
    layer_height = 1.0
    is_round = False

    @abstractmethod
    def is_in_the_way(self, offset: Cell, slide: Cell) -> bool:
        """Whether a cell that travels along `slide` for ever cuts the cell at `offset` from it."""

    @abstractmethod
    def from_above(self, cell: Cell) -> Point:
        """Where a cell's centre lies over the table."""


class FlatGrid(Grid):
    def __init__(self, order: int, turn: Transform, mirror: Transform) -> None:
        self.rotations = [lambda cell: cell]
        while len(self.rotations) < order:
            self.rotations.append(_compose(turn, self.rotations[-1]))
        self.mirrors = [_compose(rotation, mirror) for rotation in self.rotations]


@lru_cache(maxsize=1024)  # every verdict asks about the same cells
def _neighbours(grid: Grid, cell: Cell) -> Shape:
    return tuple(grid.neighbours(cell))


def shifted(cell: Cell, offset: Cell) -> Cell:
    return tuple(map(add, cell, offset))


def _compose(outer: Transform, inner: Transform) -> Transform:
    return lambda cell: outer(inner(cell))


def turns_of_a_cube() -> tuple[list[Transform], list[Transform]]:
    """Its 24 rotations, with the identity first, and its 24 mirrorings."""
    rotations: list[Transform] = []
    mirrors: list[Transform] = []
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        is_cyclic = (axes[0] + 1) % 3 == axes[1]
        keeps_hand = is_cyclic == (signs.count(-1) % 2 == 0)
        (rotations if keeps_hand else mirrors).append(_swapping(axes, signs))
    return rotations, mirrors


def _swapping(axes: Cell, signs: Cell) -> Transform:
    (x, y, z), (a, b, c) = axes, signs
    return lambda cell: (a * cell[x], b * cell[y], c * cell[z])


def transpose(cell: Cell) -> Cell:
    return cell[1], cell[0]


def sixth_turn(cell: Cell) -> Cell:
    return cell[0] + cell[1], -cell[0]
