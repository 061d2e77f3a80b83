"""The pieces that are still to place, in SVG."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...grids.base import Point, Shape, SolidGrid
from ...notation.pictures import PAPER, Canvas, box_around, colour
from .rules import PieceMove, Tiling
from .solid_picture import Block, Placing, draw_solid, seen, solid_corners

_SCALE = 0.5
_NARROWEST = 10  # a small board would otherwise get a long column of pieces
_GAP = 0.4
_CAPTION = 0.45  # its height. A character is at most as wide


class _Shown(NamedTuple):
    name: str
    shape: Shape
    caption: str
    corner: Point  # the top left of its drawing, at full size
    width: float
    height: float

    @property
    def room(self) -> float:
        return max(self.width, _CAPTION * len(self.caption))


def piece_fills(puzzle: Tiling) -> dict[str, str]:
    own = puzzle.toy.colours
    return {name: own.get(name) or colour(at) for at, name in enumerate(puzzle.pieces)}


def draw_pieces_left(canvas: Canvas, puzzle: Tiling, moves: Sequence[PieceMove]) -> None:
    """In rows on a tray, below whatever the canvas holds. A solved puzzle has none, nor spares."""
    used = Counter(move.piece for move in moves)
    counts = {name: piece.copies - used[name] for name, piece in puzzle.pieces.items()}
    shown = [_shown(puzzle, name, count) for name, count in counts.items() if count > 0]
    if not shown or (puzzle.is_complete(moves) and not puzzle.is_open_ended):
        return
    (left, _), (right, top) = canvas.box
    rows = _in_rows(shown, max(_NARROWEST, right - left))
    heights = [max(piece.height for piece in row) for row in rows]
    top += _GAP
    right = max(right, *(left + _GAP + sum(piece.room + _GAP for piece in row) for row in rows))
    bottom = top + _GAP + sum(height + _CAPTION + _GAP for height in heights)
    canvas.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], PAPER)
    fills, floor = piece_fills(puzzle), top - _CAPTION
    for row, height in zip(rows, heights, strict=True):
        floor += _CAPTION + _GAP + height
        start = left + _GAP
        for piece in row:
            middle, (x, y) = start + piece.room / 2, piece.corner
            origin = middle - piece.width / 2 - x * _SCALE, floor - piece.height - y * _SCALE
            draw_piece(canvas, puzzle, piece.shape, fills[piece.name], Placing(*origin, _SCALE))
            canvas.text((middle, floor + 0.7 * _CAPTION), piece.caption, _CAPTION)
            start += piece.room + _GAP


def clearest_shape(puzzle: Tiling, name: str) -> Shape:
    """A solid piece is turned so that it hides the least."""
    grid, shapes = puzzle.grid, puzzle.orientations[name]
    if isinstance(grid, SolidGrid):
        return min(shapes, key=lambda shape: _depth(grid, shape))
    return shapes[0]


def _shown(puzzle: Tiling, name: str, count: int) -> _Shown:
    grid, shape = puzzle.grid, clearest_shape(puzzle, name)
    if isinstance(grid, SolidGrid):
        corners = solid_corners(grid, shape)
    else:
        corners = [corner for cell in shape for corner in grid.polygon(*cell)]
    (left, top), (right, bottom) = box_around(corners)
    caption = name if count == 1 else f"{name} ×{count}"
    size = (right - left) * _SCALE, (bottom - top) * _SCALE
    return _Shown(name, shape, caption, (left, top), *size)


def _depth(grid: SolidGrid, shape: Shape) -> float:
    depths = [seen(grid, cell)[2] for cell in shape]
    return round(max(depths) - min(depths), 6)


def _in_rows(pieces: Sequence[_Shown], width: float) -> list[list[_Shown]]:
    rows: list[list[_Shown]] = []
    spare = 0.0
    for piece in pieces:
        if piece.room + _GAP > spare:
            rows.append([])
            spare = width - _GAP
        rows[-1].append(piece)
        spare -= piece.room + _GAP
    return rows


def draw_piece(canvas: Canvas, puzzle: Tiling, shape: Shape, fill: str, placing: Placing) -> None:
    if isinstance(grid := puzzle.grid, SolidGrid):
        draw_solid(canvas, grid, shape, dict.fromkeys(shape, Block(None, fill)), placing)
        return
    polygons = [[*map(placing.put, grid.polygon(*cell))] for cell in shape]
    for corners in polygons:
        canvas.polygon(corners, fill)
    canvas.outline([(None, corners) for corners in polygons])
