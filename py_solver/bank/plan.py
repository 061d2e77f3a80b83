"""Which packs there are, and what puzzle each of their keys is to have."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from ..catalog import LEVELS
from ..coach.rules import EASY, EXPERT, HARD, MEDIUM
from ..generation.series import Chapter
from .codes import SERIES

_FIRST_DAY = date(2026, 12, 1)
_DAYS = 1_127  # to the end of 2029, in whole weeks
_WEEK = EASY, EASY, MEDIUM, MEDIUM, HARD, HARD, EXPERT
_ENDLESS = 40  # of each level


class Slot(NamedTuple):
    pack: str
    key: str
    series: str
    size: int
    level: int
    chapter: Chapter | None = None
    is_guided: bool = False


def slots() -> Iterator[Slot]:
    yield from _path()
    yield from _endless()
    yield from _dailies()


def _path() -> Iterator[Slot]:
    for name, series in SERIES.items():
        for title, chapter in series.chapters.items():
            for number, size in enumerate(chapter.sizes, 1):
                key = f"{title}/{number}"
                yield Slot(f"path-{name}", key, name, size, chapter.level, chapter, number == 1)


def _endless() -> Iterator[Slot]:
    for number, name, (level, word) in product(range(_ENDLESS), SERIES, enumerate(LEVELS)):
        sizes = [size for size, each in zip(SERIES[name].week, _WEEK, strict=True) if each == level]
        yield Slot(
            f"endless-{name}", f"{word}/{number + 1}", name, sizes[number % len(sizes)], level
        )


def _dailies() -> Iterator[Slot]:
    for days, name in product(range(_DAYS), SERIES):
        day = _FIRST_DAY + timedelta(days)
        size, level = SERIES[name].week[day.weekday()], _WEEK[day.weekday()]
        yield Slot(f"daily-{day:%Y-%m}", f"{day}/{name}", name, size, level)
