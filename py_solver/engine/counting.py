"""Counts solutions: once for each set of mirror images, and on as many cores as asked."""

from collections.abc import Callable, Generator, Sequence
from typing import Final, NamedTuple

from .jobs import Deadline
from .parts import Part, Symmetries, fold, split
from .search import Engine

_PARTS_PER_JOB = 32  # parts differ greatly in size, and many small ones share out evenly
_QUICK_SLICES = 4  # a count this short is over before its symmetries could be found
_MOST_OPTIONS_TO_FOLD = 50_000
_REPORT_SECONDS = 0.05


class Count(NamedTuple):
    solutions: int = 0
    self_images: int = 0
    complete: bool = False
    progress: float = 0.0


def counts(
    engine: Engine,
    chosen: Sequence[int],
    deadline: Deadline,
    find_symmetries: Callable[[], Symmetries] = tuple,
    *,
    self_images: bool = False,
    jobs: int = 1,
) -> Generator[Count, None, None]:
    """Yield the count as it grows, at least once. The last one is the answer."""
    whole, floor = Part(tuple(chosen)), Count()
    if not self_images:
        quick = _count_part(engine, whole, (), deadline)
        for _, floor in zip(range(_QUICK_SLICES), quick, strict=False):
            yield floor
        quick.close()
        if floor.complete or deadline.passed:
            return
    symmetries = (
        find_symmetries() if self_images or len(engine.model) < _MOST_OPTIONS_TO_FOLD else ()
    )
    parts = fold(engine, whole, symmetries)
    watched = symmetries if self_images else ()
    if jobs == 1:
        growing = _count_in_turn(engine, parts, watched, deadline)
    else:
        parts = split(engine, parts, jobs * _PARTS_PER_JOB)
        growing = _count_on_threads(engine, parts, watched, deadline, jobs)
    for count in growing:
        yield count._replace(solutions=max(floor.solutions, count.solutions))


def _total(counts: Sequence[Count]) -> Count:
    return Count(
        sum(count.solutions for count in counts),
        sum(count.self_images for count in counts),
        all(count.complete for count in counts),
        sum(count.progress for count in counts) / max(1, len(counts)),
    )


def _count_part(
    engine: Engine, part: Part, symmetries: Symmetries, deadline: Deadline
) -> Generator[Count, None, None]:
    remember: Final = "dead ends" if symmetries else "counts"
    with engine.search(
        part.chosen, part.banned, remember=remember, symmetries=symmetries
    ) as search:
        while True:
            search.advance()
            found = part.weight * search.count, part.weight * search.self_images
            yield Count(*found, search.finished, search.progress)
            if search.finished or deadline.passed:
                return


def _count_in_turn(
    engine: Engine, parts: list[Part], symmetries: Symmetries, deadline: Deadline
) -> Generator[Count, None, None]:
    latest = [Count()] * len(parts)
    for index, part in enumerate(parts):
        for latest[index] in _count_part(engine, part, symmetries, deadline):
            yield _total(latest)


def _count_on_threads(
    engine: Engine, parts: list[Part], symmetries: Symmetries, deadline: Deadline, jobs: int
) -> Generator[Count, None, None]:
    """Threads do run side by side here: Python's lock is released while the kernel runs."""
    from concurrent.futures import ThreadPoolExecutor, wait  # the browser has no threads

    latest = [Count()] * len(parts)

    def work(index: int) -> None:
        if not deadline.passed:
            for count in _count_part(engine, parts[index], symmetries, deadline):
                latest[index] = count

    with ThreadPoolExecutor(jobs) as executor:
        running = {executor.submit(work, index) for index in range(len(parts))}
        try:
            while True:
                done, running = wait(running, _REPORT_SECONDS)
                for future in done:
                    future.result()
                yield _total(latest)
                if not running:
                    return
        finally:
            if running:  # the caller has gone, so the threads must stop too
                deadline.expire()
