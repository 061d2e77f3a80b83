"""A position in characters, and in SVG."""

from collections.abc import Sequence

from ...core.puzzle import Cell
from ...grids import SQUARES
from ...notation.pictures import PAPER, Canvas, Line, Span, centre, colour, with_ruler
from .dominoes import DominoMove, numbers_of
from .rules import Pips


def draw_text(puzzle: Pips, moves: Sequence[DominoMove], crosses: Sequence[Cell]) -> list[Line]:
    number_at = numbers_of(moves)
    rows = [
        [Span(f"{number_at.get((row, column), name)} ") for column, name in enumerate(names)]
        for row, names in enumerate(puzzle.regions)
    ]
    return with_ruler(rows, len(puzzle.regions[0]))


def draw_svg(
    canvas: Canvas, puzzle: Pips, moves: Sequence[DominoMove], crosses: Sequence[Cell]
) -> None:
    colours = {name: colour(index) for index, name in enumerate(puzzle.rules)}
    for cell, name in puzzle.region_at.items():
        canvas.polygon(SQUARES.polygon(*cell), colours.get(name, PAPER))
    canvas.outline([(name, SQUARES.polygon(*cell)) for cell, name in puzzle.region_at.items()])
    for cell, number in numbers_of(moves).items():
        canvas.text(centre(SQUARES.polygon(*cell)), str(number), 0.6)
