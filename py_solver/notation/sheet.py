"""Turns a pasted grid into rows of cells, however it was typed: packed, separated or as arrays."""

import csv
import re
import textwrap
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, compress, count, groupby
from operator import eq, itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from ..core.puzzle import PuzzleError
from .arrays import tables_in
from .boards import (
    LEAST_SIDE,
    BoardError,
    Rows,
    SeveralBoardsError,
    as_text,
    boards_among,
    census,
    folded,
    is_patchy,
    most,
    only_board,
    usual_width,
)
from .drawings import symbols_of
from .margins import lines_of, ruled_rows, size_in, unquoted, without_footer
from .table import quoted

_SEPARATORS = "\t;,|"
_MOST_TITLE_LINES = 5
_MOST_SLASHES = 1_000  # between rows that are on one line
_CODE = re.compile(r"""[\[\]{}()="':]""")

_Found = tuple[list[str], Rows]  # the lines above a grid, and the grid


class Sheet(NamedTuple):
    title: str
    rows: Rows
    is_ruled: bool = False  # numbered as our own printed boards are


@lru_cache(maxsize=2)  # several forms look at one text
def read_sheet(text: str, *, has_holes: bool = False) -> Sheet:
    """With `has_holes`, a space may stand for an empty cell, and the grid need not be square."""
    all_lines = lines_of(text)
    lines = [line for line in all_lines if line.strip(" ")]
    if ruled := ruled_rows(lines):
        return Sheet("", by_position(ruled) if has_holes else [*map(str.split, ruled)], True)
    tables = [*tables_in("\n".join(lines))]
    bare = [*map(unquoted, all_lines)]
    above, rows = (
        _in_brackets(lines, only_board(tables))
        or (None if has_holes else _square_amid_prose(bare))
        or _in_brackets(lines, _main_table(lines, tables))
        or _in_lines([line for line in bare if line.strip(" ")], has_holes)
    )
    if not any(rows):
        raise PuzzleError("there is no grid to read")
    titles = (line.strip(f'{_SEPARATORS} "#') for line in above if not size_in(line))
    return Sheet(next((title for title in titles if title and "=" not in title), ""), rows)


def _main_table(lines: list[str], tables: list[Rows]) -> Rows:
    """The largest, if the text is code that holds little else."""
    rows = max(tables, key=lambda table: sum(map(len, table)), default=[])
    length = sum(len(cell) + 3 for row in rows for cell in row)
    is_code = most(bool(_CODE.search(line)) for line in lines[-3:])
    return rows if is_code and 4 * length >= len("".join("".join(lines).split())) else []


def _in_brackets(lines: list[str], rows: Rows) -> _Found | None:
    if not rows:
        return None
    text = "\n".join(lines)
    if text.count("[") > text.count("]") and not len(rows) == usual_width(rows) == len(rows[-1]):
        raise BoardError(f"a bracket is missing, or the text is cut off, after row {len(rows)}")
    has_title = not _CODE.search(lines[0]) and text[len(lines[0]) :].lstrip()[:1] in "[{("
    return lines[:has_title], rows


def _in_lines(lines: list[str], has_holes: bool) -> _Found:
    lines = without_footer(lines)
    start = _title_lines(_split(lines, has_holes), has_holes)
    for at, line in enumerate(lines[: start + 1]):
        if not (size := size_in(line)):
            continue
        below = _split(lines[at + 1 :], has_holes)
        if len(below) > 1 and size[0] in (len(below), usual_width(trimmed(below))):
            return lines[:at], below
    rows = _split(lines[start:], has_holes)
    if 1 < len(rows) != usual_width(rows) and all(map(folded, rows[1:])) and folded(rows[-2]):
        raise SeveralBoardsError(map(as_text, filter(None, map(folded, rows))))
    return lines[:start], rows


def trimmed(rows: Rows) -> Rows:
    """Without empty rows, and the empty cells that a spreadsheet leaves on either side."""
    filled = [*filter(any, rows)]
    left = min(map(_first_filled, filled), default=0)
    return [row[left : len(row) - _first_filled(reversed(row))] for row in filled]


def _first_filled(cells: Iterable[str]) -> int:
    return next(compress(count(), cells))


def squared(rows: Rows) -> Rows:
    """Without headings that number or letter the rows and columns. Raises if it is not square."""
    if not rows:
        raise PuzzleError("there is no grid to read")
    width = usual_width(rows)
    used = set[int]().union(*(compress(count(), row) for row in rows if len(rows) < width))
    if len(used) == len(rows) < width:  # a spreadsheet has a spacer between its columns
        return squared([[cell for at, cell in enumerate(row) if at in used] for row in rows])
    if len(footing := [*filter(None, rows[-1])]) == width - 1 and _counts_off(footing):
        rows = [rows[-1], *rows[:-1]] if len(rows) == width else rows  # as on a chessboard
    heading = [*filter(None, rows[0])]
    if len(heading) == width - 1 > 1 and all(map(_counts_off, (heading, _column(rows[1:])))):
        return squared([row[1:] for row in rows[1:]])
    # A first column that mostly repeats the second is part of the board, and no heading.
    runs_on = 2 * sum(row[:1] == row[1:2] for row in rows) >= len(rows)
    if len(rows) == width - 1 > 1 and _counts_off(_column(rows)) and not runs_on:
        return squared([row[1:] for row in rows])
    if len(rows) == width + 1 > 2 and _is_foreign(rows[0], census(rows)):
        return squared(rows[1:])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError(
                f"{row_name(number, row)} has {_counted(len(row), 'cell')}, not {width}"
            )
    if len(rows) != width:
        shape = f"{_counted(len(rows), 'row')} of {_counted(width, 'cell')}"
        raise PuzzleError(f"the grid must be square, but it has {shape}")
    return rows


def row_name(number: int, row: list[str]) -> str:
    return f"row {number}, {quoted((' ' * any(len(cell) > 1 for cell in row)).join(row))},"


def _column(rows: Rows) -> list[str]:
    return [row[0] for row in rows]


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _counts_off(cells: list[str]) -> bool:
    size = len(cells)
    runs = range(size), range(1, size + 1), range(size, 0, -1), ascii_lowercase[:size]
    return any(
        len(run) == size and all(map(eq, map(str.lower, cells), map(str, run))) for run in runs
    )


def _split(lines: list[str], has_holes: bool) -> Rows:
    if len(lines) == 1 and lines[0].count("/") < _MOST_SLASHES:
        lines = lines[0].split("/")
    return _cells_of(lines, has_holes)


def _cells_of(lines: list[str], has_holes: bool) -> Rows:
    separator = next((s for s in _SEPARATORS if most(s in line for line in lines)), None)
    if separator:
        rows = _separated(lines, separator)
        filled = _packed([*filter(any, rows)])
        if len(filled) < 2 or not most(len(f) == 1 < len(symbols_of(f[0])) for f in filled):
            return rows
        lines = [" ".join(filter(None, row)) for row in rows]  # each cell held a whole row
    words = [line.split() for line in lines]
    if has_holes:
        is_table = most(len(row) == len(words[-1]) > 2 for row in words)
        has_long_names = most(any(len(symbols_of(word)) > 1 for word in row) for row in words)
        return words if is_table and has_long_names else by_position(lines)
    if most(len(row) > 1 for row in words if row):
        return words
    return [symbols_of("".join(row)) for row in words]


def _separated(lines: list[str], separator: str) -> Rows:
    try:
        # A reader for each line, so that a stray quote can't swallow the lines after it.
        readers = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in lines)
        return [[*map(str.strip, next(reader))] for reader in readers]
    except csv.Error as error:
        raise PuzzleError(f"the table can't be read: {error}") from None


def by_position(lines: list[str]) -> Rows:
    lines = textwrap.dedent("\n".join(lines)).split("\n")
    rows = [[symbol.strip() for symbol in symbols_of(line)] for line in lines]
    is_spaced = not any(cell for row in rows for cell in row[1::2])
    return [row[::2] for row in rows] if is_spaced else rows


def _is_foreign(row: list[str], names: Counter[str]) -> bool:
    """Whether most of a row's cells are found nowhere else, as a title's are."""
    return len("".join(row)) > 2 and most(names[cell] == 1 for cell in row if cell)


def _square_amid_prose(all_lines: list[str]) -> _Found | None:
    """A square run of lines, if none of the others could be one more of its rows."""
    blanks = accumulate(not line.strip(" ") for line in all_lines)
    lines = [pair for pair in zip(blanks, all_lines, strict=True) if pair[1].strip(" ")]
    rows = [_cells_of([line], has_holes=False)[0] for _, line in lines]
    # A blank line ends a run of rows, and so does a word such as "Monday", however long.
    blocks = ((blank, line.istitle() and len(set(line)) > 4) for blank, line in lines)
    spans, start = [], 0
    for (_, width), run in groupby(zip(blocks, map(len, rows), strict=True)):
        end = start + len([*run])
        if LEAST_SIDE <= width == end - start < len(rows):
            spans.append(slice(start, end))
        start = end
    if not (boards := [span for span in spans if boards_among([rows[span]])]):
        return None
    damaged = _damaged_boards(rows, [blank for blank, _ in lines], spans)
    named = [span for span in boards if len(census(rows[span])) >= LEAST_SIDE]
    boards = sorted(named + damaged) or boards  # the other squares are answers
    texts = [line for _, line in lines]
    board = rows[boards[0]]
    if any(rows[span] != board for span in boards):
        # Each keeps the lines above it, which may give its title or its stars.
        ends = sorted(span.stop for span in spans + damaged)
        starts = dict(zip(ends, [0, *ends], strict=False))
        raise SeveralBoardsError("\n".join(texts[starts[b.stop] : b.stop]) for b in boards)
    if damaged:
        return [], board
    span, names = boards[0], census(board)
    beside = rows[max(0, span.start - 1) : span.start] + rows[span.stop : span.stop + 1]
    is_row = (len(row) > 2 and all(cell in names for cell in row) and any(row) for row in beside)
    others = (row for row in rows if len(row) == len(board) and most(c in names for c in row if c))
    if any(is_row) or len([*others]) > len(board) * len(spans):
        return None
    return texts[: span.start], _split(texts[span], has_holes=False)


def _damaged_boards(rows: Rows, paragraphs: list[int], squares: list[slice]) -> list[slice]:
    """Paragraphs beside the squares that would be boards of regions, but for a row or a cell."""
    taken = {paragraphs[square.start] for square in squares}
    spans = []
    for paragraph, run in groupby(range(len(rows)), paragraphs.__getitem__):
        block = [*run]
        span = slice(block[_title_lines([rows[at] for at in block])], block[-1] + 1)
        if paragraph not in taken and len(census(only_board([rows[span]]))) >= LEAST_SIDE:
            spans.append(span)
    return spans


def _is_prose(rows: Rows) -> bool:
    """Whether most letters of the first row stand alone, as those of a tiling don't."""
    below = dict(enumerate(rows[1]))
    filled = [(cell, below.get(at)) for at, cell in enumerate(rows[0]) if cell]
    runs = [[*run] for _, run in groupby(filled, itemgetter(0))]
    alone = sum(len(run) == 1 and run[0][0] != run[0][1] for run in runs)
    return len(filled) > 3 and 3 * alone >= 2 * len(filled) and is_patchy(_packed(rows[1:]))


def _packed(rows: Rows) -> Rows:
    return [[*filter(None, row)] for row in rows]


def _title_lines(rows: Rows, has_holes: bool = False) -> int:
    """How many lines on top are a title, with the empty rows around it."""
    names, lines = census(rows), 0
    has_lower_case = any(cell.islower() for cell in rows[-1]) if rows else False
    widths = Counter(sum(map(bool, row)) for row in rows)
    for number, row in enumerate(rows[: min(_MOST_TITLE_LINES, len(rows) - 1)], 1):
        has_own_case = not has_lower_case and "".join(row) != "".join(row).upper()
        stands_out = widths[sum(map(bool, row))] == 1 or has_own_case
        is_words = _is_foreign(row, names) or (has_holes and _is_prose(rows[number - 1 :]))
        if is_words and stands_out:
            lines = number
        elif any(row):
            break
    return lines + (0 < lines < len(rows) - 1 and not any(rows[lines]))
