"""A tiling in JSON, and in a puzzle file."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NotRequired, TypedDict, get_args

from ...core.puzzle import PuzzleError
from ...core.terms import Cell, Turns
from ...grids import GRIDS, GridName
from ...notation.bounds import bounds_of
from ...notation.drawings import drawing_of, parse_cells
from ...notation.links import Packed, packed_cells
from ...notation.table import (
    Table,
    inline_value,
    key_lines,
    quoted,
    table_lines,
    toml_key,
    toml_value,
)
from . import rules
from .rules import Tiling
from .toy import Toy
from .toy_forms import read_toy, toy_lines


class PieceMove(TypedDict):
    piece: str
    cells: list[Cell]


class Piece(TypedDict):
    name: str
    cells: list[Cell]
    copies: int
    fewest: NotRequired[int]  # that must be placed, unless that is all, or none with spares


class CellLabel(TypedDict):
    cell: Cell
    text: str


class TilesPuzzle(TypedDict):
    kind: Literal["tiles"]
    grid: GridName
    turns: Turns
    gaps: bool
    spares: bool
    board: list[Cell]
    pieces: list[Piece]
    # `Toy` explains these. Each is left out if it is empty or false.
    colours: NotRequired[dict[str, str]]
    beads: NotRequired[bool]
    labels: NotRequired[list[CellLabel]]
    blockers: NotRequired[list[Cell]]  # `board` lacks these
    choices: NotRequired[list[list[Cell]]]


def to_json(puzzle: Tiling) -> dict[str, object]:
    pieces = [
        {"name": name, "cells": shape, "copies": copies}
        | ({} if fewest is None else {"fewest": fewest})
        for name, shape, copies, fewest in puzzle.pieces.values()
    ]
    labels = [{"cell": cell, "text": text} for cell, text in puzzle.toy.labels.items()]
    toy = {key: value or None for key, value in (puzzle.toy._asdict() | {"labels": labels}).items()}
    return {"grid": puzzle.grid_name, "pieces": pieces, **toy}


def from_json(data: TilesPuzzle) -> dict[str, object]:
    pieces = data["pieces"]
    made = [
        rules.Piece(p["name"], tuple(map(tuple, p["cells"])), p["copies"], p.get("fewest"))
        for p in pieces
    ]
    toy = Toy(
        data.get("colours", {}),
        data.get("beads", False),
        {tuple(label["cell"]): label["text"] for label in data.get("labels", [])},
        tuple(map(tuple, data.get("blockers", []))),
        tuple(tuple(map(tuple, cells)) for cells in data.get("choices", [])),
    )
    replaced = dict.fromkeys(Toy._fields)
    return {**replaced, "board": map(tuple, data["board"]), "pieces": made, "toy": toy}


def read_puzzle(table: Table) -> Tiling:
    grid: GridName = table.choice("grid", list(GRIDS), "square")
    is_solid = GRIDS[grid].dimensions == 3
    turns: Turns = table.choice("turns", get_args(Turns), "rotate" if is_solid else "flip")

    def shape_of(drawing: str, what: str) -> list[tuple[int, ...]]:
        if not (cells := parse_cells(drawing, what, layered=is_solid)):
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
        pieces.append(rules.Piece(name, GRIDS[grid].normalise(shape), *_read_copies(fields)))
    toy = read_toy(table)
    if absent := {piece.name for piece in pieces if not piece.copies}:
        if not (pieces := [piece for piece in pieces if piece.copies]):
            raise PuzzleError("every piece has 0 copies")
        toy = toy._replace(colours={k: v for k, v in toy.colours.items() if k not in absent})
    board = {*shape_of(table.get("board", str), "board")}.difference(toy.blockers)
    gaps, spares = table.get("gaps", bool, False), table.get("spares", bool, False)
    return Tiling(board, pieces, grid=grid, turns=turns, gaps=gaps, spares=spares, toy=toy)


def _read_copies(fields: Table) -> tuple[int, int | None]:
    copies = fields.get("copies", object, 1)
    fewest, most = bounds_of(copies, fields.error("copies").args[0])
    return most, None if isinstance(copies, int) else fewest


def write_keys(puzzle: Tiling) -> Iterator[str]:
    yield from key_lines(grid=puzzle.grid_name, turns=puzzle.turns, gaps=puzzle.gaps)
    yield from key_lines(spares=puzzle.spares, board=drawing_of(puzzle.board))
    yield from toy_lines(puzzle.toy)


def write_tables(puzzle: Tiling) -> Iterator[str]:
    yield "\n[pieces]"
    for name, shape, most, fewest in puzzle.pieces.values():
        copies = most if fewest is None else [fewest, most]
        drawing = drawing_of(puzzle.grid.normalise(shape))
        table = f"{{ shape = {inline_value(drawing)}, copies = {copies} }}"
        yield f"{toml_key(name)} = {table if copies != 1 else toml_value(drawing)}"
    yield from table_lines("colours", puzzle.toy.colours)


def pack_link(puzzle: Tiling, moves: Sequence[Any]) -> Packed:
    box = [
        [name, copies if fewest is None else [fewest, copies], packed_cells(shape)]
        for name, shape, copies, fewest in puzzle.pieces.values()
    ]
    rules = puzzle.grid_name, puzzle.turns, puzzle.gaps, puzzle.spares
    fields: list[object] = [*rules, packed_cells(puzzle.board), box]
    if any(toy := puzzle.toy):
        labels = packed_cells([*toy.labels]), [*toy.labels.values()]
        blockers = packed_cells(toy.blockers), [*map(packed_cells, toy.choices)]
        fields.append([[*map(toy.colours.get, puzzle.pieces)], toy.beads, *labels, *blockers])
    return fields, [[move.piece, packed_cells(move.cells)] for move in moves]
