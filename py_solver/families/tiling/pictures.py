"""A position in characters, and in SVG."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from ...core.puzzle import Cell, Reason
from ...grids.base import SolidGrid
from ...notation.pictures import (
    PAPER,
    SYMBOLS,
    Canvas,
    Line,
    Span,
    centre,
    colour,
    ink_on,
    with_ruler,
)
from .pieces_picture import piece_fills
from .rules import PieceMove, Tiling
from .solid_picture import Block, draw_solid_above

_BLOCKED = "#cfc6b4"
_WIDEST_LAYOUT = 1_000  # a sparse board could otherwise be gigabytes of spaces


def draw_text(puzzle: Tiling, moves: Sequence[PieceMove], crosses: Sequence[Cell]) -> list[Line]:
    marks = {cell: Span(f"{puzzle.grid.text_mark(cell)} ") for cell in puzzle.board}
    taken = {name for name in puzzle.pieces if len(name) == 1 and name in SYMBOLS}
    spare_symbols = cycle([symbol for symbol in SYMBOLS if symbol not in taken] or SYMBOLS)
    legend: dict[str, list[str]] = {}
    for index, move in enumerate(moves):
        symbol = move.piece
        if symbol not in taken or puzzle.pieces[symbol].copies > 1:
            symbol = next(spare_symbols)
            legend.setdefault(move.piece, []).append(symbol)
        marks.update({cell: Span(f"{symbol} ", index) for cell in move.cells if cell in marks})
    keys = (f"{' '.join(dict.fromkeys(used))}: piece {name}" for name, used in legend.items())
    return _lay_out(marks, puzzle.grid.text_skew) + [[Span(key)] for key in keys]


def draw_reason(puzzle: Tiling, reason: Reason) -> list[str]:
    if reason.code == "weights":
        key, signs = "The numbers:", [*map(str, reason.weights)]
    elif reason.code == "parity":
        key, signs = "The marked cells:", ["#"] * len(reason.cells)
    elif reason.code == "partners":
        key = "Each # needs an o beside it:"
        signs = ["#"] * reason.numbers[0] + ["o"] * reason.numbers[1]
    else:
        return []
    width = max(map(len, signs), default=1)
    shown = dict.fromkeys(puzzle.board, ".") | dict(zip(reason.cells, signs, strict=True))
    marks = {cell: Span(f"{sign:>{width}} ") for cell, sign in shown.items()}
    lines = _lay_out(marks, puzzle.grid.text_skew * (width + 1) // 2, width + 1)
    return [key, *("".join(span.text for span in line).rstrip() for line in lines)]


def _lay_out(marks: Mapping[Cell, Span], skew: int, width: int = 2) -> list[Line]:
    """Layers stand side by side, and each row starts `skew` characters after the one above."""
    *layers, rows, columns = (max(axis) + 1 for axis in zip(*marks, strict=True))
    depth = layers[0] if layers else 1
    if depth * rows * (columns + skew * rows) > _WIDEST_LAYOUT**2:
        return [[Span("(the board is too spread out to draw)")]]
    drawn = []
    for row in range(rows):
        line = [Span(" " * skew * row)]
        for layer in range(depth):
            prefix = (layer, row) if layers else (row,)
            line += [marks.get((*prefix, column), Span(" " * width)) for column in range(columns)]
            line.append(Span("   "))
        drawn.append(line)
    room = width * columns + 3
    titles = (f"layer {layer}"[1 - room :].ljust(room) for layer in range(depth))
    numbers = (f"{column % 10} ".rjust(width) for column in range(columns))
    return with_ruler(drawn, columns, "".join(titles if layers else numbers))


def draw_svg(
    canvas: Canvas, puzzle: Tiling, moves: Sequence[PieceMove], crosses: Sequence[Cell]
) -> None:
    toy = puzzle.toy
    layer_width = max(cell[-1] for cell in puzzle.board) + 1.5
    corners = {}
    for cell in (*puzzle.board, *toy.blockers):
        left = sum(cell[:-2]) * layer_width  # layers stand side by side
        corners[cell] = [(left + x, y) for x, y in puzzle.grid.polygon(*cell[-2:])]
    owners = {cell: index for index, move in enumerate(moves) for cell in move.cells}
    owners |= dict.fromkeys(toy.blockers, -1)
    by_piece = piece_fills(puzzle)
    is_alike = len(puzzle.pieces) == 1 and not toy.colours  # then each copy gets its own colour
    fills = {at: colour(at) if is_alike else by_piece[move.piece] for at, move in enumerate(moves)}
    fills[-1] = _BLOCKED
    for cell, points in corners.items():
        canvas.polygon(points, fills[owners[cell]] if cell in owners else PAPER)
    canvas.outline([(owners.get(cell), points) for cell, points in corners.items()])
    for cell, text in toy.labels.items():
        if owners.get(cell, -1) < 0:
            canvas.text(centre(corners[cell]), text, min(0.35, 1.4 / len(text)))
    for move in moves:
        if (middle := move.cells[len(move.cells) // 2]) in corners:
            own = toy.colours.get(move.piece)  # our own fills are all light
            canvas.text(centre(corners[middle]), move.piece, 0.45, own and ink_on(own))
    if isinstance(puzzle.grid, SolidGrid):  # the layers stay, since they show what a solid hides
        blocks = {cell: Block(at, fills[at]) for cell, at in owners.items() if cell in corners}
        draw_solid_above(canvas, puzzle.grid, puzzle.board, blocks)
