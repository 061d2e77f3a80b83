"""An edge puzzle in a booklet. Its tiles are as large as the board's cells, to be cut out."""

from collections.abc import Sequence
from itertools import pairwise

from ...grids.base import Point
from ...notation.pictures import Canvas, centre
from ...notation.printing import BLACK, DARK, WHITE, Part, Print, Printing
from .pictures import label_colours, square_of
from .rules import Edges, Labels

# The halves of an arrow, along a side from its middle, and in from it.
_HEAD = ((-0.56, 0), (0.56, 0), (0, 0.74))
_TAIL = ((-0.3, 0), (0.3, 0), (0.3, 0.7), (0, 0.54), (-0.3, 0.7))


def _board(puzzle: Edges, wanted: Print) -> list[Part]:
    canvas, moves = wanted.canvas(), [*wanted.given, *wanted.answer]
    for cell in puzzle.board:
        canvas.polygon(square_of(cell), WHITE)
    for move in moves:
        _draw_tile(canvas, puzzle, square_of(move.cell), move.tile, puzzle.facing(move))
    covered = {move.cell for move in moves}
    canvas.outline([(cell in covered and cell, square_of(cell)) for cell in puzzle.board])
    return [Part(canvas)]


def _tiles(puzzle: Edges, wanted: Print) -> list[Part]:
    used, square, parts = {move.tile for move in wanted.given}, square_of((0, 0)), []
    for number, labels in enumerate(puzzle.tiles, 1):
        if number not in used:
            canvas = wanted.canvas()
            _draw_tile(canvas, puzzle, square, number, labels)
            canvas.outline([(None, square)])
            parts.append(Part(canvas))
    return parts


def _draw_tile(
    canvas: Canvas, puzzle: Edges, corners: Sequence[Point], number: int, labels: Labels
) -> None:
    middle, colours = centre(corners), label_colours(puzzle)
    for label, ends in zip(labels, pairwise([*corners, corners[0]]), strict=True):
        if label == puzzle.border:
            canvas.polygon([*ends, middle], DARK)
            continue
        fill, is_half = canvas.tint(colours[label.lower()]), puzzle.mate(label) != label
        if fill != WHITE or not is_half:  # the wedges' lines would only crowd the arrows
            canvas.polygon([*ends, middle], fill)
        _draw_label(canvas, label, centre(ends), middle, is_half=is_half)
    canvas.disc(middle, 0.25, WHITE)
    canvas.text(middle, str(number), 0.3)


def _draw_label(canvas: Canvas, label: str, side: Point, middle: Point, *, is_half: bool) -> None:
    """A capital and a small letter can look alike, so they are an arrow's head and its tail."""
    (x, y), across, down = side, middle[0] - side[0], middle[1] - side[1]

    def at(along: float, inwards: float) -> Point:
        return x + inwards * across + along * down, y + inwards * down - along * across

    if not is_half:
        canvas.text(at(0, 0.38), label, min(0.52, 1.0 / len(label)))
        return
    is_head = label != label.lower()
    corners = [at(*point) for point in (_HEAD if is_head else _TAIL)]
    canvas.polygon(corners, BLACK if is_head else WHITE)
    canvas.outline([(None, corners)], width=0.03)
    canvas.text(at(0, 0.27), label.upper(), min(0.38, 0.7 / len(label)), WHITE if is_head else None)


def _rules(puzzle: Edges) -> tuple[str, str]:
    match = {
        "same": "Sides that touch must show the same sign.",
        "opposite": "Where two tiles touch, a black head must meet a white tail with its letter.",
    }
    border = " Dark sides go along the frame." * (puzzle.border is not None)
    turns = "Tiles may be turned." if puzzle.turns == "rotate" else "Tiles may not be turned."
    return "Edge matching", f"Fill the board with the tiles. {match[puzzle.match]}{border} {turns}"


PRINTING = Printing(
    _board, _rules, least_cell=5.5, largest_cell=18, pieces=_tiles, per_page=lambda puzzle: 2
)
