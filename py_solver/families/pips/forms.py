"""Number dominoes in JSON, and in a puzzle file."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, TypedDict

from ...core.puzzle import PuzzleError
from ...core.terms import Cell
from ...notation.drawings import rows_of, symbols_of
from ...notation.links import Packed
from ...notation.table import Table, key_lines, table_lines
from .rules import NO_CELL, NO_RULE, SEPARATOR, Pips


class DominoMove(TypedDict):
    cells: list[Cell]  # two, in reading order
    pips: list[int]  # one for each cell


class PipsPuzzle(TypedDict):
    kind: Literal["pips"]
    regions: list[list[str]]  # a region's name, "#" for a cell with no rule, or "." for no cell
    rules: dict[str, str]  # by region: "=", "!=", "9", "<2" or ">2"
    dominoes: list[list[int]]


def read_puzzle(table: Table) -> Pips:
    rules = table.get("rules", dict, {})
    for key in rules:
        if key.lower() in ("regions", "dominoes", "placed"):
            raise PuzzleError(f"{key} must stand above [rules], or it is taken for a region")
    return Pips(_names(table.get("regions", str), rules), rules, table.get("dominoes", list))


def _names(drawing: str, rules: Collection[str]) -> list[list[str]]:
    """A space may part the cells, or be meant as no cell. To guess would shift the later ones."""
    rows = rows_of(drawing)
    if not any(map(SEPARATOR.search, rows)):
        return [*map(symbols_of, rows)]
    grid = [[name for name in SEPARATOR.split(row) if name] for row in rows]
    known = {*rules, NO_RULE, NO_CELL}
    usual = next(filter(None, grid), [])
    is_narrow = all(len(name) == 1 for name in known)
    for number, (row, names) in enumerate(zip(rows, grid, strict=True)):
        is_run_on = any(name not in known and known.issuperset(symbols_of(name)) for name in names)
        is_indented = is_narrow and row[:1].isspace()
        if names and (is_run_on or is_indented or len(names) != len(usual)):
            raise PuzzleError(
                f"the spaces in regions are unclear in row {number}: draw '{NO_CELL}' where there "
                "is no cell, and use no spaces, or one between all the cells of equally long rows"
            )
    return grid


def write_keys(puzzle: Pips) -> Iterator[str]:
    gap = " " * any(len(name) > 1 or not name.isascii() for name in puzzle.rules)
    rows = (row if row[1:] or not gap else (*row, NO_CELL) for row in puzzle.regions)
    yield from key_lines(regions="\n".join(map(gap.join, rows)), dominoes=puzzle.dominoes)


def write_tables(puzzle: Pips) -> Iterator[str]:
    return table_lines("rules", puzzle.rules)


def pack_link(puzzle: Pips, moves: Sequence[Any]) -> Packed:
    fields = [puzzle.regions, puzzle.rules, puzzle.dominoes]
    return fields, [[*move.cells[0], *move.cells[1], *move.pips] for move in moves]
