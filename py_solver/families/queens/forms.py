"""Queens in JSON, and in a puzzle file."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, Literal, NotRequired, TypedDict

from ...core.puzzle import PuzzleError
from ...core.terms import Cell
from ...notation.drawings import parse_cells, parse_regions, rows_of
from ...notation.links import Packed, packed_cells
from ...notation.table import Table, key_lines, table_lines
from .rules import Queens


class QueenMove(TypedDict):
    cell: Cell


class QueensPuzzle(TypedDict):
    kind: Literal["queens"]
    size: int
    blocked: list[Cell]
    regions: list[list[str]] | None
    stars: NotRequired[int]  # in each row, column and region; left out if it is one
    colours: NotRequired[dict[str, str]]  # "#rrggbb" by region; left out if there are none


def to_json(puzzle: Queens) -> dict[str, object]:
    return {
        "blocked": sorted(puzzle.blocked),
        "regions": puzzle.regions or None,
        "stars": puzzle.stars if puzzle.stars > 1 else None,
        "colours": puzzle.colours or None,
    }


def from_json(data: QueensPuzzle) -> dict[str, object]:
    return {"blocked": map(tuple, data["blocked"]), "regions": data["regions"] or ()}


def read_puzzle(table: Table) -> Queens:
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
    stars, colours = table.get("stars", int, 1), table.get("colours", dict, {})
    puzzle = Queens(max(sizes.values()), (), regions, stars, colours)
    if "board" not in table:
        return puzzle
    squares = set(parse_cells(table.get("board", str), "board"))
    blocked = set(product(range(puzzle.size), repeat=2)) - squares
    return Queens(puzzle.size, blocked, regions, stars, colours)


def write_keys(puzzle: Queens) -> Iterator[str]:
    yield from key_lines(size=puzzle.size)
    if puzzle.stars > 1:
        yield from key_lines(stars=puzzle.stars)
    if puzzle.blocked:
        span = range(puzzle.size)
        rows = ("".join("#."[cell in puzzle.blocked] for cell in product([r], span)) for r in span)
        yield from key_lines(board="\n".join(rows))
    gap = " " * any(len(name) > 1 or not name.isascii() for row in puzzle.regions for name in row)
    yield from key_lines(regions="\n".join(map(gap.join, puzzle.regions)))


def write_tables(puzzle: Queens) -> Iterator[str]:
    return table_lines("colours", puzzle.colours)


def pack_link(puzzle: Queens, moves: Sequence[Any]) -> Packed:
    stars = [puzzle.stars] * (puzzle.stars > 1)
    fields = [puzzle.size, packed_cells(sorted(puzzle.blocked)), puzzle.regions or None, *stars]
    return fields, [move.cell for move in moves]
