"""Writes the pages. Every word from outside is escaped, so a title stays text."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, prod
from typing import NamedTuple

from ..catalog import LEVELS
from ..core.puzzle import PuzzleError
from ..families import family_of
from ..notation.pictures import as_markup
from ..notation.printing import Print, Printing
from . import style
from .contents import Entry, Words
from .layout import Block, Size, code_side, fitted, svg

_MOST_SHARED_HEADER = 55  # a taller one gets a page of its own
_TITLE_LETTERS, _RULES_LETTERS = 32, 95  # in a line, at the least
_LARGEST_CODE = 0.62  # of the shorter side of a puzzle's room
_ANSWER_GRIDS = ((4, 5), (3, 4), (2, 3), (1, 2))  # columns and rows
_ANSWER_CELL = 1.6  # the largest, as a multiple of the least


class Booklet(NamedTuple):
    title: str
    entries: Sequence[Entry]  # solved, and in order
    per_page: int
    in_colour: bool = False
    words: Words = Words()


def document(booklet: Booklet) -> str:
    """It has no style of its own, since the page's security policy would refuse that."""
    if not booklet.entries or booklet.per_page not in style.COLUMNS_AND_ROWS:
        raise PuzzleError("a booklet needs some puzzles, and one to six of them to a page")
    title = as_markup(booklet.title)
    pages = [*_puzzle_pages(booklet), *_answer_pages(booklet)]
    sections = "".join(
        f'<section class="page{" cover" * ("<figure" not in page)}"><main>{page}</main>'
        f'<footer><span class="title">{title}</span>{number} / {len(pages)}</footer></section>\n'
        for number, page in enumerate(pages, 1)
    )
    return (
        f'<!doctype html>\n<html lang="{as_markup(booklet.words.language)}"><head>'
        f'<meta charset="utf-8"><title>{title}</title></head><body>\n'
        f"{sections}</body></html>\n"
    )


def styled_document(booklet: Booklet) -> str:
    return document(booklet).replace("</head>", f"<style>{style.CSS}</style></head>", 1)


def printing_of(entry: Entry) -> Printing:
    return family_of(entry.state.puzzle).load_printing()


def has_room_for_code(entry: Entry, per_page: int) -> bool:
    """A code is never made too small to scan."""
    return code_side(entry.qr) <= _LARGEST_CODE * min(_puzzle_room(per_page, 0))


def _header(booklet: Booklet) -> tuple[str, float]:
    """With a generous guess at its height."""
    words, entries = booklet.words, booklet.entries
    numbers: dict[tuple[str, str], list[int]] = {}
    for number, entry in enumerate(entries, 1):
        numbers.setdefault((entry.kind, entry.rules), []).append(number)
    lines = [
        (f"{kind} ({_ranges(those)})" if len(numbers) > 1 else words.rules, rules)
        for (kind, rules), those in numbers.items()
    ]
    if any(entry.qr and has_room_for_code(entry, booklet.per_page) for entry in entries):
        lines.append(("", words.scan))
    paragraphs = "".join(
        f"<p>{f'<b>{as_markup(head)}</b> ' * bool(head)}{as_markup(text)}</p>"
        for head, text in lines
    )
    height = 9 + style.TITLE_LINE * _lines(booklet.title, _TITLE_LETTERS)
    height += sum(1 + style.RULES_LINE * _lines(" ".join(line), _RULES_LETTERS) for line in lines)
    return f"<header><h1>{as_markup(booklet.title)}</h1>{paragraphs}</header>", height


def _lines(text: str, letters: int) -> int:
    return ceil(sum(1 + (letter > "\u2e7f") for letter in text) / letters)  # Korean is wide


def _ranges(numbers: Sequence[int]) -> str:
    firsts = [n for n in numbers if n - 1 not in numbers]
    lasts = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}–{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True))


def _room(grid: tuple[int, int], above: float, gutter: float, caption: float) -> Size:
    (columns, rows), (width, height) = grid, style.PAGE
    height = (height - above + gutter) / rows - gutter - caption
    return Size((width + gutter) / columns - gutter, height)


def _puzzle_room(per_page: int, above: float) -> Size:
    return _room(style.COLUMNS_AND_ROWS[per_page], above, style.GUTTER, style.CAPTION)


def _grid(name: str, grid: tuple[int, int], figures: Iterable[str]) -> str:
    return f'<div class="grid {name} columns-{grid[0]} rows-{grid[1]}">{"".join(figures)}</div>'


def _by_page(entries: Sequence[Entry], per_page: int) -> list[list[tuple[int, Entry]]]:
    numbered = [*enumerate(entries, 1)]
    return [numbered[first : first + per_page] for first in range(0, len(numbered), per_page)]


def _puzzle_pages(booklet: Booklet) -> Iterator[str]:
    header, height = _header(booklet)
    if height > _MOST_SHARED_HEADER:
        yield header
        header, height = "", 0
    for page in _by_page(booklet.entries, booklet.per_page):
        room = _puzzle_room(booklet.per_page, height)
        figures = (_puzzle(booklet, number, entry, room) for number, entry in page)
        yield header + _grid("puzzles", style.COLUMNS_AND_ROWS[booklet.per_page], figures)
        header, height = "", 0


def _print(booklet: Booklet, entry: Entry) -> Print:
    return Print(entry.state.given, (), booklet.in_colour, entry.letters, booklet.words.layer)


def _puzzle(booklet: Booklet, number: int, entry: Entry, room: Size) -> str:
    puzzle, printing, wanted = entry.state.puzzle, printing_of(entry), _print(booklet, entry)
    board, pieces = printing.board(puzzle, wanted), printing.pieces(puzzle, wanted)
    qr = entry.qr if has_room_for_code(entry, booklet.per_page) else ()
    _, block = fitted(room, printing.largest_cell, board, pieces, printing.piece_scale, qr)
    level = ""
    if entry.level:
        dots = ("●" * ([*LEVELS].index(entry.level) + 1)).ljust(len(LEVELS), "○")
        name = as_markup(booklet.words.levels[entry.level])
        level = (
            f'<span class="level">{name}</span><span class="dots" aria-hidden="true">{dots}</span>'
        )
    title = f'<span class="title">{as_markup(entry.title)}</span>'
    return (
        f'<figure class="puzzle"><figcaption><b>{number}</b>{title}{level}</figcaption>'
        f"{svg(block, room, entry.title or entry.kind)}</figure>"
    )


def _answer_pages(booklet: Booklet) -> Iterator[str]:
    """As many to a page as can all be read."""
    boards = [
        printing_of(entry).board(entry.state.puzzle, _print(booklet, entry)._replace(answer=moves))
        for entry in booklet.entries
        for moves in [entry.answer or ()]
    ]
    least = [printing_of(entry).least_cell for entry in booklet.entries]
    for grid in _ANSWER_GRIDS:
        room = _room(grid, style.HEADING, style.ANSWER_GUTTER, style.ANSWER_CAPTION)
        fits = [fitted(room, _ANSWER_CELL * c, b) for c, b in zip(least, boards, strict=True)]
        if all(cell >= needed for (cell, _), needed in zip(fits, least, strict=True)):
            break
    heading = f"<h2>{as_markup(booklet.words.answers)}</h2>"
    for page in _by_page(booklet.entries, prod(grid)):
        figures = (_answer(booklet.words, n, entry, fits[n - 1][1], room) for n, entry in page)
        yield heading + _grid("answers", grid, figures)


def _answer(words: Words, number: int, entry: Entry, block: Block, room: Size) -> str:
    remark = f"<small>{as_markup(words.one_of_several)}</small>" * entry.has_other_answers
    shown = svg(block, room, f"{words.answers} {number}")
    if entry.answer is None:
        shown = f"<p>{as_markup(words.no_answer)}</p>"
    return (
        f'<figure class="answer"><figcaption><b>{number}</b>{remark}</figcaption>{shown}</figure>'
    )
