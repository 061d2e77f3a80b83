"""Where positions come from: the catalogue, files, text, or arguments."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import UnionType
from typing import Literal

from . import catalog
from .families.base import PuzzleError
from .formats.puzzle_file import MOST_BYTES, PuzzleFile, parse_file, parse_values
from .formats.table import nearest, quoted
from .messages import GridName, Turns
from .position import Position


def read(source: str | os.PathLike[str]) -> PuzzleFile:
    """A file wins over a catalogue id of the same name."""
    _expect(source, str | os.PathLike, "source", "a path or a catalogue id")
    try:
        with Path(source).open("rb") as file:
            return parse_file(file.read(MOST_BYTES + 1))
    except OSError as error:
        if isinstance(source, str) and (found := catalog.find(source.lower())):
            return found
        message = f"can't read {quoted(os.fspath(source))}: {error.strerror}"
        if isinstance(source, str) and source.replace("-", "").isalnum():
            message += f"; the nearest catalogue id is '{nearest(source, catalog.IDS)}'"
        raise PuzzleError(message) from None


def load(source: str | os.PathLike[str]) -> Position:
    """Open a puzzle file, or a catalogue id such as "pentominoes-6x10" or "queens-12"."""
    return _position(read(source))


def loads(text: str) -> Position:
    """Read the text of a puzzle file."""
    _expect(text, str, "text", "a string")
    return _position(parse_file(text.encode(errors="surrogatepass")))


def queens(
    size: int | None = None, *, board: str | None = None, regions: str | None = None
) -> Position:
    """Build a queens puzzle. The arguments are the keys of its puzzle file."""
    return _build(kind="queens", size=size, board=board, regions=regions)


def tiles(
    board: str,
    pieces: Mapping[str, str],
    *,
    copies: Mapping[str, int] | None = None,
    grid: GridName = "square",
    turns: Turns | None = None,
    gaps: bool = False,
    spares: bool = False,
) -> Position:
    """Build a tiling puzzle from drawings. `pieces` and `copies` are by the piece's name."""
    _expect(pieces, Mapping, "pieces", "a dictionary of drawings by name")
    _expect(copies, Mapping | None, "copies", "a dictionary of numbers by name")
    for name in pieces:
        _expect(name, str, "a piece's name", "a string")
    tables: dict[str, dict[str, object]] = {name: {"shape": s} for name, s in pieces.items()}
    for name, number in (copies or {}).items():
        if name not in tables:
            raise PuzzleError(f"copies names {quoted(name)}, which is not one of the pieces")
        tables[name]["copies"] = number
    return _build(
        kind="tiles", board=board, pieces=tables, grid=grid, turns=turns, gaps=gaps, spares=spares
    )


def edges(
    rows: int,
    columns: int,
    tiles: Sequence[str],
    *,
    match: Literal["same", "opposite"] = "same",
    turns: Literal["rotate", "none"] = "rotate",
    border: str | None = None,
) -> Position:
    """Build an edge-matching puzzle. A tile is its labels, as in "north east south west"."""
    _expect(tiles, list | tuple, "tiles", "a list of strings")
    rules = {"match": match, "turns": turns, "border": border}
    return _build(kind="edges", rows=rows, columns=columns, tiles=list(tiles), **rules)


def _expect(value: object, kind: type | UnionType, name: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise PuzzleError(f"{name} must be {wanted}, not {quoted(value)}")


def _build(**values: object) -> Position:
    return _position(parse_values({key: v for key, v in values.items() if v is not None}))


def _position(file: PuzzleFile) -> Position:
    return Position(file.state, file.title)
