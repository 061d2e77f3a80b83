"""Draws a position as SVG."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from html import escape
from itertools import pairwise, product

from ..families.base import Cell, State
from ..families.edges import Edges, TileMove
from ..families.queens import QueenMove, Queens
from ..families.tiles import PieceMove, Tiles
from .text_picture import printable

Point = tuple[float, float]
_INK, _PAPER, _SHADE, _BLOCKED = "#2b2a33", "#f6f1e7", "#ddd2bd", "#77737f"
_CROWN = "m-.27 .28-.08-.46.2.19.15-.32.15.32.2-.19-.08.46z"
_ROW_HEIGHT = math.sqrt(3) / 2
_CELL_PIXELS, _MOST_PIXELS = 40, 720


def svg_picture(state: State, title: str = "") -> str:
    canvas = _Canvas()
    if isinstance(state.puzzle, Queens):
        _queens(canvas, state.puzzle, state.placed)
    elif isinstance(state.puzzle, Tiles):
        _tiles(canvas, state.puzzle, state.placed)
    elif isinstance(state.puzzle, Edges):
        _edges(canvas, state.puzzle, state.placed)
    return canvas.document(title)


def _colour(index: int) -> str:
    return f"hsl({index * 137.5 % 360:.0f},62%,{(72, 82, 64)[index % 3]}%)"


def _pair(point: Point) -> str:
    return ",".join(f"{round(value, 3) + 0:g}" for value in point)


class _Canvas:
    """Lengths are in cells."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._points: list[Point] = []

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self._points += corners
        self._parts.append(f'<polygon points="{" ".join(map(_pair, corners))}" fill="{fill}"/>')

    def outline(self, shapes: Sequence[tuple[Hashable, Sequence[Point]]]) -> None:
        """Draw each side that is not shared by two polygons of one group."""
        sides: dict[tuple[Hashable, str], None] = {}
        for group, corners in shapes:
            for ends in pairwise(map(_pair, [*corners, corners[0]])):
                side = group, "M{}L{}".format(*sorted(ends))
                if sides.pop(side, "new"):
                    sides[side] = None
        path = "".join(line for _, line in sides)
        self._parts.append(f'<path d="{path}" stroke="{_INK}" stroke-width=".06" fill="none"/>')

    def crown(self, at: Point) -> None:
        self._parts.append(f'<path d="M{_pair(at)}{_CROWN}" fill="{_INK}"/>')

    def text(self, at: Point, text: str, size: float) -> None:
        self._parts.append(
            f'<text transform="translate({_pair(at)}) scale({size / 16})" y="5.5" fill="{_INK}" '
            f'stroke="none">{escape(printable(text))}</text>'
        )

    def document(self, title: str) -> str:
        xs, ys = zip(*self._points, strict=True)
        width, height = max(xs) - min(xs) + 0.2, max(ys) - min(ys) + 0.2
        scale = min(_CELL_PIXELS, _MOST_PIXELS / max(width, height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * scale:.0f}" '
            f'height="{height * scale:.0f}" viewBox="{_pair((min(xs) - 0.1, min(ys) - 0.1))} '
            f'{_pair((width, height))}" font-family="sans-serif" font-size="16" '
            f'text-anchor="middle" stroke="#0002" stroke-width=".015" stroke-linecap="round">'
            f"<title>{escape(printable(title or 'Puzzle'))}</title>{''.join(self._parts)}</svg>"
        )


def _square(row: float, column: float) -> list[Point]:
    return [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]


def _centre(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _queens(canvas: _Canvas, puzzle: Queens, moves: Sequence[QueenMove]) -> None:
    colours: dict[str, str] = {}
    shapes = []
    for row, column in product(range(puzzle.size), repeat=2):
        region = puzzle.regions[row][column] if puzzle.regions else ""
        fill = _SHADE if (row + column) % 2 else _PAPER
        if region:
            fill = colours.setdefault(region, _colour(len(colours)))
        canvas.polygon(_square(row, column), _BLOCKED if (row, column) in puzzle.blocked else fill)
        shapes.append((region, _square(row, column)))
    canvas.outline(shapes)
    for move in moves:
        canvas.crown(_centre(_square(*move.cell)))


def _tile_corners(puzzle: Tiles) -> Iterator[list[Point]]:
    layer_width = max(cell[-1] for cell in puzzle.board) + 1.5
    for *layer, row, column in puzzle.board:
        if puzzle.grid_name == "hex":
            steps = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
            yield [(column + (row + x) / 2, (3 * row + y) * _ROW_HEIGHT / 3) for x, y in steps]
        elif puzzle.grid_name == "triangle":
            up = column % 2
            ends = (0, up), (2, up), (1, 1 - up)
            yield [((column + row + x) * 0.75, (row + y) * 1.5 * _ROW_HEIGHT) for x, y in ends]
        else:
            yield _square(row, column + sum(layer) * layer_width)


def _tiles(canvas: _Canvas, puzzle: Tiles, moves: Sequence[PieceMove]) -> None:
    corners: Mapping[Cell, list[Point]] = dict(
        zip(puzzle.board, _tile_corners(puzzle), strict=True)
    )
    owners = {cell: index for index, move in enumerate(moves) for cell in move.cells}
    for cell, points in corners.items():
        canvas.polygon(points, _colour(owners[cell]) if cell in owners else _PAPER)
    canvas.outline([(owners.get(cell), points) for cell, points in corners.items()])
    for move in moves:
        if (middle := move.cells[len(move.cells) // 2]) in corners:
            canvas.text(_centre(corners[middle]), move.piece, 0.45)


def _edges(canvas: _Canvas, puzzle: Edges, moves: Sequence[TileMove]) -> None:
    labels = sorted({label.lower() for tile in puzzle.tiles for label in tile})
    colours = {label: _colour(index) for index, label in enumerate(labels)}
    squares = {cell: [(2 * x, 2 * y) for x, y in _square(*cell)] for cell in puzzle.board}
    for corners in squares.values():
        canvas.polygon(corners, _PAPER)
    for move in moves:
        corners = squares.get(move.cell, [])
        for label, ends in zip(puzzle.facing(move), pairwise(corners + corners[:1]), strict=False):
            wedge = [*ends, _centre(corners)]
            canvas.polygon(wedge, colours[label.lower()])
            canvas.text(_centre(wedge), label, 0.45)
    canvas.outline(list(squares.items()))
