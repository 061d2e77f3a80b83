"""Pasted tilings: a solved board drawn in letters, or a board and then its pieces."""

from collections.abc import Sequence
from itertools import chain, count, groupby, product

from ...core.checks import refuse_past
from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...family import DoubtError, Fit
from ...grids import SQUARES
from ...grids.base import Shape
from ...notation.boards import (
    Rows,
    SeveralBoardsError,
    as_text,
    folded,
    is_patchy,
    most,
    usual_width,
)
from ...notation.drawings import cells_by_name
from ...notation.margins import is_label, lines_of, size_in, without_footer
from ...notation.pictures import SYMBOLS
from ...notation.sheet import by_position, read_sheet, row_name, trimmed
from .rules import MOST_CELLS, Piece, Tiling

_HOLES = frozenset([*"._-·", ""])
_UNFILLED = frozenset("0?")
_USUAL_PIECE_CELLS = 8  # larger patches are more often regions

_Patches = dict[str, list[Cell]]


def _tiling(board: Sequence[Cell], drawn: Sequence[tuple[str, Sequence[Cell]]]) -> State:
    """Congruent pieces are copies, named after the first."""
    letters = {letter for letter, _ in drawn}
    numbers = {letter: count(2) for letter in letters}
    pieces: dict[Shape, Piece] = {}
    names: set[str] = set()
    for letter, cells in drawn:
        shape = SQUARES.normalise(cells)
        key = min(SQUARES.orientations(shape, "flip"))
        if key not in pieces:
            name = letter
            while name in names or (name != letter and name in letters):
                name = f"{letter}{next(numbers[letter])}"
            names.add(name)
            pieces[key] = Piece(name, shape, 0)
        pieces[key] = pieces[key]._replace(copies=pieces[key].copies + 1)
    return State(Tiling(SQUARES.normalise(board), list(pieces.values())))


def _parts(rows: Rows) -> list[tuple[str, Shape]]:
    patches = cells_by_name(trimmed(rows), _HOLES)
    refuse_past(MOST_CELLS, sum(map(len, patches.values())), "cells on the board")
    return [(letter, part) for letter, cells in patches.items() for part in SQUARES.parts(cells)]


def read_tiling(text: str) -> PuzzleFile:
    """Each patch of one letter is a piece."""
    title, rows, is_ruled = read_sheet(text, has_holes=True)
    if not (parts := _parts(rows)):
        raise PuzzleError("the drawing has no pieces: draw each one in a letter of its own")
    letters = {letter for letter, _ in parts}
    odd = {letter for letter in letters if not letter.isalpha()}
    if is_ruled and any("." in row for row in rows):
        odd = {"."}
    if len(odd) == 1 and odd <= _UNFILLED | {"."} and len(letters) > 1:
        raise PuzzleError(
            f"the tiling is unfinished: the cells marked '{min(odd)}' are empty, "
            "so the pieces that belong there are missing"
        )
    drawings = [block for block in _drawn_blocks(text) if _letters_of(block) <= letters]
    if len(drawings) > 1 and all(len(_letters_of(block)) > 1 for block in drawings):
        raise SeveralBoardsError(map(_as_drawn, drawings))
    if len(boards := _region_boards_in(rows)) > 1:
        raise SeveralBoardsError(map(as_text, boards))
    if len(drawings) > 1:
        raise PuzzleError("blank lines part several drawings here: a solved tiling is only one")
    return PuzzleFile(_tiling([cell for _, part in parts for cell in part], parts), title)


def _drawn_blocks(text: str) -> list[Rows]:
    return [block for block in _blocks(lines_of(text)) if len(block) > 1 and _letters_of(block)]


def _letters_of(block: Rows) -> set[str]:
    return {*chain(*block)} - _HOLES


def _as_drawn(block: Rows) -> str:
    return "\n".join("".join(cell or " " for cell in row) for row in block)


def _region_boards_in(rows: Rows) -> list[Rows]:
    """The region boards that stand side by side here. They would pass for one tiling."""
    filled = chain(*cells_by_name(rows, _HOLES).values())
    parts = sorted(map(sorted, SQUARES.parts(filled)))
    boards = [folded([rows[r][c] for r, c in part]) for part in parts]
    return boards if all(boards) else []


def _doubt_a_short_row(rows: Rows) -> None:
    width = usual_width(rows)
    odd = [at for at, row in enumerate(rows) if len(row) != width or _HOLES.intersection(row)]
    if len(rows) > 3 and len(odd) == 1 and len(row := rows[odd[0]]) == width - 1:
        raise DoubtError(f"{row_name(odd[0] + 1, row)} is a cell short: draw a hole as '.'")


def _is_too_long(text: str) -> bool:
    """For the largest board, even with long names. It would take seconds to find that out."""
    return len(text) - sum(map(text.count, " \t\r\n,;.")) > 10 * MOST_CELLS


def tiling_fit(text: str) -> Fit:
    """Any text at all is a tiling of single cells, so it takes more than that."""
    if _is_too_long(text):
        return Fit.NONE
    first, *others = [*map(_letters_of, blocks := _drawn_blocks(text))] or [set()]
    is_repeated = len(first) > 2 and others and all(letters == first for letters in others)
    if is_repeated and any(map(is_patchy, blocks)):
        return Fit.GOOD  # several solutions of one tiling: reading it will say so
    _, rows, is_ruled = read_sheet(text, has_holes=True)
    parts = _parts(rows)
    sizes, letters = [len(part) for _, part in parts], {letter for letter, _ in parts}
    signs = {letter for letter in letters if letter.isascii() and not letter.isalnum()}
    if min(len(rows), len(letters - signs)) < 2 or letters == {"0", "1"}:
        return Fit.NONE
    if sizes.count(1) > max(1, len(sizes) / 3):
        return Fit.NONE
    is_uneven = max(sizes) > max(_USUAL_PIECE_CELLS, 2 * sorted(sizes)[len(sizes) // 2])
    if is_uneven and abs(len(letters) - len(rows)) < 3:
        return Fit.NONE  # such uneven patches are likelier to be regions
    is_usual = max(sizes) <= _USUAL_PIECE_CELLS and sizes.count(1) <= max(1, len(sizes) / 5)
    _doubt_a_short_row(trimmed(rows))
    return Fit.FAIR if is_usual and not is_ruled and signs <= _UNFILLED else Fit.FAINT


def _blocks(lines: list[str]) -> list[Rows]:
    drawn = by_position(["" if is_label(line) else line for line in lines])
    return [[*rows] for is_filled, rows in groupby(drawn, any) if is_filled]


def _drawings(text: str) -> tuple[str, tuple[int, int] | None, list[_Patches]]:
    """The title, the board's size, and the drawings. The first two may be left out."""
    lines, title, size = [*lines_of(text.strip("\r\n"))], "", None
    if (
        lines
        and not (size_in(lines[0]) or lines[0].endswith(":"))
        and len(set(lines[0]) - _HOLES) > 3
    ):
        title = lines.pop(0).strip()
    first = next((at for at, line in enumerate(lines) if line.strip()), None)
    if first is not None and lines[first].strip("01 \t") and (size := size_in(lines[first])):
        del lines[first]
    blocks = _blocks(without_footer(lines))
    # A drawing with nothing but dots is an empty board.
    drawings = [cells_by_name(b, _HOLES | {"0"}) or cells_by_name(b, [""]) for b in blocks]
    return title, size, drawings


def read_pieces(text: str) -> PuzzleFile:
    title, size, drawings = _drawings(text)
    for number, patches in enumerate(drawings, 1):
        if len(patches) != 1:
            rule = "draw it in one letter or in '#', and leave a blank line before the next"
            raise PuzzleError(f"drawing {number} is not one shape: {rule}")
    drawn = [shape for patches in drawings for shape in patches.items()]
    refuse_past(MOST_CELLS, size[0] * size[1] if size else 0, "cells on the board")
    refuse_past(2 * MOST_CELLS, sum(len(cells) for _, cells in drawn), "cells in the drawings")
    if len(drawn) < (1 if size else 2):
        raise PuzzleError("there are no pieces: draw each under the board, after a blank line")
    board: list[Cell] = [*product(*map(range, size))] if size else drawn.pop(0)[1]
    areas = [len(cells) for _, cells in drawn]
    is_piece = len(areas) == 1 or (len(board) < 2 * max(areas) and len(board) != sum(areas))
    if not size and is_piece:
        raise PuzzleError(
            "these are pieces with no board: draw it first, or give a size such as 6x10"
        )
    for number, (_, cells) in enumerate(drawn, 1):
        if len(SQUARES.parts(cells)) > 1:
            raise PuzzleError(
                f"piece {number} is in several parts: leave a blank line between pieces"
            )
    if sum(areas) != len(board):
        raise PuzzleError(
            f"the board has {len(board):,} cells, but the pieces cover {sum(areas):,}. "
            "If that is meant, write a puzzle file with gaps or spares"
        )
    if len({letter for letter, _ in drawn}) == 1:
        drawn = [(SYMBOLS[at % len(SYMBOLS)], cells) for at, (_, cells) in enumerate(drawn)]
    return PuzzleFile(_tiling(board, drawn), title)


def pieces_fit(text: str) -> Fit:
    if _is_too_long(text):
        return Fit.NONE
    _, size, drawings = _drawings(text)
    shapes = [cells for patches in drawings if len(patches) == 1 for cells in patches.values()]
    if not most(len(patches) == 1 for patches in drawings) or max(map(len, shapes)) < 2:
        return Fit.NONE
    if len(drawings) + bool(size) < 3:
        return Fit.FAINT if "#" in drawings[0] else Fit.NONE
    return Fit.GOOD if len(shapes) == len(drawings) else Fit.FAIR
