"""Settles whether there is anything to count, which backtracking may take ages to show."""

from collections.abc import Generator, Sequence
from contextlib import closing

from .counting import Count
from .jobs import Deadline
from .search import Engine
from .solving import find_solution

_SLICES_BEFORE_DOUBT = 16


def unless_refuted(
    growing: Generator[Count, None, None], engine: Engine, chosen: Sequence[int], deadline: Deadline
) -> Generator[Count, None, None]:
    """Pass the counts on. While they stay at 0, a verdict's strategies get every other slice."""
    least = 0
    with closing(growing), closing(find_solution(engine, chosen, deadline)) as verdict:
        for slices, count in enumerate(growing):
            yield count
            if count.solutions or count.complete:
                break
            try:
                if slices >= _SLICES_BEFORE_DOUBT:
                    next(verdict)
            except StopIteration as stop:
                if stop.value.solution is not None:
                    least = 1
                    yield count._replace(solutions=least)
                elif stop.value.settled:
                    yield Count(complete=True, progress=1.0)
                    return
                break
        verdict.close()
        for count in growing:
            yield count._replace(solutions=max(least, count.solutions))
