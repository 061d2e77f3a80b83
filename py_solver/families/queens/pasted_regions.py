"""A pasted grid that names the region of each cell."""

import re
from collections import Counter
from contextlib import suppress
from itertools import product
from math import isqrt

from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...engine.jobs import Deadline, Job
from ...family import Fit, StarGuess
from ...grids import SQUARES
from ...notation.boards import (
    LEAST_SIDE,
    BoardError,
    Rows,
    census,
    folded,
    is_matrix,
    is_patchy,
    usual_width,
)
from ...notation.drawings import cells_by_name
from ...notation.sheet import read_sheet, row_name, squared, trimmed
from ...notation.table import quoted
from .rules import Queens
from .star_count import stars_for_one_solution

_PLAYED = frozenset("♛♕👑★☆⭐·×❌")  # never a region's name
_BLANKS = frozenset([*"._-?", "", "-1", "null", "None"])
_MARKS = _BLANKS | frozenset("#*QqXx")  # may name a region, or be a move on one
_HOLE = "#"
_USUAL_SIDE = 100
_SECONDS_FOR_STARS = 2.0
_STARS = (
    r"""(?:\b|_)stars?_?(?:count)?["']? ?[:=] ?([1-6])\b"""
    r"|(?<!#)\b([1-6]|one|two|three)[ -]?(?:stars?\b|★|\* ?\r?$)"
    r"|^[ \t]*+{0}(?:[ \t,;x×]++{0})?[ \t,;x]++([1-6])[ \t,;]*+\r?$"
)
_LONE_DIGIT = re.compile(r"^[ \t]*+([2-6])[ \t,;]*+\r?\n(?=\s*+\S.?\S)", re.M)
# The rows, the columns and the stars. Above a grid of numbers, it would pass for a short row.
SIZES_AND_STARS = re.compile(
    r"^[ \t]*+([4-9]|[1-9][0-9])[ \t,;x×]++\1[ \t,;]++([1-6])[ \t,;]*+\r?\n"
    r"(?=\s*+(?:(?:[\w#.-]++[ \t,;]++){3}[\w#.-]|(?:[^\s,;]{4,}+[ \t,;]*+\r?\n){4}))",
    re.M,
)


def read_regions(text: str, stars: int | None = None) -> PuzzleFile:
    title, rows, _ = read_sheet(SIZES_AND_STARS.sub("\n", text))
    rows = trimmed(rows)
    if [*map(len, rows)] == [1] and len(rows[0][0]) > 1:
        raise PuzzleError(f"there is no grid to read, only {quoted(rows[0][0])}")
    if len(rows) == 1 and (side := isqrt(len(rows[0]))) ** 2 == len(rows[0]):
        rows = [rows[0][at : at + side] for at in range(0, side**2, side)]
    rows = squared(rows)
    said = _stars_said(text, len(rows))
    holes = _holes_in(rows, stars or said or len(rows) // 4)
    rows = _filled_in(rows, holes)
    _refuse_hidden_cells(rows)
    names = {name: re.sub(r"[\s,;|]+", "-", name) for name in census(rows)}
    if len({name.upper() for name in names}) == len(rows) < len(names):
        names = {typed: name.upper() for typed, name in names.items()}
    regions = [[names[name] for name in row] for row in rows]
    stars = stars or said or _stars_found(_LONE_DIGIT.search(text), len(rows)) or 1
    return PuzzleFile(State(Queens(len(rows), holes, regions, stars)), title)


def guess_stars(text: str, board: Queens, deadline: Deadline) -> Job[StarGuess | None]:
    """None if the text leaves no doubt. A digit on a line of its own may be the puzzle's number."""
    if board.size // 4 < 2 or _stars_said(text, board.size):
        return None
    deadline = deadline.sooner(_SECONDS_FOR_STARS)
    stars = yield from stars_for_one_solution(board, deadline)
    if deadline.passed:
        return StarGuess(board.stars if board.stars > 1 else stars or 1, "out_of_time")
    return StarGuess(stars, "one_solution") if stars else StarGuess(board.stars, "unsettled")


def _stars_said(text: str, size: int) -> int | None:
    """As the text around the grid says: "stars: 2", "2 stars", or "10 2" on a line."""
    return _stars_found(re.search(_STARS.format(size), text, re.MULTILINE | re.I), size)


def _stars_found(found: re.Match[str] | None, size: int) -> int | None:
    if not found:
        return None
    number = "".join(found.groups("")).lower()
    stars = {"one": 1, "two": 2, "three": 3}.get(number) or int(number)
    return stars if 4 * stars <= size else None


def _holes_in(rows: Rows, stars: int) -> list[Cell]:
    """The cells marked '#', if that is no region's name, and they would clash as queens."""
    patches = cells_by_name(rows)
    marked = patches.pop(_HOLE, [])
    if not marked or len(rows) not in (len(patches), len({*map(str.upper, patches)})):
        return []
    in_lines = Counter(line for cell in marked for line in enumerate(cell))
    corners = Counter(at for r, c in marked for at in product((r, r + 1), (c, c + 1)))
    do_clash = max(in_lines.values()) > max(stars, 1) or max(corners.values()) > 1
    if do_clash and len(marked) not in (len(rows), stars * len(rows)):  # or a wrong answer
        return marked
    row, column = marked[0]
    raise PuzzleError(
        f"{row_name(row + 1, rows[row])} has '#' in cell {column + 1}, which could be a hole, or a "
        "queen whose region is hidden: name the region of every cell, and draw any holes "
        "in a puzzle file's board"
    )


def _filled_in(rows: Rows, holes: list[Cell]) -> Rows:
    """Every cell has a region, so a hole takes the nearest."""
    filled, left = [[*row] for row in rows], set(holes)
    span = range(len(rows) if holes else 0)
    reached = [cell for cell in product(span, span) if cell not in left]
    for row, column in reached:
        for near in sorted(left.intersection(SQUARES.neighbours((row, column)))):
            filled[near[0]][near[1]] = filled[row][column]
            left.remove(near)
            reached.append((near[0], near[1]))
    return filled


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
        _, rows, is_ruled = read_sheet(SIZES_AND_STARS.sub("\n", text))
    except BoardError:
        return Fit.FAIR
    rows = trimmed(rows)
    rows = (len(rows) == 1 and folded(rows[0])) or rows
    with suppress(PuzzleError):
        rows = squared(rows)
    height, width, names = len(rows), usual_width(rows), census(rows)
    side = max(height, width)
    if is_matrix(rows):
        return Fit.NONE
    if len(names) == 1 and height == width >= LEAST_SIDE and not names.keys() & {*_MARKS, "0", "1"}:
        return Fit.FAINT  # reading it will say how many regions it lacks
    if len(names.keys() - _BLANKS - _PLAYED - _MARKS) < 2 or min(height, width) < max(3, side / 2):
        return Fit.FAIR if is_ruled and names.keys() & _PLAYED - {"×"} else Fit.NONE
    if side > _USUAL_SIDE and (height != width or len(names) != side):
        return Fit.NONE  # it would take seconds to look for the mistake in so large a grid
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
