"""Number dominoes in a booklet. A rule stands within its region, so it needs no colour."""

from collections.abc import Sequence

from ...grids import SQUARES
from ...grids.base import Point
from ...notation.pictures import Canvas, centre, colour
from ...notation.printing import BLACK, LIGHT, WHITE, Part, Print, Printing
from .pictures import domino_corners
from .rules import Pips

# Where the pips of each number are, in a square of nine places.
_PIPS = ("", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678")
_RULES = (
    "Cover the shaded cells with the dominoes shown. A sign in the corner of a region is about "
    "the numbers in it. A number is their sum; with < or >, the sum is less or more than that. "
    "With = they are all the same, and with ≠ all different."
)


def _board(puzzle: Pips, wanted: Print) -> list[Part]:
    canvas = wanted.canvas()
    fills = {name: canvas.tint(colour(at), LIGHT) for at, name in enumerate(puzzle.rules)}
    for cell, name in puzzle.region_at.items():
        canvas.polygon(SQUARES.polygon(*cell), fills.get(name, LIGHT))  # a hole stays white
    regions = [(name, SQUARES.polygon(*cell)) for cell, name in puzzle.region_at.items()]
    canvas.outline(regions, width=0.025 if wanted.answer else 0.07)
    for move in [*wanted.given, *wanted.answer]:
        middles = [centre(SQUARES.polygon(*cell)) for cell in move.cells]
        _draw_domino(canvas, middles, 0.39)
        for middle, number in zip(middles, move.pips, strict=True):
            canvas.text(middle, str(number), 0.58 if wanted.answer else 0.45)
    covered = {cell for move in wanted.given for cell in move.cells}
    for name, cells in () if wanted.answer else puzzle.cells_of.items():
        row, column = min(cells, key=covered.__contains__)
        text = puzzle.rules[name].replace("!=", "≠")
        canvas.text((column + 0.12 + 0.095 * len(text), row + 0.24), text, 0.32)
    return [Part(canvas)]


def _dominoes(puzzle: Pips, wanted: Print) -> list[Part]:
    parts = []
    for domino in sorted(puzzle.dominoes_left(wanted.given).elements()):
        canvas = wanted.canvas()
        _draw_domino(canvas, [(0, 0), (1, 0)], 0.5)
        canvas.polygon([(0.485, -0.38), (0.515, -0.38), (0.515, 0.38), (0.485, 0.38)], BLACK)
        for x, number in enumerate(domino):
            if puzzle.highest >= len(_PIPS):
                canvas.text((x, 0), str(number), 0.6)
                continue
            for place in _PIPS[number]:
                row, column = divmod(int(place), 3)
                canvas.disc((x + (column - 1) * 0.26, (row - 1) * 0.26), 0.09, BLACK)
        parts.append(Part(canvas))
    return parts


def _draw_domino(canvas: Canvas, middles: Sequence[Point], reach: float) -> None:
    corners = domino_corners(middles, reach)
    canvas.polygon(corners, WHITE)
    canvas.outline([(None, corners)], width=0.05)


PRINTING = Printing(
    _board,
    lambda puzzle: ("Number dominoes", _RULES),
    least_cell=4.5,
    largest_cell=17,
    pieces=_dominoes,
    piece_scale=0.55,
)
