"""Writes puzzle files."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import product

from ..families.base import Cell
from ..families.edges import Edges
from ..families.queens import Queens
from ..families.tiles import Tiles
from .json_form import move_to_json
from .puzzle_file import FORMAT, PuzzleFile


def puzzle_text(file: PuzzleFile) -> str:
    return "".join(f"{line}\n" for line in _lines(file))


def _lines(file: PuzzleFile) -> Iterator[str]:
    puzzle, given, moves = file.state
    yield from _keys(format=FORMAT, title=file.title, about=file.about)
    if isinstance(puzzle, Queens):
        yield from _queens(puzzle)
    elif isinstance(puzzle, Edges):
        yield from _edges(puzzle)
    elif isinstance(puzzle, Tiles):
        yield from _keys(kind="tiles", grid=puzzle.grid_name, turns=puzzle.turns)
        yield from _keys(gaps=puzzle.gaps, spares=puzzle.spares, board=_drawing(puzzle.board))
    if given or moves:
        yield "placed = ["
        for index, move in enumerate(given + moves):
            fields = _keys(**move_to_json(move), given=index < len(given))
            yield f"  {{ {', '.join(fields)} }},"
        yield "]"
    if isinstance(puzzle, Tiles):
        yield "\n[pieces]"
        for name, shape, copies in puzzle.pieces.values():
            key = name if re.fullmatch("[A-Za-z0-9]+", name) else _inline(name)
            drawing = _drawing(puzzle.grid.normalise(shape))
            table = f"{{ shape = {_inline(drawing)}, copies = {copies} }}"
            yield f"{key} = {table if copies > 1 else _value(drawing)}"


def _queens(puzzle: Queens) -> Iterator[str]:
    yield from _keys(kind="queens", size=puzzle.size)
    if puzzle.blocked:
        span = range(puzzle.size)
        rows = ("".join("#."[cell in puzzle.blocked] for cell in product([r], span)) for r in span)
        yield from _keys(board="\n".join(rows))
    gap = " " * any(len(name) > 1 or not name.isascii() for row in puzzle.regions for name in row)
    yield from _keys(regions="\n".join(map(gap.join, puzzle.regions)))


def _edges(puzzle: Edges) -> Iterator[str]:
    yield from _keys(kind="edges", rows=puzzle.rows, columns=puzzle.columns)
    yield from _keys(match=puzzle.match, turns=puzzle.turns, border=puzzle.border or "")
    yield "tiles = ["
    for labels in puzzle.tiles:
        is_plain = all(label.isalnum() for label in labels)
        yield f"  {_inline(' '.join(labels) if is_plain else labels)},"
    yield "]"


def _keys(**values: object) -> list[str]:
    """Empty text and false are every key's default, and are left out."""
    return [f"{key} = {_value(v)}" for key, v in values.items() if v != "" and v is not False]


def _inline(value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too, but for one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _value(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"[\w#. ]+(\n[\w#. ]*)+", value):
        return f'"""\n{value}\n"""'
    return _inline(value)


def _drawing(cells: Collection[Cell]) -> str:
    *layers, rows, columns = (max(axis) + 1 for axis in zip(*cells, strict=True))
    filled = set(cells)
    return "\n\n".join(
        "\n".join(
            "".join(".#"[(*layer, row, column) in filled] for column in range(columns))
            for row in range(rows)
        )
        for layer in product(*map(range, layers))
    )
