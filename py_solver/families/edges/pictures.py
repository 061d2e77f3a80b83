"""A position in characters, and in SVG."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.puzzle import Cell
from ...grids import SQUARES
from ...grids.base import Point
from ...notation.pictures import PAPER, Canvas, Line, Span, centre, colour
from .rules import Edges, TileMove


def draw_text(puzzle: Edges, moves: Sequence[TileMove], crosses: Sequence[Cell]) -> list[Line]:
    labels = sorted({label.lower() for tile in puzzle.tiles for label in tile})
    colours = {label: index for index, label in enumerate(labels)}
    side = min(12, max(len(label) for label in labels))
    middle = max(side, len(str(len(puzzle.tiles))) + 2)
    at = {move.cell: move for move in moves}

    def label(text: str, width: int) -> Span:
        return Span(f"{text[:side]:^{width}}", colours.get(text.lower()))

    def block(move: TileMove | None) -> list[Line]:
        north, east, south, west = puzzle.facing(move) if move else ("",) * 4
        centre = Span(f"{f'({move.tile})' if move else '.':^{middle}}")
        margin = Span(" " * side)
        return [
            [margin, label(north, middle), margin],
            [label(west, side), centre, label(east, side)],
            [margin, label(south, middle), margin],
        ]

    rule = [Span("+" + ("-" * (2 * side + middle) + "+") * puzzle.columns)]
    lines = [rule]
    for row in range(puzzle.rows):
        blocks = [block(at.get((row, column))) for column in range(puzzle.columns)]
        for strips in zip(*blocks, strict=True):
            lines.append([Span("|"), *(span for strip in strips for span in (*strip, Span("|")))])
        lines.append(rule)
    used = {move.tile for move in moves}
    return lines + [
        [Span(f"tile {number}: {' '.join(labels)}")]
        for number, labels in enumerate(puzzle.tiles, 1)
        if number not in used
    ]


def label_colours(puzzle: Edges) -> dict[str, str]:
    """By the label in small letters."""
    labels = sorted({label.lower() for tile in puzzle.tiles for label in tile})
    return {label: colour(index) for index, label in enumerate(labels)}


def square_of(cell: Cell) -> list[Point]:
    return [(2 * x, 2 * y) for x, y in SQUARES.polygon(*cell)]


def draw_svg(
    canvas: Canvas, puzzle: Edges, moves: Sequence[TileMove], crosses: Sequence[Cell]
) -> None:
    colours = label_colours(puzzle)
    squares = {cell: square_of(cell) for cell in puzzle.board}
    for corners in squares.values():
        canvas.polygon(corners, PAPER)
    for move in moves:
        corners = squares.get(move.cell, [])
        for label, ends in zip(puzzle.facing(move), pairwise(corners + corners[:1]), strict=False):
            wedge = [*ends, centre(corners)]
            canvas.polygon(wedge, colours[label.lower()])
            canvas.text(centre(wedge), label, 0.45)
    canvas.outline(list(squares.items()))
