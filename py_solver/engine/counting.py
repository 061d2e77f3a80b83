"""Counts solutions, using symmetry and any executor to save time."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, wait
from contextlib import ExitStack, closing
from functools import partial
from typing import Final, NamedTuple

from .frontier import narrow_frontier
from .jobs import Deadline, OutOfTimeError
from .parts import Part, Symmetries, fold, split
from .search import SLICE, Engine, Search
from .sweep import Sweep, sweep
from .tied import tied_model

_PARTS = 256  # they differ greatly in size, and many small ones share out evenly
_QUICK_SLICES = 2  # tried first, as a short count takes less time than finding symmetries
MOST_OPTIONS_TO_FOLD = 50_000
_MOST_TO_LIST = 200_000  # solutions, to test each for symmetry
_TRIAL, _SLOW_START, _CLEAR_LEAD = SLICE // 8, 1 / 64, 4
_WORK_BEFORE_ORDERING = (
    512  # for each entry; a shorter count would not repay the search for an order
)
_MOST_OPTIONS_TO_ORDER = 25_000  # finding an order is not sliced
_MOST_ENTRIES_TO_PASS = 250_000  # nor is setting up a frontier, which takes a second for a million
_HOPELESS = 1 / 1024  # of the tree, done in one slice
_REPORT_SECONDS = 0.05
_SECONDS_TO_HAND_IN = 0.5  # after the deadline, for workers to report what they found


class Count(NamedTuple):
    solutions: int = 0
    self_images: int = 0
    complete: bool = False
    progress: float = 0.0
    mostly_recalled: bool = False
    group_size: int | None = None  # the symmetries with the identity; None until they are found

    @property
    def distinct(self) -> int:
        """By Burnside's lemma, if self-images were asked for. A lower bound until complete."""
        if self.group_size is None:
            return min(1, self.solutions)
        return -(-(self.solutions + self.self_images) // self.group_size)


def counts(
    engine: Engine,
    chosen: Sequence[int],
    deadline: Deadline,
    find_symmetries: Callable[[], Symmetries] = tuple,
    *,
    self_images: bool = False,
    executor: Executor | None = None,
) -> Generator[Count, None, None]:
    """Yield the count as it grows, at least once. The last one is the answer."""
    whole, so_far = Part(tuple(chosen)), Count()
    try:
        with closing(_count_part(engine, whole, (), deadline)) as undivided:
            if not self_images or engine.has_memo:
                for slices, so_far in enumerate(undivided, 1):
                    # Until its self-images are known too, the count is not the answer.
                    yield so_far._replace(complete=False) if self_images else so_far
                    # Parts don't share a memo, so keep to one search while its memo does most work.
                    if slices >= _QUICK_SLICES and not so_far.mostly_recalled:
                        break
                if so_far.complete and not self_images:
                    return
                if deadline.passed and not so_far.complete:
                    return
            folds = self_images or len(engine.model) < MOST_OPTIONS_TO_FOLD
            symmetries = find_symmetries() if folds else ()
            if not symmetries and (so_far.complete or executor is None):
                for count in [so_far] if so_far.complete else undivided:
                    yield count._replace(group_size=1)
                return
        if so_far.complete and so_far.solutions > _MOST_TO_LIST:
            yield from _with_self_images(so_far, engine, chosen, symmetries, deadline)
            return
        parts = fold(engine, whole, symmetries, deadline)
        if executor is not None:
            parts = split(engine, parts, _PARTS, deadline)
    except OutOfTimeError:
        yield so_far._replace(complete=False)
        return
    watched = symmetries if self_images else ()
    if executor is None:
        growing = _count_in_turn(engine, parts, watched, deadline)
    else:
        growing = _count_on(executor, engine, parts, watched, deadline)
    for count in growing:
        solutions = max(so_far.solutions, count.solutions)
        yield count._replace(solutions=solutions, group_size=len(symmetries) + 1)


def _with_self_images(
    count: Count, engine: Engine, chosen: Sequence[int], symmetries: Symmetries, deadline: Deadline
) -> Generator[Count, None, None]:
    """Count each symmetry's self-images in a model of their own, where the memo can help."""
    count = count._replace(group_size=len(symmetries) + 1)
    for images in symmetries:
        tied = Engine(tied_model(engine, chosen, images, deadline))
        for own in _count_part(tied, Part(()), (), deadline):  # noqa: B007
            yield count._replace(complete=False)
        if not own.complete:
            return
        count = count._replace(self_images=count.self_images + own.solutions)
    yield count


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
    chosen, banned, _ = part
    begin = partial(
        Engine.search, chosen=chosen, banned=banned, remember=remember, symmetries=symmetries
    )
    with ExitStack() as stack:
        own = stack.enter_context(begin(engine))
        search: Search | Sweep = own
        is_orderable = not engine.model.has_colours and len(engine.model) <= _MOST_OPTIONS_TO_ORDER
        if engine.model.sweep and not symmetries:  # try both: either may be far faster
            search.advance(_TRIAL)
            if search.progress < _SLOW_START:
                rival = stack.enter_context(sweep(engine, chosen, banned, counting=True))
                rival.advance(_TRIAL)
                search = rival if rival.progress > _CLEAR_LEAD * search.progress else search
        elif is_orderable and engine.has_memo:
            search.advance(min(SLICE, _WORK_BEFORE_ORDERING * len(engine.model.entries)))
            if not search.finished and (order := own.narrow_order()):
                stack.close()
                engine = Engine(engine.model.reordered(order.required))
                search = own = stack.enter_context(begin(engine, in_order=order.is_strict))
        if not search.finished:
            search.advance()
        is_small = len(engine.model.entries) <= _MOST_ENTRIES_TO_PASS
        may_pass, frontier, before = is_orderable and is_small and not symmetries, None, 0.0
        while True:
            if may_pass and not search.finished and search.progress - before < _HOPELESS:
                may_pass, survey = False, engine.survey(chosen, banned)
                frontier = narrow_frontier(engine.model, survey, own.orders())
            found = part.weight * search.count, part.weight * search.self_images
            count = Count(*found, search.finished, search.progress, search.mostly_recalled)
            if frontier and not count.complete and frontier.advance():
                solutions = max(count.solutions, part.weight * frontier.count)
                count = Count(solutions, 0, frontier.finished, frontier.progress, True)
            yield count
            if count.complete or deadline.passed:
                return
            before = search.progress
            search.advance()


def _count_in_turn(
    engine: Engine, parts: list[Part], symmetries: Symmetries, deadline: Deadline
) -> Generator[Count, None, None]:
    latest = [Count()] * len(parts)
    for index, part in enumerate(parts):
        for latest[index] in _count_part(engine, part, symmetries, deadline):
            yield _total(latest)
        if deadline.passed:
            return


def _count_on(
    executor: Executor, engine: Engine, parts: list[Part], symmetries: Symmetries, end: Deadline
) -> Generator[Count, None, None]:
    """A part whose future is cancelled, or late, leaves the count incomplete."""
    latest, running = [Count()] * len(parts), {}
    last_call: Deadline | None = None
    try:
        for index, part in enumerate(parts):
            if not end.passed:
                running[executor.submit(_last_count, engine, part, symmetries, end)] = index
        while True:
            wait(running, _REPORT_SECONDS)
            for future in [future for future in running if future.done()]:
                index = running.pop(future)
                if not future.cancelled():
                    latest[index] = future.result()
            yield _total(latest)
            if not running or (last_call and last_call.passed):
                return
            if end.passed and not last_call:
                last_call = Deadline(_SECONDS_TO_HAND_IN)
    finally:
        if running:  # nobody waits for them, so the workers should stop too
            end.expire()
        for future in running:
            future.cancel()


def _last_count(engine: Engine, part: Part, symmetries: Symmetries, deadline: Deadline) -> Count:
    count = Count()
    if not deadline.passed:
        for count in _count_part(engine, part, symmetries, deadline):  # noqa: B007
            pass
    return count
