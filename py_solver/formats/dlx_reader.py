"""Reads Knuth's DLX text: items, then options, with optional items, colours and multiplicities."""

import re
from typing import NamedTuple

from ..core.puzzle import PuzzleError
from ..family import Fit
from ..notation.table import quoted
from .cover_check import NamedCover
from .cover_model import Cover, cover_of

_COMMENT = re.compile(r"(?<!\S)//.*")
_ITEM = re.compile(r"(?:(?:([0-9]{1,9}):)?([0-9]{1,9})\|)?([^:|]+)")


class CoverProblem(NamedTuple):
    cover: Cover
    items: int
    options: list[str]  # as the text has them
    named: NamedCover


_Primary = dict[str, tuple[int, int]]  # item -> its fewest and most uses
_Option = dict[str, str | None]  # item -> its colour


def _lines(text: str) -> list[tuple[int, list[str]]]:
    numbered = enumerate((_COMMENT.sub("", line).split() for line in text.splitlines()), 1)
    lines = [(number, words) for number, words in numbered if words and words[0][0] != "|"]
    for _, items in lines[:1]:
        items[:] = [part for word in items for part in _bar_apart(word) if part]
    return lines


def _bar_apart(word: str) -> tuple[str, ...]:
    """Split a word at its "|", unless that is part of a multiplicity, as in "2|name"."""
    return (word,) if _ITEM.fullmatch(word) else word.partition("|")


def dlx_fit(text: str) -> Fit:
    """Unlike a row of a grid, the first line names each thing once, and the others pick from it."""
    first, *others = [words for _, words in _lines(text)] or [[]]
    items = {word.rpartition("|")[2] for word in first}
    picks = [[word.partition(":")[0] for word in words] for words in others]
    plausible = sum(len(set(words)) == len(words) and items.issuperset(words) for words in picks)
    if not (len(items) == len(first) > 1 and 2 * plausible >= len(picks) > 0):
        return Fit.NONE
    if all(len(words) == len(first) for words in picks):
        return Fit.FAINT  # a Latin square, or a line said twice
    return Fit.GOOD if plausible == len(picks) else Fit.FAIR


def read_dlx(text: str) -> CoverProblem:
    if not (lines := _lines(text)):
        raise PuzzleError("there is no line of items")
    options = []
    number, words = lines[0]
    try:
        primary, secondary = _read_items(words)
        for number, words in lines[1:]:  # noqa: B007
            options.append(_read_option(words, primary, secondary))
    except PuzzleError as error:
        raise PuzzleError(f"line {number}: {error}") from None
    texts = [" ".join(words) for _, words in lines[1:]]
    named = NamedCover(primary, secondary, options)
    return CoverProblem(cover_of(*named), len(primary) + len(secondary), texts, named)


def _read_items(words: list[str]) -> tuple[_Primary, dict[str, None]]:
    primary: _Primary = {}
    secondary: dict[str, None] = {}
    if words.count("|") > 1:
        raise PuzzleError("the items have more than one '|'")
    divide = words.index("|") if "|" in words else len(words)
    for at, word in enumerate(words):
        if at == divide:
            continue
        if not (parts := _ITEM.fullmatch(word)) or not word.isprintable():
            raise PuzzleError(f"{quoted(word)} is no item: write a name, or u:v|name")
        least, most, name = parts.groups()
        if name in primary or name in secondary:
            raise PuzzleError(f"the item {quoted(name)} is there twice")
        if at > divide:
            if most:
                raise PuzzleError(f"{quoted(word)}: only items before the '|' take a multiplicity")
            secondary[name] = None
            continue
        primary[name] = low, high = int(least or most or 1), int(most or 1)
        if not high or low > high:
            raise PuzzleError(f"{quoted(word)}: in u:v|name, v must be at least u, and at least 1")
    return primary, secondary


def _read_option(words: list[str], primary: _Primary, secondary: dict[str, None]) -> _Option:
    option: _Option = {}
    for word in words:
        name, colon, colour = word.partition(":")
        if name not in primary and name not in secondary:
            raise PuzzleError(f"{quoted(name)} is not one of the items on the first line")
        if name in option:
            raise PuzzleError(f"the option has {quoted(name)} twice")
        if colon and (name in primary or not colour or not colour.isprintable()):
            raise PuzzleError(f"{quoted(word)}: write item:colour, for an item after the '|'")
        option[name] = colour or None
    return option
