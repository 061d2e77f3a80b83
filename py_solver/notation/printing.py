"""What a family draws for a booklet. The booklet scales the parts, and lays them out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .pictures import Canvas

WHITE, LIGHT, GREY, DARK, BLACK = "#fff", "#e6e6e6", "#bbb", "#555", "#000"
_BORDER = 0.1  # of a cell
_STRIPE = '<path d="M0 2H4" stroke="#000" stroke-width=".7"/>'
_MESH = '<path d="M0 2H4M2 0V4" stroke="#000" stroke-width=".5"/>'
# What repeats in a square of 4 × 4, and by how many degrees it is turned.
_PATTERNS = (
    (_STRIPE, 45),
    ('<circle cx="2" cy="2" r=".6"/>', 0),
    (f'<path d="M0 0H4V4H0z" fill="{GREY}"/>', 0),
    (_STRIPE, 0),
    (_MESH, 45),
    ('<circle cx="2" cy="2" r="1.1" fill="none" stroke="#000" stroke-width=".4"/>', 45),
    (_STRIPE, 135),
    ('<path d="M0 0H2V4H4V2H0z" fill="#888"/>', 0),
    (_STRIPE, 90),
    ('<path d="M0 3L2 1L4 3" fill="none" stroke="#000" stroke-width=".5"/>', 0),
    (_MESH, 0),
    ('<path d="M0 0H4V4H0z" fill="#888"/><circle cx="2" cy="2" r=".9" fill="#fff"/>', 45),
    ('<circle cx="2" cy="2" r="1.2" fill="#555"/>', 45),
)
PATTERN_DEFINITIONS = "".join(
    f'<pattern id="pattern{at}" width="4" height="4" patternUnits="userSpaceOnUse" '
    f'patternTransform="rotate({degrees}) scale(.0625)">{shape}</pattern>'
    for at, (shape, degrees) in enumerate(_PATTERNS)
)


def pattern(index: int) -> str:
    """A fill, in a document that has the `PATTERN_DEFINITIONS`."""
    return f"url(#pattern{index % len(_PATTERNS)})"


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
