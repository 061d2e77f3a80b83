"""Counts solutions, on one core or split into independent parts on several."""

from collections import deque
from collections.abc import Generator, Sequence
from typing import NamedTuple

from .jobs import Deadline
from .search import Engine

_PARTS_PER_JOB = 32  # parts differ greatly in size, and many small ones share out evenly
_REPORT_SECONDS = 0.05


class Count(NamedTuple):
    solutions: int = 0
    self_images: int = 0
    complete: bool = False
    progress: float = 0.0


class Part(NamedTuple):
    chosen: tuple[int, ...]
    banned: tuple[int, ...] = ()


Symmetries = Sequence[Sequence[int]]


def counts(
    engine: Engine, chosen: Sequence[int], symmetries: Symmetries, deadline: Deadline, jobs: int
) -> Generator[Count, None, None]:
    """Yield the count as it grows, at least once. The last one is the answer."""
    whole = Part(tuple(chosen))
    if jobs == 1:
        return _count_part(engine, whole, symmetries, deadline)
    parts = split(engine, whole, jobs * _PARTS_PER_JOB)
    return _count_on_threads(engine, parts, symmetries, deadline, jobs)


def split(engine: Engine, whole: Part, wanted: int) -> list[Part]:
    """Branch as the kernel does, until there are this many parts. No solution is in two."""
    model = engine.model
    queue = deque([whole])
    leaves: list[Part] = []
    for _ in range(4 * wanted):  # forced moves make no new part, so bound the steps too
        if not queue or len(queue) + len(leaves) >= wanted:
            break
        part = queue.popleft()
        alive, left, room = engine.survey(*part)
        if not (open_items := [item for item in range(model.required) if room[item]]):
            leaves.append(part)
            continue
        item = min(open_items, key=lambda item: left[item] - room[item])
        options = [option for option in engine.options_using(item) if alive[option]]
        for index, option in enumerate(options):
            queue.append(Part((*part.chosen, option), (*part.banned, *options[:index])))
    return [*queue, *leaves]


def _count_part(
    engine: Engine, part: Part, symmetries: Symmetries, deadline: Deadline
) -> Generator[Count, None, None]:
    with engine.search(*part, symmetries=symmetries) as search:
        while True:
            search.advance()
            yield Count(search.count, search.self_images, search.finished, search.progress)
            if search.finished or deadline.passed:
                return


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
                yield Count(
                    sum(count.solutions for count in latest),
                    sum(count.self_images for count in latest),
                    all(count.complete for count in latest),
                    sum(count.progress for count in latest) / max(1, len(parts)),
                )
                if not running:
                    return
        finally:
            deadline.expire()  # if the caller has gone, the threads must stop too
