"""Lists the ways to lay shapes on a board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, compress, islice
from operator import gt, mul

from ...core.puzzle import Cell
from ...engine.building import Pattern, Places, add_slides
from ...engine.jobs import Deadline
from ...engine.model import Model
from ...grids.base import Grid, Shape

MOST_BOX_CELLS = 1 << 58  # so that the cells' numbers fit in the kernel's words


def extent(cells: Shape) -> Cell:
    return tuple(max(axis) - min(axis) for axis in zip(*cells, strict=True))


shape_extent = lru_cache(maxsize=256)(extent)  # the same pieces come back on board after board


def add_placements(
    model: Model,
    grid: Grid,
    board: Shape,
    first_cell: int,
    shapes: Mapping[int, Sequence[Shape]],
    deadline: Deadline,
) -> dict[int, list[Shape]]:
    """Add each piece's options in sorted order, and return those of its shapes that fit.

    `shapes` is by the piece's item. Cells are numbered as in a box with wide margins, so that a
    slide is one addition.
    """
    room = extent(board)
    strides = (*accumulate((2 * side + 1 for side in room[:0:-1]), mul, initial=1),)[::-1]
    places = Places(_offsets(board, strides), [*map(grid.facing, board)], first_cell)
    laid = {item: _patterns(grid, (*each,), room, strides) for item, each in shapes.items()}
    groups = {item: patterns for item, (patterns, _) in laid.items()}
    fits = iter(add_slides(model, places, groups, deadline))
    return {item: [*compress(each, islice(fits, len(each)))] for item, (_, each) in laid.items()}


@lru_cache(maxsize=128)
def _patterns(
    grid: Grid, shapes: tuple[Shape, ...], room: Cell, strides: Cell
) -> tuple[Sequence[Pattern], Sequence[Shape]]:
    small = (shape for shape in shapes if not any(map(gt, shape_extent(shape), room)))
    pairs = sorted((Pattern(_offsets(s, strides), grid.facing(s[0])), s) for s in small)
    return [pattern for pattern, _ in pairs], [shape for _, shape in pairs]


def _offsets(cells: Shape, strides: Cell) -> list[int]:
    numbers = [sum(map(mul, cell, strides)) for cell in cells]
    return [number - numbers[0] for number in numbers]
