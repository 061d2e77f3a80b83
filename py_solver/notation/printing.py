"""What a family draws for a booklet. The booklet scales the parts, and lays them out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .pictures import Canvas

WHITE, LIGHT, DARK, BLACK = "#fff", "#e6e6e6", "#555", "#000"
_BORDER = 0.1  # of a cell


class Print(NamedTuple):
    """One picture to draw: a puzzle as it starts, or its answer."""

    given: Sequence[Any]
    answer: Sequence[Any] = ()  # the moves that finish it
    in_colour: bool = False
    letters: Mapping[str, str] = {}  # a toy's own, by the piece's name
    layer_words: str = "Layer {}"

    def canvas(self) -> Canvas:
        return Canvas(BLACK, WHITE, _BORDER, self.in_colour)


class Part(NamedTuple):
    canvas: Canvas
    caption: str = ""


class Printing(NamedTuple):
    """Each takes one of the family's puzzles. Lengths are in millimetres."""

    board: Callable[[Any, Print], list[Part]]  # one part, or one for each layer
    rules: Callable[[Any], tuple[str, str]]  # the kind's name and its rules, in English
    least_cell: float  # at which an answer can still be read
    largest_cell: float
    pieces: Callable[[Any, Print], list[Part]] = lambda *_: []  # what is still to be placed
    piece_scale: float = 1.0  # their cells, as a share of the board's
    per_page: Callable[[Any], int] = lambda puzzle: 4  # unless the setter chooses
