"""Finds one solution or proves that there is none, by several searches that take turns."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import count

from .jobs import Deadline, Job, T
from .outcome import Outcome, Question
from .search import SLICE, Engine

_FIRST_TRY = SLICE // 16
_GROWTH = 1.2
_LARGEST_BATCH = 256
_PLAIN_TURNS = 6  # they settle nearly every position of a game, and need nothing set up
_WITHIN_REACH = 200  # turns; a steady search that is set to end so soon keeps more of the time
_GUIDED_SHARE = 16
_TURNS_BETWEEN_TRIES = 2


def find_solution(
    engine: Engine, chosen: Sequence[int], deadline: Deadline, banned: Sequence[int] = ()
) -> Job[Outcome]:
    """Take turns between a steady search, ever longer shuffled ones, and the guided ones.

    Only the deadline reads the clock, so what is found is the same on every machine.
    """
    with (
        engine.search(chosen, banned, remember="dead ends") as steady,
        closing(_shuffled_tries(engine, chosen, banned)) as shuffled,
        closing(_guided(engine, chosen, banned)) as guided,
    ):
        is_guided, done = True, 0.0
        for turn in count():
            if found := steady.advance(record=1):
                return Outcome(True, found[0], 0)
            if steady.finished:
                return Outcome(True)
            others = [shuffled]
            if turn >= _PLAIN_TURNS and is_guided:
                before, done = done, steady.progress
                is_far = (done - before) * _WITHIN_REACH < 1 - done
                others = [guided] * (_GUIDED_SHARE if is_far else 1)
                others += [shuffled] * (not turn % _TURNS_BETWEEN_TRIES)
            for other in others:
                if deadline.passed:
                    return Outcome(False)
                yield
                try:
                    next(other)
                except StopIteration as stop:
                    if isinstance(stop.value, Outcome):
                        return stop.value
                    is_guided = False
                    break
            yield
    raise AssertionError("unreachable")


def each_solution(
    engine: Engine, chosen: Sequence[int], deadline: Deadline, read: Callable[[list[int]], T]
) -> Generator[T | None, None, bool]:
    """Yield the solutions in a fixed order, and None between slices. Return whether all came."""
    first = yield from find_solution(engine, chosen, deadline)
    if first.solution is None:
        return first.settled
    yield read(first.solution)
    known, batch = set(first.solution), 1  # the batch grows, so that a few cost only a few
    for kept, banned in _around(first):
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


def _around(first: Outcome) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """The options to choose and to ban, in searches that between them meet every other solution.

    Where the plain search found none, those that differ least from the first are within reach.
    """
    if first.seed is not None or not first.solution:
        yield (), ()
        return
    for at in reversed(range(len(first.solution))):
        yield first.solution[:at], first.solution[at : at + 1]


def _guided(engine: Engine, chosen: Sequence[int], banned: Sequence[int]) -> Job[Outcome | None]:
    from .strategies import guided_search  # most games never need it, and it would slow the start

    question = Question(engine, chosen, banned, engine.survey(chosen, banned))
    return (yield from guided_search(question))


def _shuffled_tries(
    engine: Engine, chosen: Sequence[int], banned: Sequence[int]
) -> Job[Outcome | None]:
    work = _FIRST_TRY + 32 * len(engine.model.entries)  # enough to reach a leaf
    spent = seed = 0
    while True:
        seed += 1
        with engine.search(chosen, banned, seed=seed) as search:
            for done in range(0, work, SLICE):
                if found := search.advance(step := min(SLICE, work - done), record=1):
                    return Outcome(True, found[0], seed)
                if search.finished:
                    return Outcome(True)
                spent += step
                if spent >= SLICE:
                    spent = 0
                    yield
        work = int(work * _GROWTH)
