"""Tells a board from other tables by its shape and its patches, and picks it from among them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from math import isqrt

from ..core.puzzle import PuzzleError
from ..core.terms import Level
from ..engine.jobs import T
from .table import quoted

Rows = list[list[str]]  # "" is an empty cell
MOST_ROWS = 10_000
LEAST_SIDE = 4  # a smaller square could be anything


class BoardError(PuzzleError):
    """The text does hold boards, but not one whole board."""


class SeveralBoardsError(BoardError):
    """It has a text for each board, so that one can be chosen. They may go by their levels."""

    def __init__(self, texts: Iterable[str], levels: Iterable[Level] = ()) -> None:
        self.texts, self.levels = tuple(texts), tuple(levels)
        super().__init__(f"there are {len(self.texts):,} boards here: give one")


def as_text(rows: Rows) -> str:
    return "\n".join(map("\t".join, rows))


def chosen_board(boards: Sequence[T], number: int | None) -> T:
    """The board with this number, from 1. Only a single board needs no number."""
    count = len(boards)
    if number is None and count > 1:
        raise BoardError(
            f"there are {count:,} boards here, and several can't be read at once: "
            f"choose one with --board 1 to {count} (in Python, board=1)"
        )
    if number is not None and (type(number) is not int or not 1 <= number <= count):
        there = f"are {count:,} boards" if count > 1 else "is only one board"
        raise BoardError(f"there {there} here, so there is no board {quoted(number)}")
    return boards[(number or 1) - 1]


def most(truths: Iterable[bool]) -> bool:
    listed = [*truths]
    return 2 * listed.count(True) > len(listed)


def census(rows: Rows) -> Counter[str]:
    return Counter(chain.from_iterable(rows))


def usual_width(rows: Rows) -> int:
    return Counter(map(len, reversed(rows))).most_common(1)[0][0] if rows else 0


def is_patchy(rows: Rows) -> bool:
    """Whether neighbours are often alike, as on a board, and not in prose or a sudoku."""
    across = [a == b for row in rows for a, b in pairwise(row) if a and b]
    down = [a == b for two in pairwise(rows) for a, b in zip(*two, strict=False) if a and b]
    return 4 * (sum(across) + sum(down)) >= len(across) + len(down) > 0


def is_matrix(rows: Rows) -> bool:
    """Whether it has only 0 and 1, and more ones in a row than a board has queens."""
    is_table = len(rows) > 1 and len({*map(len, rows)}) == 1
    return is_table and census(rows).keys() == {"0", "1"} and any(r.count("1") > 1 for r in rows)


def folded(cells: list[str]) -> Rows:
    """The board of regions that these cells list row by row, or else nothing."""
    side = isqrt(len(cells))
    if side < LEAST_SIDE or side**2 != len(cells) or len(set(cells)) != side:
        return []
    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    return rows if is_patchy(rows) else []


def boards_among(tables: Iterable[Rows]) -> list[Rows]:
    """The tables that are about square. One with very few names is only an answer."""
    squares = [
        rows
        for rows in tables
        if (width := usual_width(rows)) >= LEAST_SIDE
        and abs(len(rows) - width) < 2
        and len(census(rows)) <= width + 3
        and is_patchy(rows)
    ]
    return [rows for rows in squares if len(census(rows)) >= LEAST_SIDE] or squares


def only_board(tables: Iterable[Rows]) -> Rows:
    boards = boards_among(tables)
    if any(rows != boards[0] for rows in boards):
        raise SeveralBoardsError(map(as_text, boards))
    return boards[0] if boards else []
