"""The words after a toy's id set it up: a date, the blockers' labels, or the pieces."""

import datetime
import re
from collections.abc import Sequence
from typing import Any

from ..core.puzzle import PuzzleError

Values = dict[str, Any]  # a puzzle file's

_ROWS = "pentomino-rows"
_FIRST_PIECES = "LNPVY"
_FEWEST_PIECES = 3
_LEAP_YEAR = 2000


def variant(base: str, values: Values, words: Sequence[str]) -> Values | None:
    """None if the words mean nothing for this puzzle."""
    if base == _ROWS:
        return _rows(values, "".join(words).upper() if words else _FIRST_PIECES)
    if base.startswith("calendar"):
        return _calendar(values, words)
    if not words:
        return values
    if "choices" in values and len(words) != len(values["choices"]):
        raise PuzzleError(f"{base} takes {len(values['choices'])} cells, such as {base}-A1-B2-…")
    return values | {"blockers": [*words]} if "choices" in values else None


def _rows(values: Values, names: str) -> Values:
    pieces = {name: shape for name, shape in values["pieces"].items() if name in names}
    if not _FEWEST_PIECES <= len(pieces) == len(names):
        known = "".join(values["pieces"])
        raise PuzzleError(f"{_ROWS} takes three or more different letters of {known}")
    colours = {name: values["colours"][name] for name in pieces}
    board = "\n".join(row[: len(pieces)] for row in values["board"].split())
    return values | {"board": board, "pieces": pieces, "colours": colours}


def _calendar(values: Values, words: Sequence[str]) -> Values | None:
    """The words are none, or MM and DD, and then the weekday if the edition has those."""
    months, _, *weekdays = map(str.split, values["choices"])
    today = datetime.date.today()
    if not words:
        words = [str(today.month), str(today.day), *(w[today.isoweekday() % 7] for w in weekdays)]
    if not re.fullmatch(r"[0-9]{1,2}-[0-9]{1,2}", "-".join(words[:2])):
        return None
    form = "MM-DD" + "-WEEKDAY, such as 12-25-fri" * len(weekdays)
    try:
        date = datetime.date(_LEAP_YEAR, int(words[0]), int(words[1]))
    except ValueError:
        date = None
    is_weekday = all(word.title() in days for word, days in zip(words[2:], weekdays, strict=False))
    if not (date and is_weekday and len(words) == len(values["choices"])):
        raise PuzzleError(
            f"there is no such date: write calendar{'-weekday' * len(weekdays)}-{form}"
        )
    title = f"{values['title']}: {date.day} {date:%B}"
    return values | {
        "title": title,
        "blockers": [months[date.month - 1], str(date.day), *words[2:]],
    }
