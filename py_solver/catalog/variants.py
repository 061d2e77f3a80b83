"""The words after a toy's id set it up: a date, the blockers' labels, or the pieces.

The `[toy]` table of its file says which. The build gives the page that table and `dates`.
"""

import datetime
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from ..core.puzzle import PuzzleError
from ..core.terms import Toy

Values = dict[str, Any]  # a puzzle file's

_LEAP_YEAR = datetime.date(2000, 1, 1)


@cache
def dates() -> dict[str, tuple[int, int]]:
    """Each date as an id spells it, with the month and the day that it blocks, from 0."""
    days = (_LEAP_YEAR + datetime.timedelta(count) for count in range(366))
    return {f"{day:%m-%d}": (day.month - 1, day.day - 1) for day in days}


def variant(base: str, values: Values, words: Sequence[str]) -> Values | None:
    """None if the words mean nothing for this puzzle."""
    toy: Toy = values.get("toy", {})
    match toy.get("set_up"):
        case "pieces":
            return _pieces(base, values, "".join(words).upper() if words else toy["first_pieces"])
        case "date":
            return _date(values, words)
        case "blockers" if words:
            if len(words) != (count := len(values["choices"])):
                raise PuzzleError(f"{base} takes {count} cells, such as {base}-A1-B2-…")
            return values | {"blockers": [*words]}
    return None if words else values


def _pieces(base: str, values: Values, names: str) -> Values:
    pieces = {name: shape for name, shape in values["pieces"].items() if name in names}
    if not (fewest := values["toy"]["fewest_pieces"]) <= len(pieces) == len(names):
        known = "".join(values["pieces"])
        raise PuzzleError(f"{base} takes {fewest} or more different letters of {known}")
    colours = {name: values["colours"][name] for name in pieces}
    board = "\n".join(row[: len(pieces)] for row in values["board"].split())
    return values | {"board": board, "pieces": pieces, "colours": colours}


def _date(values: Values, words: Sequence[str]) -> Values | None:
    """The words are none, or MM and DD, and then the weekday if the edition has those."""
    months, days, *weekdays = map(str.split, values["choices"])
    today = datetime.date.today()
    if not words:
        words = [str(today.month), str(today.day), *(w[today.isoweekday() % 7] for w in weekdays)]
    if not re.fullmatch(r"[0-9]{1,2}-[0-9]{1,2}", "-".join(words[:2])):
        return None
    date = dates().get("-".join(word.zfill(2) for word in words[:2]))
    is_weekday = all(word.title() in days for word, days in zip(words[2:], weekdays, strict=False))
    if not (date and is_weekday and len(words) == len(values["choices"])):
        form = "calendar-weekday-MM-DD-WEEKDAY, such as 12-25-fri" if weekdays else "calendar-MM-DD"
        raise PuzzleError(f"there is no such date: write {form}")
    month, day = date
    title = f"{values['title']}: {days[day]} {_LEAP_YEAR.replace(month=month + 1):%B}"
    return values | {"title": title, "blockers": [months[month], days[day], *words[2:]]}
