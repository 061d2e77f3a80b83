"""Puzzles as people paste them. `docs/pasted-forms.md` describes each form."""

import re
from collections.abc import Callable
from contextlib import suppress

from ...families.base import PuzzleError
from ...families.tiles import Tiles
from ...messages import Form
from ..dlx_reader import looks_like_dlx
from ..puzzle_file import PuzzleFile, parse_text
from .queens import FREE_MARKS, QUEEN_MARKS, read_csplib, read_queens, read_regions
from .sheet import read_sheet, trimmed
from .tiling import read_tiling

READERS: dict[Form, Callable[[str], PuzzleFile]] = {
    "toml": parse_text,
    "regions": read_regions,
    "queens": read_queens,
    "tiling": read_tiling,
    "csplib": read_csplib,
}


def read_guessed(text: str, form: Form) -> PuzzleFile:
    """Any text at all is a tiling of single cells, so a guess needs more than that."""
    file = READERS[form](text)
    if form == "tiling" and isinstance(tiles := file.state.puzzle, Tiles):
        pieces = tiles.pieces.values()
        singles = sum(piece.copies for piece in pieces if len(piece.shape) == 1)
        if singles > sum(piece.copies for piece in pieces) / 2:
            raise PuzzleError(
                "this looks like no puzzle. If it is one, choose its form to see what is wrong"
            )
    return file


def guess_form(text: str) -> Form:
    """The likeliest form, even of a text with a mistake in it, so that the right one is named."""
    if re.search(r"^[ \t]*letting\b", text, re.MULTILINE | re.IGNORECASE):
        return "csplib"
    if re.search(r"^[ \t]*(kind|title|format|size)[ \t]*=", text, re.MULTILINE | re.IGNORECASE):
        return "toml"
    if looks_like_dlx(text):
        return "dlx"
    try:
        rows = trimmed(read_sheet(text).rows)
    except PuzzleError:
        return "regions"
    cells = [cell for row in rows for cell in row]
    names = set(cells)
    if len(rows) == 1 and len(names) ** 2 == len(cells) > 9:
        return "regions"
    is_list = len(rows) == 1 and any(map(str.isdigit, names))
    marks = QUEEN_MARKS | FREE_MARKS
    if is_list or (len(names) < 4 and sum(cell in marks for cell in cells) > 0.9 * len(cells)):
        return "queens"
    if any(mark in names for mark in "._"):
        return "tiling"
    with suppress(PuzzleError):
        if len(rows) > 3 and read_regions(text):
            return "regions"
    width = len(rows[len(rows) // 2]) if rows else 0
    is_nearly_square = len(rows) > 3 and abs(len(rows) - width) < 2
    return "regions" if is_nearly_square and abs(len(names) - width) < 2 else "tiling"
