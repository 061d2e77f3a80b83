"""Reads the JSON in which Pips is published: a day's three puzzles, or one alone."""

import json
import re
from typing import Any

from ...core.checks import as_cell, refuse_past
from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...core.terms import Level
from ...family import Fit
from ...notation.boards import SeveralBoardsError
from ...notation.table import Table, quoted
from .rules import LONGEST_SIDE, NO_CELL, NO_RULE, Pips, region_names

_LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
_SIGNS = {"empty": "", "equals": "=", "unequal": "!=", "sum": "", "less": "<", "greater": ">"}
_WITH_TARGETS = ("sum", "less", "greater")


def published_fit(text: str) -> Fit:
    return Fit.SURE if re.search(r"""["'](dominoes|indices)["']\s*+:""", text, re.I) else Fit.NONE


def read_published(text: str) -> PuzzleFile:
    table = Table(_json_in(text))
    if not (levels := [level for level in _LEVELS if level in table]):
        return PuzzleFile(State(_puzzle(table)))
    date = table.get("printdate", str, "")
    boards = {level: table.get(level, dict) for level in levels}
    if len(boards) > 1:
        each = ({"printDate": date, level: board} for level, board in boards.items())
        raise SeveralBoardsError(map(json.dumps, each), levels)
    ((level, board),) = boards.items()
    return PuzzleFile(State(_puzzle(Table(board, level))), f"Pips {date} ({level})" if date else "")


def _json_in(text: str) -> Any:
    """A browser may add words around it, and a word processor no-break spaces."""
    before, brace, rest = text.partition("{")
    padded = "\n" * before.count("\n") + brace + rest.replace("\xa0", " ")
    try:
        found, end = json.JSONDecoder().raw_decode(padded, len(padded) - len(rest) - len(brace))
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise PuzzleError(f"this is not valid JSON, or only a part of it: {cause}") from None
    except (ValueError, RecursionError):
        raise PuzzleError("the JSON has a number or a nesting that is far too long") from None
    if "{" in padded[end:]:
        raise PuzzleError("more JSON follows the first: give one day, or one puzzle")
    return found


def _puzzle(table: Table) -> Pips:
    name_at: dict[Cell, str] = {}
    rules, names = {}, region_names()
    for number, entry in enumerate(table.get("regions", list), 1):
        region = Table(entry, f"region {number}")
        kind = region.choice("type", list(_SIGNS))
        name = NO_RULE if kind == "empty" else next(names)
        if not (cells := region.get("indices", list)):
            raise region.error("it has no cell")
        for cell in map(as_cell, cells):
            if len(cell) != 2 or min(cell) < 0:
                raise region.error(f"a cell is [row, column], from 0, not {quoted(list(cell))}")
            if cell in name_at:
                raise region.error(f"the cell {quoted(list(cell))} is there twice")
            name_at[cell] = name
        if name != NO_RULE:
            target = region.get("target", int) if kind in _WITH_TARGETS else ""
            rules[name] = f"{_SIGNS[kind]}{target}"
    rows, columns = (max((cell[axis] + 1 for cell in name_at), default=0) for axis in (0, 1))
    refuse_past(LONGEST_SIDE, max(rows, columns), "rows or columns")
    regions = [[name_at.get((r, c), NO_CELL) for c in range(columns)] for r in range(rows)]
    return Pips(regions, rules, table.get("dominoes", list))
