"""Number dominoes in JSON, and in a puzzle file."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from ...core.terms import Cell
from ...notation.drawings import parse_labels, rows_of
from ...notation.table import Table, key_lines, table_lines
from .rules import Pips


class DominoMove(TypedDict):
    cells: list[Cell]  # two, in reading order
    pips: list[int]  # one for each cell


class PipsPuzzle(TypedDict):
    kind: Literal["pips"]
    regions: list[list[str]]  # a region's name, "#" for a cell with no rule, or "." for no cell
    rules: dict[str, str]  # by region: "=", "!=", "9", "<2" or ">2"
    dominoes: list[list[int]]


def read_puzzle(table: Table) -> Pips:
    regions = [*map(parse_labels, rows_of(table.get("regions", str)))]
    return Pips(regions, table.get("rules", dict, {}), table.get("dominoes", list))


def write_keys(puzzle: Pips) -> Iterator[str]:
    gap = " " * any(len(name) > 1 or not name.isascii() for name in puzzle.rules)
    yield from key_lines(regions="\n".join(map(gap.join, puzzle.regions)), dominoes=puzzle.dominoes)


def write_tables(puzzle: Pips) -> Iterator[str]:
    return table_lines("rules", puzzle.rules)
