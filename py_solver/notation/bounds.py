"""Reads how often something is to be used: so many times, or any number within a range."""

from numbers import Integral

from ..core.puzzle import PuzzleError
from .table import quoted

Copies = int | tuple[int, int] | list[int] | range


def bounds_of(value: object, what: str) -> tuple[int, int]:
    """A pair includes both ends. A `range` means the numbers that it holds."""
    ends = value if isinstance(value, list | tuple) else (value, value)
    if isinstance(value, range) and value and value.step == 1:
        ends = value[0], value[-1]
    if len(ends) == 2 and all(map(_is_whole, ends)):
        fewest, most = map(int, ends)
        if 0 <= fewest <= most:
            return fewest, most
    raise PuzzleError(
        f"{what} must be a whole number from 0 up, "
        f"or the fewest and the most, such as [0, 3]; not {quoted(value)}"
    )


def _is_whole(value: object) -> bool:
    """NumPy's integers are too."""
    return not isinstance(value, bool) and isinstance(value, Integral)
