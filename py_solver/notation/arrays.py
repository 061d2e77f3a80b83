"""Finds the tables that source code or JSON holds."""

import re
from collections.abc import Iterator

from .boards import MOST_ROWS, Rows, census, folded, usual_width
from .drawings import symbols_of

_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_ENTRY = re.compile(r"""["“]([^"“”]*+)["”]|['\u2018]([^'\u2018’]*+)['’]|([^\s,;]+)""")
_COMMENT = re.compile(r"(?<=[,\[\]{}])[ \t]*+(?://|# ).*")
_BETWEEN_ROWS = re.compile(r"[\s,;]*+[\w!]*+")  # a row may start with a word, such as vec!
_LONG_STRING = re.compile(r"""["'](\w{25,}+)["']""")


def tables_in(text: str) -> Iterator[Rows]:
    """Each run of lists that stand side by side, each list of rows, and each board on one line."""
    text = _COMMENT.sub("", text)
    run: list[str] = []
    end = 0
    for group in _INNERMOST.finditer(text):
        if run and not _BETWEEN_ROWS.fullmatch(text, end, group.start()):
            yield from _tables_of(run)
            run = []
        run.append(group[1])
        end = group.end()
    yield from _tables_of(run)
    yield from filter(None, (folded([*letters]) for letters in _LONG_STRING.findall(text)))


def _tables_of(lists: list[str]) -> list[Rows]:
    """Lists side by side are the rows of one table, unless each is a whole board."""
    if len(lists) > MOST_ROWS:
        return []
    entries = [found for found in map(_ENTRY.findall, lists) if found]
    rows = [["".join(entry) for entry in found] for found in entries]
    if all(not bare and len(one + other) > 1 for found in entries for one, other, bare in found):
        tables = [[*map(_cells_of, strings)] for strings in rows]
        if len(tables) == 1 or all(map(_is_board, tables)):
            return tables
    boards = [*map(folded, rows)]
    if all(boards) and len(rows) != usual_width(rows):
        return boards
    return [[_cells_of(row[0]) if len(row) == 1 else row for row in rows]]


def _is_board(rows: Rows) -> bool:
    """Whether this is a whole board, and not one row of words that were split into letters."""
    return len(census(rows)) <= len(rows) == usual_width(rows) > 2


def _cells_of(row: str) -> list[str]:
    words = row.replace(",", " ").split()
    return words if len(words) > 1 else symbols_of(row)
