"""Two searches that choose by weight, and leave the last few options to the plain search."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import count
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ..finding import Finding
from ..jobs import Job
from ..search import SLICE
from .scales import Saved, Scales

# Tuned on the figures of docs/performance.md's hard verdicts.
_FIRST_BREADTH, _MOST_BREADTH = 10_000, 1 << 21  # the live options of a whole level of the beam
_BRANCHES = 4
_NOISE = 3  # in each pass's bonuses, so that passes differ
_HURRY = (12, 8, 16)  # how much an awkward shape is worth placing early; each pass takes the next
_BEAM_ROUNDS, _BEAM_MOMENTUM = 8, 0.3
_BEAM_BOTTOM, _DESCENT_BOTTOM = 2 * SLICE, SLICE // 8  # the work of one plain search
_BEAM_REACH, _DESCENT_REACH, _REACH_STEP = 800, 60, 1  # in live options
_DESCENT_CHECKS, _DESCENT_ROUNDS, _DESCENT_MOMENTUM = 5, 10, 0.9


class _Bottom:
    """The plain search, and a guess at how many live options it can settle within some work."""

    def __init__(self, scales: Scales, reach: int, work: int) -> None:
        self._scales, self._reach, self._work = scales, reach, work

    def search(self, path: Sequence[int], bans: Sequence[int] = ()) -> Job[Finding]:
        if self._scales.live_count > self._reach:
            return Finding(False)
        engine, chosen, banned, _ = self._scales.question
        setting_up = 8 * len(engine.model.entries)
        work = max(self._work, 2 * setting_up)
        with engine.search([*chosen, *path], [*banned, *bans]) as search:
            if found := search.advance(work, record=1):
                return Finding(True, [*path, *found[0]])
            settled, spent = search.finished, work - search.work_left
        if not settled:
            self._reach -= self._reach // 8
        elif 4 * spent < work:
            self._reach += self._reach // 64 + _REACH_STEP
        yield from self._scales.rest(setting_up + spent)
        return Finding(settled)


class _Start(NamedTuple):
    """The start of a solution, and some ways to go on."""

    promise: float
    path: frozenset[int]
    saved: Saved
    branches: list[tuple[float, int]]  # the promise that an option is expected to leave, and it


def beam_search(scales: Scales) -> Job[Finding | None]:
    """Keep only the most promising starts of each length, and more of them in each pass.

    It can find a solution, but never prove that there is none.
    """
    scales.prune()
    if not (yield from scales.settle(20)) or scales.surest is None:
        return None
    awkwardness, root = (yield from scales.awkwardness()), scales.save(with_options=True)
    bottom = _Bottom(scales, _BEAM_REACH, _BEAM_BOTTOM)
    dice = Random(0)
    for attempt in count():
        breadth = min(_FIRST_BREADTH * (attempt + 1), _MOST_BREADTH)
        hurry = _HURRY[attempt % len(_HURRY)]
        bonus = {i: hurry * measure + _NOISE * dice.random() for i, measure in awkwardness.items()}
        scales.restore(root)
        scales.weigh(0, 0)
        level = [_start(scales, frozenset(), bonus)]
        while level:
            width = max(1, breadth // (level[0].saved.live_count + 1))
            longer = yield from _lengthen(scales, level, width, bonus, bottom)
            if isinstance(longer, Finding):
                return longer
            level = sorted(longer, key=attrgetter("promise"), reverse=True)
    raise AssertionError("unreachable")


def _start(scales: Scales, path: frozenset[int], bonus: dict[int, float]) -> _Start:
    model = scales.question.engine.model

    def bonus_of(option: int) -> float:
        return bonus[model.entries[model.starts[option]]]

    promise = scales.entropy + sum(map(bonus_of, path))
    options = scales.options_of(scales.surest)
    branches = nlargest(_BRANCHES, ((promise + log + bonus_of(o), o) for o, log in options))
    return _Start(promise, path, scales.save(with_options=True), branches)


def _lengthen(
    scales: Scales, level: list[_Start], width: int, bonus: dict[int, float], bottom: _Bottom
) -> Job[list[_Start] | Finding]:
    ways = ((hope, at, o) for at, start in enumerate(level) for hope, o in start.branches)
    longer: list[_Start] = []
    seen: set[frozenset[int]] = set()
    for _, at, option in sorted(ways, reverse=True):
        if len(longer) == width or len(seen) > 3 * width + 4:
            break
        if (path := level[at].path | {option}) in seen:
            continue
        seen.add(path)
        scales.restore(level[at].saved)
        scales.choose(option)
        scales.prune()
        if scales.weigh(scales.rounds_within(2 * SLICE, _BEAM_ROUNDS), _BEAM_MOMENTUM):
            finding = yield from bottom.search(sorted(path))
            if finding.solution is not None:
                return finding
            if not finding.settled:
                longer.append(_start(scales, path, bonus))
        yield from scales.rest()
    return longer


def descent(scales: Scales) -> Job[Finding]:
    """Try the heaviest option, and then go without it. Back up only where there is a proof."""
    bottom = _Bottom(scales, _DESCENT_REACH, _DESCENT_BOTTOM)
    path: list[int] = []
    bans: list[int] = []
    above: list[tuple[Saved, int]] = []  # for each option of the path: before it, and the bans then
    while True:
        finding = (yield from bottom.search(path, bans)) if (yield from _holds(scales)) else None
        if finding and finding.solution is not None:
            return finding
        if finding and not finding.settled:
            above.append((scales.save(), len(bans)))
            path.append(scales.heaviest)
            scales.choose(path[-1])
        elif above:
            saved, banned = above.pop()
            bans[banned:] = [path.pop()]
            scales.restore(saved)
            scales.ban(bans[-1])
        else:
            return Finding(True)


def _holds(scales: Scales) -> Job[bool]:
    scales.prune()
    for _ in range(_DESCENT_CHECKS):
        holds = scales.weigh(scales.rounds_within(SLICE, _DESCENT_ROUNDS), _DESCENT_MOMENTUM)
        yield from scales.rest()
        if not holds:
            return False
    return True
