"""Queens in a booklet."""

from ...notation.printing import Part, Print, Printing
from .pictures import draw_svg
from .rules import Queens

_NUMBERS = ("Two", "Three", "Four", "Five", "Six")
_APART = "in each row, column and region. No two may touch, not even at a corner."


def _board(puzzle: Queens, wanted: Print) -> list[Part]:
    canvas = wanted.canvas()
    draw_svg(canvas, puzzle, [*wanted.given, *wanted.answer], ())
    return [Part(canvas)]


def _rules(puzzle: Queens) -> tuple[str, str]:
    blocked = " Dark squares stay empty." * bool(puzzle.blocked)
    if puzzle.stars > 1:
        stars = f"{_NUMBERS[puzzle.stars - 2]} stars"
        return stars, f"Put {stars.lower()} {_APART}{blocked}"
    if puzzle.regions:
        return "Region queens", f"Put one queen {_APART}{blocked}"
    return "Queens", f"Put one queen in each row. No two may share a column or a diagonal.{blocked}"


PRINTING = Printing(_board, _rules, least_cell=2.8, largest_cell=20)
