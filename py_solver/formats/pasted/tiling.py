"""A solved board drawn in letters, read as the empty board and its pieces."""

from collections import defaultdict
from itertools import count

from ...families.base import Cell, PuzzleError, State
from ...families.grids import GRIDS, Shape
from ...families.tiles import MOST_CELLS, Piece, Tiles, refuse_past
from ..puzzle_file import PuzzleFile
from .sheet import read_sheet, trimmed

_HOLES = frozenset([*"._-·", ""])
_SQUARES = GRIDS["square"]


def read_tiling(text: str) -> PuzzleFile:
    """Each patch of one letter is a piece. Congruent ones are copies, named after the first."""
    title, rows = read_sheet(text, has_holes=True)
    patches: dict[str, list[Cell]] = defaultdict(list)
    for row, letters in enumerate(trimmed(rows)):
        for column, letter in enumerate(letters):
            if letter not in _HOLES:
                patches[letter].append((row, column))
    board = [cell for cells in patches.values() for cell in cells]
    if not board:
        raise PuzzleError("the drawing has no pieces: draw each one in a letter of its own")
    refuse_past(MOST_CELLS, len(board), "cells on the board")
    pieces: dict[Shape, Piece] = {}
    names: set[str] = set()
    for letter, cells in patches.items():
        numbered = (name for n in count(2) if (name := f"{letter}{n}") not in patches)
        for part in _SQUARES.parts(cells):
            kind = min(_SQUARES.orientations(part, "flip"))
            if kind not in pieces:
                name = next(n for n in numbered if n not in names) if letter in names else letter
                names.add(name)
                pieces[kind] = Piece(name, _SQUARES.normalise(part), 0)
            pieces[kind] = pieces[kind]._replace(copies=pieces[kind].copies + 1)
    return PuzzleFile(State(Tiles(_SQUARES.normalise(board), list(pieces.values()))), title)
