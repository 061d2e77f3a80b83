"""Reads puzzle files. `docs/puzzle-files.md` describes the format."""

import re
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple, get_args

from ..families.base import Cell, Puzzle, PuzzleError, State, as_cell
from ..families.edges import Edges, TileMove
from ..families.grids import GRIDS
from ..families.queens import QueenMove, Queens
from ..families.tiles import Piece, PieceMove, Tiles
from ..messages import GridName, Turns
from .drawings import parse_cells, parse_labels, parse_regions, rows_of
from .table import Table, quoted

FORMAT = 1
MOST_BYTES = 1 << 20
_COMMON_KEYS = ("kind", "format", "title", "about", "placed")
# tomllib's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){100}""")


class PuzzleFile(NamedTuple):
    state: State
    title: str = ""
    about: str = ""


def decoded(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise PuzzleError("the file is past the limit of 1 MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError("the file is not UTF-8 text: save it as UTF-8") from None


def parse_file(data: bytes) -> PuzzleFile:
    return parse_text(decoded(data))


def parse_text(text: str) -> PuzzleFile:
    import tomllib  # slow to import, and the page seldom needs it

    if _ENDLESS_KEY.search(text):
        raise PuzzleError("the file has a key with far too many dots")
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Quoting the line shows what can't be seen in an editor, such as a no-break space.
        at = re.search(r"at line (\d+)", str(error))
        line = ": " + quoted(text.split("\n")[int(at[1]) - 1]) if at else ""
        raise PuzzleError(f"the file is not valid TOML: {error}{line}") from None
    return parse_values(values)


def parse_values(values: dict[str, Any]) -> PuzzleFile:
    table = Table(values)
    if (version := table.get("format", int, FORMAT)) != FORMAT:
        raise PuzzleError(f"the file has format {version}, and this version reads format {FORMAT}")
    if "kind" not in table:
        table.allow(*_COMMON_KEYS, *(key for family in _FAMILIES.values() for key in family.keys))
    family = _FAMILIES[table.choice("kind", list(_FAMILIES))]
    table.allow(*_COMMON_KEYS, *family.keys)
    puzzle = family.read_puzzle(table)
    given: list[Any] = []
    moves: list[Any] = []
    for number, entry in enumerate(table.get("placed", list, []), 1):
        try:
            fields = Table(entry)
            move = family.read_move(fields)
            puzzle.validate(move)
            (given if fields.get("given", bool, False) else moves).append(move)
        except PuzzleError as error:
            raise PuzzleError(f"placed move {number}: {error}") from None
    state = State(puzzle, tuple(given), tuple(moves))
    return PuzzleFile(state, table.get("title", str, ""), table.get("about", str, ""))


def _read_queens(table: Table) -> Queens:
    sizes = {"size": table.positive("size")} if "size" in table else {}
    regions = parse_regions(table.get("regions", str)) if "regions" in table else []
    if regions:
        sizes["regions"] = len(regions)
    if "board" in table:
        rows = rows_of(table.get("board", str))
        sizes["board"] = len(rows)
        if (width := max(map(len, rows), default=1)) > len(rows):
            raise PuzzleError(f"board must be square: it has {len(rows)} rows and {width} columns")
    if not sizes:
        raise PuzzleError("queens need a size, a board or regions")
    if len(set(sizes.values())) > 1:
        found = ", ".join(f"{key} gives {size}" for key, size in sizes.items())
        raise PuzzleError(f"the sizes differ: {found}")
    puzzle = Queens(max(sizes.values()), regions=regions)
    if "board" not in table:
        return puzzle
    squares = set(parse_cells(table.get("board", str), "board"))
    return Queens(puzzle.size, set(product(range(puzzle.size), repeat=2)) - squares, regions)


def _read_tiles(table: Table) -> Tiles:
    grid: GridName = table.choice("grid", get_args(GridName), "square")
    turns: Turns = table.choice("turns", get_args(Turns), "rotate" if grid == "cube" else "flip")

    def shape_of(drawing: str, what: str) -> list[Cell]:
        if not (cells := parse_cells(drawing, what, layered=grid == "cube")):
            raise PuzzleError(f"{what} has no cells: draw each one as '#'")
        return cells

    pieces = []
    for name, value in table.get("pieces", dict).items():
        what = f"piece {quoted(name)}"
        if not isinstance(value, str | dict):
            hint = "; keys such as 'placed' and 'gaps' go above [pieces]"
            raise PuzzleError(f"{what} must be a drawing, or {{ shape = …, copies = … }}{hint}")
        fields = Table({"shape": value} if isinstance(value, str) else value, what)
        fields.allow("shape", "copies")
        shape = shape_of(fields.get("shape", str), what)
        pieces.append(Piece(name, GRIDS[grid].normalise(shape), fields.positive("copies", 1)))
    board = shape_of(table.get("board", str), "board")
    gaps, spares = table.get("gaps", bool, False), table.get("spares", bool, False)
    return Tiles(board, pieces, grid=grid, turns=turns, gaps=gaps, spares=spares)


def _read_edges(table: Table) -> Edges:
    tiles = []
    for number, tile in enumerate(table.get("tiles", list), 1):
        labels = parse_labels(tile) if isinstance(tile, str) else tile
        if (
            not isinstance(labels, list | tuple)
            or len(labels) != 4
            or {*map(type, labels)} - {str, int}
        ):
            raise PuzzleError(
                f"tile {number} needs 4 labels (north, east, south, west), not {quoted(tile)}"
            )
        tiles.append([str(label) for label in labels])
    border = table.get("border", str).strip() if "border" in table else None
    return Edges(
        table.positive("rows"),
        table.positive("columns"),
        tiles,
        match=table.choice("match", ("same", "opposite"), "same"),
        turns=table.choice("turns", ("rotate", "none"), "rotate"),
        border=border,
    )


def _read_queen_move(fields: Table) -> QueenMove:
    fields.allow("cell", "given")
    return QueenMove(as_cell(fields.get("cell", list)))


def _read_piece_move(fields: Table) -> PieceMove:
    fields.allow("piece", "cells", "given")
    return PieceMove(fields.get("piece", str), tuple(map(as_cell, fields.get("cells", list))))


def _read_tile_move(fields: Table) -> TileMove:
    fields.allow("cell", "tile", "turn", "given")
    cell = as_cell(fields.get("cell", list))
    return TileMove(cell, fields.get("tile", int), fields.get("turn", int, 0))


class _Family(NamedTuple):
    keys: tuple[str, ...]
    read_puzzle: Callable[[Table], Puzzle[Any]]
    read_move: Callable[[Table], object]


_FAMILIES = {
    "queens": _Family(("size", "board", "regions"), _read_queens, _read_queen_move),
    "tiles": _Family(
        ("grid", "turns", "gaps", "spares", "board", "pieces"), _read_tiles, _read_piece_move
    ),
    "edges": _Family(
        ("rows", "columns", "match", "turns", "border", "tiles"), _read_edges, _read_tile_move
    ),
}
