"""The engine without a board: any exact-cover problem, in the caller's own names."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from itertools import islice
from typing import Any, Generic, TypeVar

from .coach.solutions import model_tallies
from .core.puzzle import PuzzleError
from .engine.search import Engine
from .engine.solving import each_solution
from .formats.cover_model import Cover, Option, cover_of
from .notation.bounds import Copies, bounds_of
from .notation.table import quoted
from .position import Count, deadline_in, each_found

Name = TypeVar("Name", bound=Hashable)
MOST_OPTIONS = 1_000_000
MOST_ENTRIES = 10_000_000


class ExactCover(Generic[Name]):
    """An exact-cover problem. It never changes, and can be pickled. Get one from `exact_cover`."""

    def __init__(self, names: tuple[Name, ...], cover: Cover) -> None:
        self._names, self._cover, self._engine = names, cover, Engine(cover.model)

    def solutions(self, *, timeout: float | None = None) -> Iterator[tuple[Name, ...]]:
        """The names of each solution's options, in the order in which they were given.

        Each is found only as it is asked for. Raises `TimeoutError` if time runs out first.
        """
        found = each_solution(self._engine, (), deadline_in(timeout), self._cover.numbers_of)
        for numbers in each_found(found):
            yield tuple(self._names[number] for number in numbers)

    def count(self, *, timeout: float | None = None, executor: Executor | None = None) -> Count:
        """A long count is split into parts, which run on the `executor` if there is one."""
        for tally in model_tallies(self._engine, deadline_in(timeout), executor=executor):
            last = tally
        return Count(solutions=last.solutions, complete=last.complete, distinct=None)

    def __repr__(self) -> str:
        return f"<ExactCover: {len(self._names):,} options>"


def exact_cover(
    options: Mapping[Name, Iterable[Hashable]],
    *,
    optional: Iterable[Hashable] = (),
    required: Iterable[Hashable] = (),
    copies: Mapping[Any, Copies] | None = None,
) -> ExactCover[Name]:
    """Choose options so that each item is in exactly one of them.

    `options` maps each option's name to its items, or to a dictionary of their colours, with None
    for no colour. An `optional` item is in at most one, or in any number that give it one colour.
    `required` adds items that perhaps no option holds. `copies` says how often an item must be
    used: a number, a pair (fewest, most) or a range.
    """
    if not isinstance(options, Mapping):
        advice = "for a list, pass dict(enumerate(options))"
        raise PuzzleError(f"options must be a dictionary of items by name: {advice}")
    if not isinstance(copies, Mapping | None):
        raise PuzzleError(f"copies must be a dictionary of numbers by item, not {quoted(copies)}")
    if len(options) > MOST_OPTIONS:
        raise PuzzleError(f"{len(options):,} options is past the limit of {MOST_OPTIONS:,}")
    secondary = dict.fromkeys(_items(optional, "optional"))
    primary = dict.fromkeys(_items(required, "required"), (1, 1))
    for item, times in (copies or {}).items():
        primary[item] = bounds_of(times, f"copies of {quoted(item)}", allow_zero=True)
    if both := [item for item in primary if item in secondary]:
        raise PuzzleError(
            f"{quoted(both[0])} is optional, so it can't be in required or copies. "
            "For at most n uses, give it only copies of (0, n)"
        )
    read, entries = [], 0
    for name, items in options.items():
        read.append(option := _option(items, f"option {quoted(name)}", secondary))
        primary.update((i, (1, 1)) for i in option if i not in primary and i not in secondary)
        if (entries := entries + len(option)) > MOST_ENTRIES:
            raise PuzzleError(f"the options are past the limit of {MOST_ENTRIES:,} items in all")
    return ExactCover(tuple(options), cover_of(primary, secondary, read))


def _option(items: object, what: str, optional: Mapping[Hashable, None]) -> Option:
    option: dict[Hashable, Hashable] = {}
    for item in _items(items, what):
        if item in option:
            raise PuzzleError(f"{what} has {quoted(item)} twice")
        option[item] = colour = items[item] if isinstance(items, Mapping) else None
        if colour is not None:
            _refuse_unhashable(colour, what)
            if item not in optional:
                raise PuzzleError(f"{what} gives {quoted(item)} a colour, but it is not optional")
    return option


def _items(items: object, what: str) -> list[Hashable]:
    """A string is refused, as it could mean one item or one for each letter."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise PuzzleError(f"{what} must be a list of items, such as [{quoted(items)}]")
    if len(listed := [*islice(items, MOST_ENTRIES + 1)]) > MOST_ENTRIES:
        raise PuzzleError(f"{what} is past the limit of {MOST_ENTRIES:,} items")
    for item in listed:
        _refuse_unhashable(item, what)
    return listed


def _refuse_unhashable(value: object, what: str) -> None:
    try:
        hash(value)
    except TypeError:
        raise PuzzleError(f"{what} has {quoted(value)}, which is not hashable") from None
