"""A pasted grid that names the region of each cell."""

import re
from contextlib import suppress
from math import isqrt

from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...family import Fit
from ...grids import SQUARES
from ...notation.boards import LEAST_SIDE, BoardError, Rows, census, folded, is_patchy, usual_width
from ...notation.drawings import cells_by_name
from ...notation.sheet import read_sheet, row_name, squared, trimmed
from ...notation.table import quoted
from .rules import Queens

_PLAYED = frozenset("♛♕👑★☆⭐·×❌")  # never a region's name
_BLANKS = frozenset([*"._-?", "", "-1", "null", "None"])
_MARKS = _BLANKS | frozenset("#*QqXx")  # may name a region, or be a move on one
_STARS = (
    r"""(?:\b|_)stars?_?(?:count)?["']? ?[:=] ?([2-6])\b"""
    r"|(?<!#)\b([2-6]|two|three)[ -]?(?:stars?\b|★|\* ?\r?$)"
    r"|^{}[ ,x]([2-6]) ?\r?$"
)


def read_regions(text: str) -> PuzzleFile:
    title, rows, _ = read_sheet(text)
    rows = trimmed(rows)
    if [*map(len, rows)] == [1] and len(rows[0][0]) > 1:
        raise PuzzleError(f"there is no grid to read, only {quoted(rows[0][0])}")
    if len(rows) == 1 and (side := isqrt(len(rows[0]))) ** 2 == len(rows[0]):
        rows = [rows[0][at : at + side] for at in range(0, side**2, side)]
    rows = squared(rows)
    _refuse_hidden_cells(rows)
    names = {name: re.sub(r"[\s,;|]+", "-", name) for name in census(rows)}
    if len({name.upper() for name in names}) == len(rows) < len(names):
        names = {typed: name.upper() for typed, name in names.items()}
    regions = [[names[name] for name in row] for row in rows]
    return PuzzleFile(State(Queens(len(rows), (), regions, _stars_in(text, len(rows)))), title)


def _stars_in(text: str, size: int) -> int:
    """As the text around the grid says: "stars: 2", "2 stars", or "10 2" on a line."""
    found = re.search(_STARS.format(size), text, re.MULTILINE | re.I)
    number = "".join(found.groups("")).lower() if found else "1"
    stars = {"two": 2, "three": 3}.get(number) or int(number)
    return stars if 4 * stars <= size else 1


def _refuse_hidden_cells(rows: Rows) -> None:
    """Raise if marks hide some cells' regions. Counting the names would not always show that."""
    patches = cells_by_name(rows)
    for name, cells in patches.items():
        is_hiding = name in _PLAYED or not name
        if name in _MARKS and not is_hiding:
            is_strewn = len(cells) > 1 and len(SQUARES.parts(cells)) > len(cells) / 2
            is_spare = len(patches) > len(rows) and not name.isalpha()
            is_hiding = (
                is_strewn
                or is_spare
                or (name in _BLANKS and len(cells) > 1 and _is_odd(name, patches))
            )
        if is_hiding:
            row, column = cells[0]
            found = f"has {quoted(name) if name else 'nothing'} in cell {column + 1}"
            raise PuzzleError(
                f"{row_name(row + 1, rows[row])} {found}, so its region is hidden or missing: "
                "name the region of every cell"
            )


def _is_odd(mark: str, names: dict[str, list[Cell]]) -> bool:
    return all(name.isalnum() for name in names if name != mark)


def regions_fit(text: str) -> Fit:
    """A solved tiling looks much the same. It has more names than rows, or pieces of one size."""
    try:
        _, rows, is_ruled = read_sheet(text)
    except BoardError:
        return Fit.FAIR
    rows = trimmed(rows)
    rows = (len(rows) == 1 and folded(rows[0])) or rows
    with suppress(PuzzleError):
        rows = squared(rows)
    height, width, names = len(rows), usual_width(rows), census(rows)
    side = max(height, width)
    if len(names.keys() - _BLANKS - _PLAYED - _MARKS) < 2 or min(height, width) < max(3, side / 2):
        return Fit.FAIR if is_ruled and names.keys() & _PLAYED - {"×"} else Fit.NONE
    is_whole = False
    with suppress(PuzzleError):
        is_whole = bool(read_regions(text))
    if is_ruled and height == width:
        return Fit.GOOD if is_whole else Fit.FAIR
    bare = [[cell if cell not in _PLAYED else "" for cell in row] for row in rows]
    if side < LEAST_SIDE or not is_patchy(bare):
        return Fit.FAINT if is_whole and side > 2 else Fit.NONE
    patches = (cells for name, cells in cells_by_name(rows).items() if name not in _BLANKS)
    parts = [part for cells in patches for part in SQUARES.parts(cells)]
    sizes = set(map(len, parts))
    if is_whole and len(parts) > 2 * side:
        return Fit.FAINT
    if is_whole:
        return Fit.FAIR if sizes == {5} else Fit.GOOD  # five pentominoes are as likely
    wide_names = {name.upper() for name, cells in names.items() if cells > 1} - _BLANKS - _MARKS
    has_holes = height != width and sum(names[blank] for blank in _BLANKS) > 1
    if len(wide_names) <= side and len(sizes) > 1 and not has_holes:
        return Fit.FAIR
    return Fit.FAINT if abs(height - width) < 2 else Fit.NONE
