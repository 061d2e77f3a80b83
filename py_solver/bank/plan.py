"""Which packs there are, and what puzzle each of their keys is to have."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, product
from typing import NamedTuple

from .. import catalog
from ..catalog import LEVELS
from ..catalog.variants import dates
from ..coach.ladder import EASY, EXPERT, HARD, MEDIUM
from ..coach.verdict import judge_without_search
from ..families import family_of
from ..generation.series import Chapter
from ..generators import GENERATORS
from .codes import SERIES

FIRST_DAY = date(2026, 12, 1)
DAYS = 1_127  # to the end of 2029, in whole weeks
WEEK = EASY, EASY, MEDIUM, MEDIUM, HARD, HARD, EXPERT
_ENDLESS = 40  # of each level
_SEEDS = range(1, 6)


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


class Order(NamedTuple):
    """One of a generator's first puzzles, so that the page need not make it."""

    pack: str
    generator: str
    size: int | None
    level: int
    seed: int

    @property
    def key(self) -> str:
        """The recipe, as in an address."""
        parts = self.generator, self.size, [*LEVELS][self.level], self.seed
        return "/".join(str(part) for part in parts if part is not None)


def orders() -> Iterator[Order]:
    levels = [*LEVELS]
    for name in catalog.IDS:
        state, toy = catalog.read(name).state, catalog.toy(name)
        if toy.get("challenges"):
            for day, level in product(dates(), range(len(levels))):
                yield Order(f"ready/{name}-{day[:2]}", f"{name}-{day}", None, level, 1)
        elif family_of(state.puzzle).catalog_generates and "set_up" not in toy:
            offered = (
                () if judge_without_search(state) else catalog.CHALLENGE_LEVELS.get(name, levels)
            )
            for word, seed in product(offered, _SEEDS):
                yield Order(f"ready/{name}", name, None, levels.index(word), seed)
    for name, generator in GENERATORS.items():
        for size in generator.sizes:
            hardest = levels.index(generator.hardest.get(size, levels[-1]))
            for level, seed in product(range(hardest + 1), _SEEDS):
                yield Order(f"ready/{name}", name, size, level, seed)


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
