"""The engine without a board: any exact-cover problem, in the caller's own names."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from concurrent.futures import Executor
from contextlib import suppress
from itertools import chain, compress, islice
from typing import Any, Generic, TypeVar, overload

from .coach.solutions import model_tallies
from .core.puzzle import PuzzleError
from .engine.search import Engine
from .engine.solving import each_solution
from .formats.cover_check import CoverCheck, NamedCover, check_cover
from .formats.cover_model import Option, cover_of
from .notation.bounds import Copies, bounds_of
from .notation.table import quoted
from .position import Count, deadline_in, each_found, valid_limit

Name = TypeVar("Name", bound=Hashable)
MOST_OPTIONS = 1_000_000
MOST_ENTRIES = 10_000_000


class ExactCover(Generic[Name]):
    """An exact-cover problem. It never changes, and can be pickled.

    Get one from `exact_cover` or `ExactCover.from_matrix`.
    """

    def __init__(self, names: Sequence[Name], problem: NamedCover) -> None:
        self._names, self._problem, self._cover = names, problem, cover_of(*problem)
        self._engine = Engine(self._cover.model)

    @staticmethod
    def from_matrix(
        matrix: Iterable[Iterable[object]],
        *,
        optional: Iterable[int] = (),
        copies: Mapping[int, Copies] | None = None,
    ) -> "ExactCover[int]":
        """Choose rows of 0s and 1s, such as a NumPy array's, so that each column has one 1.

        Rows are options and columns are items. Both are named by their index.
        """
        rows = _in_order(matrix, "a matrix must be a list of rows", MOST_OPTIONS)
        options, width = [], getattr(matrix, "shape", [0])[-1]
        for at, row in enumerate(rows):
            values = _in_order(row, f"row {at} must be a list of 0s and 1s", MOST_ENTRIES)
            if at and len(values) != width:
                raise PuzzleError(f"row {at} has {len(values):,} columns, but row 0 has {width:,}")
            if not _are_bits(values):
                odd = next(value for value in values if not _are_bits([value]))
                raise PuzzleError(f"row {at} has {quoted(odd)}, which is neither 0 nor 1")
            options.append([*compress(range(width := len(values)), values)])
        columns, free = range(width), dict.fromkeys(_items(optional, "optional"))
        for column in chain(free, copies if isinstance(copies, Mapping) else ()):
            if column not in columns:
                raise PuzzleError(f"the matrix has no column {quoted(column)}: they count from 0")
        required = [column for column in columns if column not in free]
        return exact_cover(options, optional=free, required=required, copies=copies)

    def check(self, *, timeout: float | None = None) -> CoverCheck:
        """Is there a solution? If not, it names a few items that can't all be covered."""
        return check_cover(self._problem, self._engine, deadline_in(timeout))

    def solutions(self, *, timeout: float | None = None) -> Iterator[tuple[Name, ...]]:
        """The names of each solution's options, in the order in which they were given.

        Each is found only as it is asked for. Raises `TimeoutError` if time runs out first.
        """
        found = each_solution(self._engine, (), deadline_in(timeout), self._cover.numbers_of)
        for numbers in each_found(found):
            yield tuple(self._names[number] for number in numbers)

    def count(
        self,
        *,
        limit: int | None = None,
        timeout: float | None = None,
        executor: Executor | None = None,
    ) -> Count:
        """It stops at `limit` solutions, and is then not `complete`.

        A long count is split into parts, which run on the `executor` if there is one.
        """
        end, limit = deadline_in(timeout), valid_limit(limit)
        for tally in model_tallies(self._engine, end, limit=limit, executor=executor):
            last = tally
        return Count(solutions=last.solutions, complete=last.complete, distinct=None)

    def __repr__(self) -> str:
        return f"<ExactCover: {len(self._names):,} options>"


@overload
def exact_cover(
    options: Mapping[Name, Iterable[Hashable]],
    *,
    optional: Iterable[Hashable] = (),
    required: Iterable[Hashable] = (),
    copies: Mapping[Any, Copies] | None = None,
) -> ExactCover[Name]: ...
@overload
def exact_cover(
    options: Iterable[Iterable[Hashable]],
    *,
    optional: Iterable[Hashable] = (),
    required: Iterable[Hashable] = (),
    copies: Mapping[Any, Copies] | None = None,
) -> ExactCover[int]: ...
def exact_cover(
    options: Iterable[Any],
    *,
    optional: Iterable[Hashable] = (),
    required: Iterable[Hashable] = (),
    copies: Mapping[Any, Copies] | None = None,
) -> ExactCover[Any]:
    """Choose options so that each item is in exactly one of them.

    `options` is a dictionary by name, or a list, whose options are named by their index. An option
    is its items, or a dictionary of their colours, with None for no colour. An `optional` item is
    in at most one, or in any number that give it one colour. `required` adds items that perhaps no
    option holds. `copies` says how often an item must be used: a number, a pair (fewest, most) or
    a range.
    """
    given = options.values() if isinstance(options, Mapping) else options
    listed = _in_order(given, "options must be a list, or a dictionary by name", MOST_OPTIONS)
    names = tuple(options) if isinstance(options, Mapping) else range(len(listed))
    if not isinstance(copies, Mapping | None):
        raise PuzzleError(f"copies must be a dictionary of numbers by item, not {quoted(copies)}")
    secondary = dict.fromkeys(_items(optional, "optional"))
    primary = dict.fromkeys(_items(required, "required"), (1, 1))
    for item, times in (copies or {}).items():
        primary[item] = bounds_of(times, f"copies of {quoted(item)}")
    if both := [item for item in primary if item in secondary]:
        raise PuzzleError(
            f"{quoted(both[0])} is optional, so it can't be in required or copies. "
            "For at most n uses, give it only copies of (0, n)"
        )
    read, entries = [], 0
    for name, items in zip(names, listed, strict=True):
        option = _plain_option(items) or _option(items, f"option {quoted(name)}", secondary)
        read.append(option)
        if (entries := entries + len(option)) > MOST_ENTRIES:
            raise PuzzleError(f"the options are past the limit of {MOST_ENTRIES:,} items in all")
    held = dict.fromkeys(chain.from_iterable(read))
    primary |= {item: (1, 1) for item in held if item not in primary and item not in secondary}
    return ExactCover(names, NamedCover(primary, secondary, read))


def _in_order(things: object, rule: str, most: int) -> list[Any]:
    """NumPy's arrays are known by their `tolist`, which is also the quick way to read them."""
    if hasattr(things, "tolist"):
        things = things.tolist()
    if isinstance(things, str | bytes | Set | Mapping) or not isinstance(things, Iterable):
        raise PuzzleError(f"{rule}, not {quoted(things)}")
    if len(listed := [*islice(things, most + 1)]) > most:
        raise PuzzleError(f"{rule}, and this one is past the limit of {most:,}")
    return listed


def _are_bits(values: list[object]) -> bool:
    with suppress(TypeError):
        return {0, 1}.issuperset(values)
    return False


def _plain_option(items: Any) -> Option | None:
    """The quick way to read an option that has no colour and no fault."""
    if type(items) not in (list, tuple, set, frozenset):
        return None
    try:
        option = dict.fromkeys(items)
    except TypeError:
        return None
    return option if len(option) == len(items) else None


def _option(items: object, what: str, optional: Mapping[Hashable, None]) -> Option:
    option: dict[Hashable, Hashable] = {}
    for item in (listed := _items(items, what)):
        if item in option:
            advice = ". For a 0/1 matrix, use ExactCover.from_matrix" * _are_bits([*listed])
            raise PuzzleError(f"{what} has {quoted(item)} twice{advice}")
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
