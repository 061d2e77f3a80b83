"""Finds one solution, or lists them all."""

from collections.abc import Callable, Generator, Iterator, Sequence

from .jobs import Deadline, Job, T
from .outcome import Outcome, Question
from .scheduler import take_turns
from .search import Engine
from .strategies import STRATEGIES

_LARGEST_BATCH = 256


def find_solution(
    engine: Engine, chosen: Sequence[int], deadline: Deadline, banned: Sequence[int] = ()
) -> Job[Outcome]:
    return take_turns(STRATEGIES, Question(engine, chosen, banned), deadline)


def each_solution(
    engine: Engine, chosen: Sequence[int], deadline: Deadline, read: Callable[[list[int]], T]
) -> Generator[T | None, None, bool]:
    """Yield the solutions in a fixed order, and None between slices. Return whether all came."""
    first = yield from find_solution(engine, chosen, deadline)
    if first.solution is None:
        return first.settled
    yield read(first.solution)
    known, batch = set(first.solution), 1  # the batch grows, so that a few cost only a few
    for kept, banned in _searches_after(first):
        with engine.search([*chosen, *kept], banned, seed=first.seed or 0) as search:
            while not search.finished:
                found = search.advance(record=batch)
                others = [solution for solution in found if kept or known != set(solution)]
                for at, solution in enumerate(others):
                    if at and deadline.passed:  # the caller may be slow over each one
                        return False
                    yield read([*kept, *solution])
                if deadline.passed and (banned or not search.finished):
                    return False
                batch = min(batch + len(found), _LARGEST_BATCH)
                yield None
    return True


def _searches_after(first: Outcome) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """The options to choose and to ban, in searches that between them meet every other solution.

    If backtracking did not find the first, it may find no other from scratch. So begin with the
    solutions that differ least from the first.
    """
    if first.seed is not None or not first.solution:
        yield (), ()
        return
    for at in reversed(range(len(first.solution))):
        yield first.solution[:at], first.solution[at : at + 1]
