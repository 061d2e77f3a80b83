"""Long work is written as a generator that yields between slices, so its caller stays in charge."""

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import repeat
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]
_GRACE_SECONDS = 0.5  # even with no time at all, a small puzzle gets its first slice of search


class OutOfTimeError(Exception):
    """The deadline came during work that is of no use until it is whole."""


class Deadline:
    """When a job must stop and give what it has."""

    def __init__(self, seconds: float | None = None) -> None:
        self._end = math.inf if seconds is None else time.monotonic() + seconds
        self._end_of_grace = time.monotonic() + _GRACE_SECONDS

    @property
    def passed(self) -> bool:
        return time.monotonic() >= self._end

    def paced(self, things: Iterable[T]) -> Iterator[T]:
        """Pass these on, or raise `OutOfTimeError`. It is for the loops that prepare a search."""
        for thing in things:
            if (now := time.monotonic()) >= self._end and now >= self._end_of_grace:
                raise OutOfTimeError
            yield thing

    def finish(self, job: Job[T]) -> T:
        """Run a job that is of no use until it is whole, or raise `OutOfTimeError`."""
        try:
            for _ in self.paced(repeat(None)):
                next(job)
        except StopIteration as stop:
            result: T = stop.value
        return result

    def __reduce__(self) -> tuple[Callable[[float], "Deadline"], tuple[float]]:
        """Pickle it as a time of day, since another computer has its own monotonic clock."""
        return _deadline_at, (time.time() + self._end - time.monotonic(),)

    def sooner(self, seconds: float) -> "Deadline":
        return Deadline(min(seconds, self._end - time.monotonic()))

    def expire(self) -> None:
        self._end = -math.inf


def _deadline_at(time_of_day: float) -> Deadline:
    return Deadline(time_of_day - time.time())


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result
