"""The geometry of the four grids: who touches whom, and how shapes turn."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import permutations, product
from operator import add, sub

from ..messages import GridName, Turns
from .base import Cell

Transform = Callable[[Cell], Cell]
Shape = tuple[Cell, ...]  # sorted


class Grid:
    """`rotations` starts with the identity."""

    dimensions = 2
    steps: tuple[Cell, ...]
    rotations: list[Transform]
    mirrors: list[Transform]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [shifted(cell, step) for step in self.steps]

    def shade(self, cell: Cell) -> int:
        """1 or -1, so that neighbours differ as on a chessboard; 0 if the grid has no such way."""
        return 1 - 2 * (sum(cell) % 2)

    def facing(self, cell: Cell) -> int:
        """A slide takes a cell only to those that face the same way."""
        return 0

    def corner(self, cells: Collection[Cell]) -> Cell:
        """The offset that `normalise` takes away."""
        return tuple(map(min, zip(*cells, strict=True)))

    def normalise(self, cells: Collection[Cell]) -> Shape:
        corner = self.corner(cells)
        return tuple(sorted(tuple(map(sub, cell, corner)) for cell in cells))

    @lru_cache(maxsize=256)  # noqa: B019 (the four grids live for ever anyway)
    def orientations(self, shape: Shape, turns: Turns) -> list[Shape]:
        allowed = {
            "none": self.rotations[:1],
            "rotate": self.rotations,
            "flip": self.rotations + self.mirrors,
        }[turns]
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
                    part += (reached := unseen.intersection(self.neighbours(cell)))
                    unseen -= reached
                parts.append(tuple(sorted(part)))
        return parts


def shifted(cell: Cell, offset: Cell) -> Cell:
    return tuple(map(add, cell, offset))


def _compose(outer: Transform, inner: Transform) -> Transform:
    return lambda cell: outer(inner(cell))


class _FlatGrid(Grid):
    def __init__(self, order: int, turn: Transform, mirror: Transform) -> None:
        self.rotations = [lambda cell: cell]
        while len(self.rotations) < order:
            self.rotations.append(_compose(turn, self.rotations[-1]))
        self.mirrors = [_compose(rotation, mirror) for rotation in self.rotations]


def _transpose(cell: Cell) -> Cell:
    return cell[1], cell[0]


def _sixth_turn(cell: Cell) -> Cell:
    return cell[0] + cell[1], -cell[0]


class _SquareGrid(_FlatGrid):
    steps = ((-1, 0), (0, 1), (1, 0), (0, -1))

    def __init__(self) -> None:
        super().__init__(4, lambda cell: (cell[1], -cell[0]), _transpose)


class _HexGrid(_FlatGrid):
    steps = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))

    def __init__(self) -> None:
        super().__init__(6, _sixth_turn, _transpose)

    def shade(self, cell: Cell) -> int:
        return 0


class _TriangleGrid(_FlatGrid):
    """Even columns point down. Triangles turn as their centres do, on a hex grid 3 times finer."""

    def __init__(self) -> None:
        super().__init__(6, self._by_centre(_sixth_turn), self._by_centre(_transpose))

    @staticmethod
    def _by_centre(transform: Transform) -> Transform:
        def moved(cell: Cell) -> Cell:
            pair, up = divmod(cell[1], 2)
            down, across = transform((3 * cell[0] + 1 + up, 3 * pair + 1 + up))
            return down // 3, across // 3 * 2 + down % 3 - 1

        return moved

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        across = (row + 1, column - 1) if column % 2 else (row - 1, column + 1)
        return [(row, column - 1), (row, column + 1), across]

    def shade(self, cell: Cell) -> int:
        return 1 - 2 * (cell[1] % 2)

    def facing(self, cell: Cell) -> int:
        return cell[1] % 2

    def corner(self, cells: Collection[Cell]) -> Cell:
        row, column = super().corner(cells)
        return row, column - column % 2


class _CubeGrid(Grid):
    dimensions = 3
    steps = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))

    def __init__(self) -> None:
        self.rotations, self.mirrors = [], []
        for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
            is_cyclic = (axes[0] + 1) % 3 == axes[1]
            keeps_hand = is_cyclic == (signs.count(-1) % 2 == 0)
            (self.rotations if keeps_hand else self.mirrors).append(self._transform(axes, signs))

    @staticmethod
    def _transform(axes: Cell, signs: Cell) -> Transform:
        (x, y, z), (a, b, c) = axes, signs
        return lambda cell: (a * cell[x], b * cell[y], c * cell[z])


GRIDS: dict[GridName, Grid] = {
    "square": _SquareGrid(),
    "hex": _HexGrid(),
    "triangle": _TriangleGrid(),
    "cube": _CubeGrid(),
}
