"""A position in characters, and in SVG."""

from collections.abc import Sequence
from itertools import product

from ...core.puzzle import Cell
from ...grids import SQUARES
from ...notation.pictures import SYMBOLS, Canvas, Line, Span, centre, colour, with_ruler
from .rules import QueenMove, Queens

_SHADE, _GREY_SHADE, _BLOCKED = "#ddd2bd", "#e6e6e6", "#777"
_CROWN = "m-.27 .28-.08-.46.2.19.15-.32.15.32.2-.19-.08.46z"
_CROSS = "m-.14-.1 .04-.04 .24 .24-.04 .04zm.24-.04 .04 .04-.24 .24-.04-.04z"
_STAR = "m0-.34 .09 .24 .26 .02-.20 .16 .07 .25-.22-.14-.22 .14 .07-.25-.20-.16 .26-.02z"


def draw_text(puzzle: Queens, moves: Sequence[QueenMove], crosses: Sequence[Cell]) -> list[Line]:
    queens, crossed = {move.cell for move in moves}, set(crosses)
    names = dict.fromkeys(name for row in puzzle.regions for name in row)
    colours = {name: index for index, name in enumerate(names)}
    has_own_letters = all(name in SYMBOLS and len(name) == 1 for name in names)

    def square(row: int, column: int) -> Span:
        name = puzzle.regions[row][column] if names else ""
        if (row, column) in queens:
            mark = "★" if puzzle.stars > 1 else "♛" if names else "Q"
        elif (row, column) in puzzle.blocked:
            mark = "×"
        elif (row, column) in crossed:
            mark = "·" if names else "x"
        elif names:
            mark = name if has_own_letters else SYMBOLS[colours[name] % len(SYMBOLS)]
        else:
            mark = "."
        return Span(f"{mark} ", colours.get(name))

    span = range(puzzle.size)
    lines = with_ruler([[square(row, column) for column in span] for row in span], puzzle.size)
    if puzzle.stars > 1 and not moves:  # nothing else shows it
        lines.append([Span(f"{puzzle.stars} stars in each row, column and region", None)])
    return lines


def draw_svg(
    canvas: Canvas, puzzle: Queens, moves: Sequence[QueenMove], crosses: Sequence[Cell]
) -> None:
    colours: dict[str, str] = {}
    shapes = []
    for row, column in product(range(puzzle.size), repeat=2):
        region = puzzle.regions[row][column] if puzzle.regions else ""
        fill = canvas.tint(_SHADE, _GREY_SHADE) if (row + column) % 2 else canvas.paper
        if region:
            own = puzzle.colours.get(region) or colour(len(colours))
            fill = canvas.tint(colours.setdefault(region, own))
        square = SQUARES.polygon(row, column)
        canvas.polygon(square, _BLOCKED if (row, column) in puzzle.blocked else fill)
        shapes.append((region, square))
    canvas.outline(shapes)
    for cell in sorted(set(crosses) - {move.cell for move in moves}):
        canvas.symbol(centre(SQUARES.polygon(*cell)), _CROSS)
    for move in moves:
        canvas.symbol(centre(SQUARES.polygon(*move.cell)), _STAR if puzzle.stars > 1 else _CROWN)
