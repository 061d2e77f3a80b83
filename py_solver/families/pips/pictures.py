"""A position in characters, and in SVG. A number on the board is always a domino's."""

from collections.abc import Mapping, Sequence
from itertools import product

from ...core.puzzle import Cell
from ...grids import SQUARES
from ...grids.base import Point
from ...notation.pictures import PAPER, Canvas, Line, Span, centre, colour
from .dominoes import DominoMove, domino_name, numbers_of
from .region_rules import RegionRule
from .rules import NO_RULE, Pips, region_names

_WORDS = {
    "equal": "all equal",
    "different": "all different",
    "sum": "sum {}",
    "less": "sum under {}",
    "more": "sum over {}",
}
_LINE_LENGTH = 78
_INSET, _TAG = 0.12, 0.3  # of a domino in its cells; from the middle of a rule's tag to its tip
_LEAST_IN_A_ROW = 3  # dominoes, under the board


def draw_text(puzzle: Pips, moves: Sequence[DominoMove], crosses: Sequence[Cell]) -> list[Line]:
    """A cell shows its region's letter, and then its number. The lines go round the dominoes."""
    letters = _letters(puzzle)
    colours = {name: index for index, name in enumerate(puzzle.rules)}
    number_at = numbers_of(moves)
    name_width = max(map(len, letters.values()))
    number_width = len(str(max([0, *number_at.values()])))
    cells = {
        cell: Span(
            f" {letters[name]:{name_width}} {number_at.get(cell, '.'):>{number_width}} ",
            colours.get(name),
        )
        for cell, name in puzzle.region_at.items()
    }
    rules = [
        Span(f"{_title(name, letters[name])}: {_WORDS[test].format(target)}", colours[name])
        for name, (test, target) in puzzle.rule_of.items()
    ]
    left = [Span(domino_name(domino)) for domino in puzzle.dominoes_left(moves).elements()]
    lines = [*_outlined(puzzle, cells, moves), *_wrapped(rules, "   ")]
    return lines + _wrapped([Span("Dominoes left:"), *left] if left else [], " ")


def _letters(puzzle: Pips) -> dict[str, str]:
    """A name such as "3" would pass for a number, and an emoji is of no known width."""
    spare = (name for name in region_names() if name not in puzzle.rules)
    is_plain = {name: name.isascii() and name.isalpha() and len(name) < 3 for name in puzzle.rules}
    return {NO_RULE: NO_RULE} | {n: n if is_plain[n] else next(spare) for n in puzzle.rules}


def _title(name: str, letter: str) -> str:
    return name if name == letter else f"{letter} (region {name})"


def _outlined(puzzle: Pips, cells: Mapping[Cell, Span], moves: Sequence[DominoMove]) -> list[Line]:
    owner = {cell: move for move in moves for cell in move.cells if cell in cells}.get
    rows, columns = len(puzzle.regions), len(puzzle.regions[0])
    width, margin = len(cells[puzzle.board[0]].text), len(str(rows - 1))
    heading = "".join(f"{column:>{width}} " for column in range(columns))
    lines = [[Span(f"{'':{margin}} {heading}")]]
    for row in range(rows + 1):
        edge, inside = "", [Span(f"{row:>{margin}} ")]
        for column in range(columns + 1):
            around = product((row - 1, row), (column - 1, column))
            corner, above, before, here = map(owner, around)
            is_across = corner != before or above != here
            is_down = corner != above or before != here
            edge += " -|+"[is_across + 2 * is_down] + " -"[above != here] * width
            inside += Span(" |"[before != here]), cells.get((row, column), Span(" " * width))
        lines += [[Span(f"{'':{margin}} {edge.rstrip()}")], inside[:-1]]
    return lines[:-1]


def _wrapped(spans: Sequence[Span], gap: str) -> list[Line]:
    lines: list[Line] = []
    for span in spans:
        if lines and sum(len(s.text) for s in (*lines[-1], span)) + len(gap) <= _LINE_LENGTH:
            lines[-1] += Span(gap), span
        else:
            lines.append([span])
    return lines


def draw_svg(
    canvas: Canvas, puzzle: Pips, moves: Sequence[DominoMove], crosses: Sequence[Cell]
) -> None:
    colours = {name: colour(index) for index, name in enumerate(puzzle.rules)}
    for cell, name in puzzle.region_at.items():
        canvas.polygon(SQUARES.polygon(*cell), colours.get(name, PAPER))
    canvas.outline([(name, SQUARES.polygon(*cell)) for cell, name in puzzle.region_at.items()])
    for move in moves:
        if move.cells in puzzle.pairs:
            _draw_domino(canvas, [centre(SQUARES.polygon(*cell)) for cell in move.cells], move.pips)
    for name, cells in puzzle.cells_of.items():
        row, column = cells[-1]
        _draw_tag(canvas, (column + 1, row + 1), puzzle.rule_of[name], colours[name])
    in_a_row = max(_LEAST_IN_A_ROW, len(puzzle.regions[0]) // 2)
    for at, domino in enumerate(puzzle.dominoes_left(moves).elements()):
        x, y = at % in_a_row * 2 + 0.5, at // in_a_row + len(puzzle.regions) + 1
        _draw_domino(canvas, [(x, y), (x + 1, y)], domino)


def domino_corners(middles: Sequence[Point], reach: float) -> list[Point]:
    (left, top), (right, bottom) = middles
    xs, ys = (left - reach, right + reach), (top - reach, bottom + reach)
    return [(xs[x], ys[y]) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]


def _draw_domino(canvas: Canvas, middles: Sequence[Point], pips: Sequence[int]) -> None:
    _draw_shape(canvas, domino_corners(middles, 0.5 - _INSET), "#fff")
    for middle, number in zip(middles, pips, strict=True):
        canvas.text(middle, str(number), 0.5)


def _draw_tag(canvas: Canvas, at: Point, rule: RegionRule, fill: str) -> None:
    x, y = at
    _draw_shape(canvas, [(x, y - _TAG), (x + _TAG, y), (x, y + _TAG), (x - _TAG, y)], fill)
    text = str(rule).replace("!=", "≠")
    canvas.text(at, text, min(0.32, 0.48 / len(text)))


def _draw_shape(canvas: Canvas, corners: Sequence[Point], fill: str) -> None:
    canvas.polygon(corners, fill)
    canvas.outline([(None, corners)])
