"""Draws a position in characters. Rows and columns are numbered as in puzzle files."""

import string
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from ..families.base import Cell, State
from ..families.edges import Edges, TileMove
from ..families.queens import QueenMove, Queens
from ..families.tiles import PieceMove, Tiles

_SYMBOLS = string.ascii_uppercase + string.ascii_lowercase + string.digits
_WIDEST_LAYOUT = 1_000  # a sparse board could otherwise be gigabytes of spaces


class Span(NamedTuple):
    text: str
    colour: int | None = None  # spans of one piece, region or label share a number


Line = list[Span]


def printable(text: str) -> str:
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def plain_picture(state: State) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in picture(state))


def picture(state: State) -> list[Line]:
    if isinstance(state.puzzle, Queens):
        return _queens(state.puzzle, state.placed)
    if isinstance(state.puzzle, Tiles):
        return _tiles(state.puzzle, state.placed)
    assert isinstance(state.puzzle, Edges)
    return _edges(state.puzzle, state.placed)


def _numbered(rows: Sequence[Line]) -> list[Line]:
    width = len(str(len(rows) - 1))
    return [[Span(f"{number:>{width}} "), *row] for number, row in enumerate(rows)]


def _with_ruler(rows: Sequence[Line], columns: int, step: int = 2) -> list[Line]:
    numbered = _numbered(rows)
    digits = "".join(f"{column % 10:^{step}}" for column in range(columns))
    return [[Span(" " * len(numbered[0][0].text) + digits)], *numbered]


def _queens(puzzle: Queens, moves: Sequence[QueenMove]) -> list[Line]:
    queens = {move.cell for move in moves}
    names = dict.fromkeys(name for row in puzzle.regions for name in row)
    colours = {name: index for index, name in enumerate(names)}
    has_own_letters = all(name in _SYMBOLS and len(name) == 1 for name in names)

    def square(row: int, column: int) -> Span:
        name = puzzle.regions[row][column] if names else ""
        if (row, column) in queens:
            mark = "♛" if names else "Q"
        elif (row, column) in puzzle.blocked:
            mark = "×"
        elif names:
            mark = name if has_own_letters else _SYMBOLS[colours[name] % len(_SYMBOLS)]
        else:
            mark = "."
        return Span(f"{mark} ", colours.get(name))

    span = range(puzzle.size)
    return _with_ruler([[square(row, column) for column in span] for row in span], puzzle.size)


def _tiles(puzzle: Tiles, moves: Sequence[PieceMove]) -> list[Line]:
    is_triangle = puzzle.grid_name == "triangle"
    marks = {cell: Span("▽△"[cell[1] % 2] + " " if is_triangle else ". ") for cell in puzzle.board}
    taken = {name for name in puzzle.pieces if len(name) == 1 and name in _SYMBOLS}
    spare_symbols = cycle([symbol for symbol in _SYMBOLS if symbol not in taken] or _SYMBOLS)
    legend: dict[str, list[str]] = {}
    for index, move in enumerate(moves):
        symbol = move.piece
        if symbol not in taken or puzzle.pieces[symbol].copies > 1:
            symbol = next(spare_symbols)
            legend.setdefault(move.piece, []).append(symbol)
        marks.update({cell: Span(f"{symbol} ", index) for cell in move.cells if cell in marks})
    lines = _lay_out(marks, {"hex": 1, "triangle": 2}.get(puzzle.grid_name, 0))
    for name, symbols in legend.items():
        lines.append([Span(f"{' '.join(dict.fromkeys(symbols))}: piece {name}")])
    return lines


def _lay_out(marks: Mapping[Cell, Span], skew: int) -> list[Line]:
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
            line += [marks.get((*prefix, column), Span("  ")) for column in range(columns)]
            line.append(Span("   "))
        drawn.append(line)
    if not layers:
        return _with_ruler(drawn, columns)
    numbered = _numbered(drawn)
    titles = "".join(
        f"{f'layer {layer}'[-2 * columns - 2 :]:<{2 * columns + 3}}" for layer in range(depth)
    )
    return [[Span(" " * len(numbered[0][0].text) + titles)], *numbered]


def _edges(puzzle: Edges, moves: Sequence[TileMove]) -> list[Line]:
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
