"""Reads and writes the text drawings of boards, pieces and regions."""

import re
import textwrap
from collections.abc import Collection, Iterable
from itertools import product

from ..core.puzzle import Cell, PuzzleError

_EXTENDS = "\u0300-\u036f\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff"  # accents, keycaps, emoji styles
_SYMBOL = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{_EXTENDS}]|\u200d.)*")


def symbols_of(text: str) -> list[str]:
    """What a reader takes for single characters. A flag or an emoji may be several code points."""
    return [*text.replace("\n", "")] if text.isascii() else _SYMBOL.findall(text)


def rows_of(drawing: str) -> list[str]:
    """A drawing's rows, less the blank ones around it and the indentation that all share."""
    stripped = "\n".join(line.rstrip() for line in drawing.splitlines())
    return textwrap.dedent(stripped).strip("\n").splitlines()


def parse_cells(drawing: str, what: str, *, layered: bool = False) -> list[Cell]:
    rows = rows_of(drawing)
    for number, row in enumerate(rows):
        if stray := re.search("[^#. ]", row):
            raise PuzzleError(
                f"{what} has {stray[0]!r} in row {number}: draw a cell as '#' and none as '.'"
            )
    text = "\n".join(rows)
    return [
        (layer, row, mark.start()) if layered else (row, mark.start())
        for layer, lines in enumerate(re.split("\n\n+", text) if layered else [text])
        for row, line in enumerate(lines.split("\n"))
        for mark in re.finditer("#", line)
    ]


def cells_by_name(
    rows: Iterable[Iterable[str]], holes: Collection[str] = ()
) -> dict[str, list[Cell]]:
    cells: dict[str, list[Cell]] = {}
    for row, names in enumerate(rows):
        for column, name in enumerate(names):
            if name not in holes:
                cells.setdefault(name, []).append((row, column))
    return cells


def parse_labels(text: str) -> list[str]:
    """Labels with separators between them, or else one to a character."""
    words = re.findall(r"[^\s,;|]+", text)
    return symbols_of(words[0]) if len(words) == 1 else words


def parse_regions(drawing: str) -> list[list[str]]:
    grid = [labels for labels in map(parse_labels, drawing.splitlines()) if labels]
    if not grid:
        raise PuzzleError("regions is empty")
    for number, labels in enumerate(grid):
        if len(labels) != len(grid):
            raise PuzzleError(
                f"regions must be square: it has {len(grid)} rows, "
                f"but row {number} is {len(labels)} long"
            )
    return grid


def drawing_of(cells: Collection[Cell]) -> str:
    *layers, rows, columns = (max(axis) + 1 for axis in zip(*cells, strict=True))
    filled = set(cells)
    return "\n\n".join(
        "\n".join(
            "".join(".#"[(*layer, row, column) in filled] for column in range(columns))
            for row in range(rows)
        )
        for layer in product(*map(range, layers))
    )
