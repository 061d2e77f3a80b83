"""Pasted classic queens: a drawing, or a list of columns."""

import re
from contextlib import suppress

from ...core.puzzle import Cell, PuzzleError, PuzzleFile, State
from ...family import Fit
from ...notation.boards import LEAST_SIDE, Rows, census, is_matrix, usual_width
from ...notation.sheet import read_sheet, row_name, squared, trimmed
from ...notation.table import quoted
from .rules import MOST_QUEENS, QueenMove, Queens

_QUEEN_MARKS = frozenset("Qq1*♛♕👑")
_CROSSES = frozenset("xX×")
_EMPTY_MARKS = frozenset([*"._-0·□⬜⬛", ""])
_FREE_MARKS = _EMPTY_MARKS | _CROSSES
_NO_QUEEN = frozenset(["-1", "none", "null", *"._-?"])
_NUMBER = "[0-9]{1,9}"
_IN_CODE = re.compile(r"""\w\(\[|["']: ?\[""")  # an argument, or a field of JSON
_OF_QUEENS = re.compile("queen|sol|board|col|row|pos(?!e)", re.I)


def read_queens(text: str) -> PuzzleFile:
    """The queens are the player's moves, so that a hint may take them back."""
    title, rows, is_ruled = read_sheet(text)
    filled = trimmed(rows)
    if len(filled) == 1 and any(cell.isdigit() for cell in filled[0]):
        moves = tuple(map(QueenMove, _cells_of_columns(filled[0])))
        return PuzzleFile(State(Queens(len(filled[0])), moves=moves), title)
    has_free_marks = any(cell in _FREE_MARKS for row in rows for cell in row if cell)
    rows = squared(filled if has_free_marks or "" not in rows[-1] else rows)
    return PuzzleFile(_state_of_drawing(rows, is_ruled), title)


def _state_of_drawing(rows: Rows, is_ruled: bool) -> State:
    """Our own boards have '×' for a blocked square. Beside empty squares, an 'x' is a cross."""
    for number, row in enumerate(rows, 1):
        if stray := [cell for cell in row if cell not in _QUEEN_MARKS and cell not in _FREE_MARKS]:
            raise PuzzleError(
                f"{row_name(number, row)} has {quoted(stray[0])}: "
                "draw a queen as 'Q' and a free square as '.'"
            )

    def cells(marks: frozenset[str]) -> list[Cell]:
        return [(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s in marks]

    blocking = frozenset("×" if is_ruled else "")
    queens = cells(_QUEEN_MARKS)
    crosses = cells(_CROSSES - blocking) if is_ruled or cells(_EMPTY_MARKS) else []
    if not is_ruled and not queens and 0 < len(crosses) == len({row for row, _ in crosses}):
        raise PuzzleError("an 'x' could be a queen or a cross here: draw a queen as 'Q'")
    return State(
        Queens(len(rows), cells(blocking)), (), tuple(map(QueenMove, queens)), tuple(crosses)
    )


def _cells_of_columns(entries: list[str]) -> list[Cell]:
    """Columns count from 0, unless one is as high as the list is long."""
    size, columns = len(entries), {}
    for row, entry in enumerate(entries):
        if re.fullmatch(_NUMBER, entry) and int(entry) <= size:
            columns[row] = int(entry)
        elif entry.lower() not in _NO_QUEEN:
            raise PuzzleError(
                f"row {row + 1} has {quoted(entry)}: "
                f"give its queen's column, from 0 to {size - 1}, or -1 if it has none"
            )
    if size in columns.values():
        return [(row, column - 1) for row, column in columns.items() if column]
    if list(columns.values()).count(0) > 1:
        raise PuzzleError("several rows have 0, which is the first column: write -1 for no queen")
    return list(columns.items())


def queens_fit(text: str) -> Fit:
    _, rows, is_ruled = read_sheet(text)
    filled = trimmed(rows)
    is_square = len(rows) == usual_width(rows) >= LEAST_SIDE
    if len(filled) == 1 and not is_ruled and not (is_square and "" in rows[-1]):
        is_other_data = _IN_CODE.search(text) and not _OF_QUEENS.search(text)
        return min(_list_fit(filled[0]), Fit.FAINT if is_other_data else Fit.SURE)
    with suppress(PuzzleError):
        rows = squared(filled) if len(filled) > 1 else rows
    names, width = census(rows), usual_width(rows)
    queens = sum(names[mark] for mark in _QUEEN_MARKS)
    marked = queens + sum(names[mark] for mark in _FREE_MARKS)
    if marked < 0.9 * names.total() or max(len(rows), width) > 2 * min(len(rows), width):
        return Fit.NONE
    if is_ruled:
        return Fit.NONE if "·" in names else Fit.GOOD  # "·" is a cross on our region boards
    if width < LEAST_SIDE or queens > 2 * width or names.keys() <= {"0", "", "-"}:
        return Fit.FAINT if len(rows) == width > 1 else Fit.NONE  # it could be any matrix
    if is_matrix(rows):
        return Fit.FAINT
    return Fit.GOOD if marked == names.total() else Fit.FAIR


def _list_fit(entries: list[str]) -> Fit:
    if len(entries) > 2 * MOST_QUEENS:
        return Fit.NONE
    columns = [entry for entry in entries if entry.lower() not in _NO_QUEEN]
    if len(entries) < LEAST_SIDE or not columns or not all(map(str.isdigit, columns)):
        return Fit.NONE
    if any(len(column) > len(str(len(entries))) for column in columns):
        return Fit.NONE
    placed = [column for column in columns if column != "0"]
    return Fit.FAIR if len(set(placed)) == len(placed) else Fit.FAINT
