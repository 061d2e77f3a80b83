"""Which packs there are, and what puzzle each of their keys is to have."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, product
from typing import NamedTuple

from ..catalog import LEVELS
from ..coach.ladder import EASY, EXPERT, HARD, MEDIUM
from ..generation.series import Chapter
from .codes import SERIES

FIRST_DAY = date(2026, 12, 1)
DAYS = 1_127  # to the end of 2029, in whole weeks
WEEK = EASY, EASY, MEDIUM, MEDIUM, HARD, HARD, EXPERT
_ENDLESS = 40  # of each level


class Slot(NamedTuple):
    pack: str
    key: str
    series: str
    size: int
    level: int
    theme: int  # the first to try; it differs from those of the slots before and after
    chapter: Chapter | None = None
    number: int = 0  # in its chapter

    @property
    def is_tutorial(self) -> bool:
        return self.number == 1


def slots() -> Iterator[Slot]:
    yield from _path()
    yield from _endless()
    yield from _dailies()


def _path() -> Iterator[Slot]:
    themes = count()
    for name, series in SERIES.items():
        for title, chapter in series.chapters.items():
            for number, size in enumerate(chapter.sizes, 1):
                place = f"path-{name}", f"{title}/{number}"
                yield Slot(*place, name, size, chapter.level, next(themes), chapter, number)


def _endless() -> Iterator[Slot]:
    for number, name, (level, word) in product(range(_ENDLESS), SERIES, enumerate(LEVELS)):
        sizes = [size for size, each in zip(SERIES[name].week, WEEK, strict=True) if each == level]
        size, theme = sizes[number % len(sizes)], level * _ENDLESS + number
        yield Slot(f"endless-{name}", f"{word}/{number + 1}", name, size, level, theme)


def _dailies() -> Iterator[Slot]:
    for days, name in product(range(DAYS), SERIES):
        day = FIRST_DAY + timedelta(days)
        size, level = SERIES[name].week[day.weekday()], WEEK[day.weekday()]
        yield Slot(f"daily-{day:%Y-%m}", f"{day}/{name}", name, size, level, day.toordinal())
