"""Counting and listing the solutions that a position has left."""

from collections.abc import Generator
from typing import Any, NamedTuple

from ..engine.jobs import Deadline
from ..engine.restarts import find_solution
from ..families.base import State
from .verdict import judge_without_search

_LARGEST_BATCH = 256


class Tally(NamedTuple):
    solutions: int
    complete: bool
    distinct: int | None = None
    progress: float = 1.0


def tallies(
    state: State, deadline: Deadline, *, distinct: bool = False
) -> Generator[Tally, None, None]:
    """Yield the count after each slice of work, at least once. The last one is the answer."""
    if plain := judge_without_search(state):
        count = int(plain.verdict == "solved")
        yield Tally(count, True, count if distinct else None)
        return
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    symmetries = [
        images
        for images in (encoding.symmetries() if distinct else ())
        if {images[option] for option in chosen} == set(chosen)
    ]
    with encoding.engine.search(chosen, symmetries=symmetries) as search:
        while True:
            search.advance()
            classes = search.distinct if distinct else None
            yield Tally(search.count, search.finished, classes, search.progress)
            if search.finished or deadline.passed:
                return


def completions(state: State, deadline: Deadline) -> Generator[list[Any] | None, None, bool]:
    """Yield the moves that each solution adds, always in the same order, and None between slices.

    Return whether that was all of them.
    """
    if plain := judge_without_search(state):
        if plain.verdict == "solved":
            yield []
        return True
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    first = yield from find_solution(encoding.engine, chosen, deadline)
    if first.solution is None:
        return first.settled
    batch = 1  # grows, so that asking for a few costs only a few
    with encoding.engine.search(chosen, seed=first.seed) as search:
        while True:
            found = search.advance(record=batch)
            for options in found:
                yield encoding.moves_of(options, state.placed)
            if search.finished or (deadline.passed and search.count):
                return search.finished
            batch = min(batch + len(found), _LARGEST_BATCH)
            yield None
