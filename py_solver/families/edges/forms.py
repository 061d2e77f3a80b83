"""An edge-matching puzzle in JSON, and in a puzzle file."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypedDict

from ...core.puzzle import PuzzleError
from ...core.terms import Cell
from ...notation.drawings import parse_labels
from ...notation.links import Packed
from ...notation.table import Table, inline_value, key_lines, quoted
from .rules import Edges


class TileMove(TypedDict):
    cell: Cell
    tile: int  # from 1
    turn: int  # clockwise quarter turns


class EdgesPuzzle(TypedDict):
    kind: Literal["edges"]
    rows: int
    columns: int
    match: Literal["same", "opposite"]
    turns: Literal["rotate", "none"]
    border: str | None
    tiles: list[list[str]]  # north, east, south, west


def read_puzzle(table: Table) -> Edges:
    tiles = []
    for number, tile in enumerate(table.get("tiles", list), 1):
        labels = parse_labels(tile) if isinstance(tile, str) else tile
        has_four = isinstance(labels, list | tuple) and len(labels) == 4
        if not has_four or {*map(type, labels)} - {str, int}:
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


def write_keys(puzzle: Edges) -> Iterator[str]:
    yield from key_lines(rows=puzzle.rows, columns=puzzle.columns)
    yield from key_lines(match=puzzle.match, turns=puzzle.turns, border=puzzle.border or "")
    yield "tiles = ["
    for labels in puzzle.tiles:
        is_plain = all(label.isalnum() for label in labels)
        yield f"  {inline_value(' '.join(labels) if is_plain else labels)},"
    yield "]"


def pack_link(puzzle: Edges, moves: Sequence[Any]) -> Packed:
    fields = [puzzle.rows, puzzle.columns, puzzle.match, puzzle.turns, puzzle.border, puzzle.tiles]
    return fields, [[*move.cell, move.tile, move.turn] for move in moves]
