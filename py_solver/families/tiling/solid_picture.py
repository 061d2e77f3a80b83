"""Cubes or balls in SVG, seen from above, the front and the right. The farthest are drawn first."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from itertools import pairwise
from math import cos, sin
from typing import NamedTuple

from ...core.puzzle import Cell
from ...grids.base import Point, SolidGrid, shifted
from ...notation.pictures import PAPER, Canvas, box_around

_TURN, _TILT = 0.55, 0.5  # in radians
_WHOLE_SCALE, _GAP = 1.5, 0.5
_GLASS, _GLEAM = "#a0988030", "#ffffff70"
_EMPTY_BALL, _GLEAM_SIZE = 0.25, 0.25  # of a ball's width
# A cube's three faces in view: the way that each looks, the ways to its sides, and its shadow.
_FACES = (
    ((1, 0, 0), ((0, 1, 0), (0, 0, 1), (0, -1, 0), (0, 0, -1)), None),
    ((0, 1, 0), ((1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1)), "#00000018"),
    ((0, 0, 1), ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)), "#00000038"),
)


class Block(NamedTuple):
    group: Hashable  # the blocks of one piece share it
    fill: str


class Placing(NamedTuple):
    """Where a drawing lies on the canvas, and how large it is."""

    left: float = 0
    top: float = 0
    scale: float = 1

    def put(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale


def seen(grid: SolidGrid, cell: Cell) -> tuple[float, float, float]:
    """A cell's centre: across the picture, down it, and towards the viewer."""
    (x, y), height = grid.from_above(cell), cell[0] * grid.layer_height
    across, ahead = x * cos(_TURN) - y * sin(_TURN), x * sin(_TURN) + y * cos(_TURN)
    down = ahead * sin(_TILT) - height * cos(_TILT)
    return across, down, ahead * cos(_TILT) + height * sin(_TILT)


def solid_corners(grid: SolidGrid, cells: Collection[Cell]) -> list[Point]:
    """Points whose bounding box is that of the drawing."""
    if grid.is_round:
        return [point for cell in cells for point in _disc(grid, seen(grid, cell)[:2], 1)]
    faces = (_face(grid, cell, way, sides) for cell in cells for way, sides, _ in _FACES)
    return [point for face in faces for point in face]


def draw_solid_above(
    canvas: Canvas, grid: SolidGrid, cells: Collection[Cell], blocks: Mapping[Cell, Block]
) -> None:
    """In the middle, above whatever the canvas holds."""
    (left, top), (right, _) = canvas.box
    (first, _), (last, lowest) = box_around(solid_corners(grid, cells))
    origin = (left + right - (first + last) * _WHOLE_SCALE) / 2, top - _GAP - lowest * _WHOLE_SCALE
    draw_solid(canvas, grid, cells, blocks, Placing(*origin, _WHOLE_SCALE))


def draw_solid(
    canvas: Canvas,
    grid: SolidGrid,
    cells: Collection[Cell],
    blocks: Mapping[Cell, Block],
    placing: Placing,
) -> None:
    """The cells that have no block can be seen through, unless that is all of them."""
    blocks = blocks or dict.fromkeys(cells, Block(None, PAPER))
    whole = set(cells)
    for cell in sorted(cells, key=lambda cell: seen(grid, cell)[2]):
        if grid.is_round:
            _draw_ball(canvas, grid, cell, blocks.get(cell), placing)
        elif cell in blocks:
            _draw_cube(canvas, grid, cell, blocks, placing)
        else:
            for way, sides, _ in _FACES:
                if shifted(cell, way) not in whole:
                    canvas.polygon([*map(placing.put, _face(grid, cell, way, sides))], _GLASS)


def _draw_ball(
    canvas: Canvas, grid: SolidGrid, cell: Cell, block: Block | None, placing: Placing
) -> None:
    x, y, _ = seen(grid, cell)
    rim = [*map(placing.put, _disc(grid, (x, y), 1 if block else _EMPTY_BALL))]
    canvas.polygon(rim, block.fill if block else PAPER)
    if block:
        gleam = _disc(grid, (x - 0.15, y - 0.18), _GLEAM_SIZE)
        canvas.polygon([*map(placing.put, gleam)], _GLEAM)
    canvas.outline([(None, rim)])


def _disc(grid: SolidGrid, at: Point, width: float) -> Iterator[Point]:
    return ((at[0] + (x - 0.5) * width, at[1] + (y - 0.5) * width) for x, y in grid.polygon(0, 0))


def _draw_cube(
    canvas: Canvas, grid: SolidGrid, cell: Cell, blocks: Mapping[Cell, Block], placing: Placing
) -> None:
    edges: list[tuple[Point, Point]] = []
    for way, sides, shadow in _FACES:
        if shifted(cell, way) in blocks:
            continue
        corners = [*map(placing.put, _face(grid, cell, way, sides))]
        canvas.polygon(corners, blocks[cell].fill)
        if shadow:
            canvas.polygon(corners, shadow)
        for side, ends in zip(sides, pairwise([corners[-1], *corners]), strict=True):
            beside = shifted(cell, side)
            goes_on = blocks.get(beside) == blocks[cell] and shifted(beside, way) not in blocks
            if not goes_on:
                edges.append(ends)
    if edges:
        canvas.lines(edges)


def _face(grid: SolidGrid, cell: Cell, way: Cell, sides: tuple[Cell, ...]) -> list[Point]:
    """Each corner lies between one of the sides and the next, halfway to the cell beyond it."""
    x, y, _ = seen(grid, cell)
    ahead = shifted(cell, way)
    beyond = (seen(grid, shifted(ahead, shifted(*two))) for two in pairwise([*sides, sides[0]]))
    return [((x + across) / 2, (y + down) / 2) for across, down, _ in beyond]
