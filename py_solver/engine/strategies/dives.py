"""Two searches that choose by weight, and leave the last few options to the plain search."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import count
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ..jobs import Job
from ..outcome import Outcome
from ..search import SLICE
from .scaling import Saved, Scaling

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

    def __init__(self, scaling: Scaling, reach: int, work: int) -> None:
        self._scales, self._reach, self._work = scaling, reach, work

    def search(self, path: Sequence[int], bans: Sequence[int] = ()) -> Job[Outcome]:
        if self._scales.live_count > self._reach:
            return Outcome(False)
        engine, chosen, banned, _ = self._scales.question
        setting_up = 8 * len(engine.model.entries)
        work = max(self._work, 2 * setting_up)
        with engine.search([*chosen, *path], [*banned, *bans]) as search:
            if found := search.advance(work, record=1):
                return Outcome(True, [*path, *found[0]])
            settled, spent = search.finished, work - search.work_left
        if not settled:
            self._reach -= self._reach // 8
        elif 4 * spent < work:
            self._reach += self._reach // 64 + _REACH_STEP
        yield from self._scales.rest(setting_up + spent)
        return Outcome(settled)


class _Start(NamedTuple):
    """The start of a solution, and some ways to go on."""

    promise: float
    path: frozenset[int]
    saved: Saved
    branches: list[tuple[float, int]]  # the promise that an option is expected to leave, and it


def beam_search(scaling: Scaling) -> Job[Outcome | None]:
    """Keep only the most promising starts of each length, and more of them in each pass.

    It can find a solution, but never prove that there is none.
    """
    scaling.prune()
    if not (yield from scaling.settle(20)) or scaling.surest is None:
        return None
    awkwardness, root = (yield from scaling.awkwardness()), scaling.save(with_options=True)
    bottom = _Bottom(scaling, _BEAM_REACH, _BEAM_BOTTOM)
    dice = Random(0)
    for attempt in count():
        breadth = min(_FIRST_BREADTH * (attempt + 1), _MOST_BREADTH)
        hurry = _HURRY[attempt % len(_HURRY)]
        bonus = {i: hurry * measure + _NOISE * dice.random() for i, measure in awkwardness.items()}
        scaling.restore(root)
        scaling.weigh(0, 0)
        level = [_start(scaling, frozenset(), bonus)]
        while level:
            width = max(1, breadth // (level[0].saved.live_count + 1))
            longer = yield from _lengthen(scaling, level, width, bonus, bottom)
            if isinstance(longer, Outcome):
                return longer
            level = sorted(longer, key=attrgetter("promise"), reverse=True)
    raise AssertionError("unreachable")


def _start(scaling: Scaling, path: frozenset[int], bonus: dict[int, float]) -> _Start:
    model = scaling.question.engine.model

    def bonus_of(option: int) -> float:
        return bonus[model.entries[model.starts[option]]]

    promise = scaling.entropy + sum(map(bonus_of, path))
    options = scaling.options_of(scaling.surest)
    branches = nlargest(_BRANCHES, ((promise + log + bonus_of(o), o) for o, log in options))
    return _Start(promise, path, scaling.save(with_options=True), branches)


def _lengthen(
    scaling: Scaling, level: list[_Start], width: int, bonus: dict[int, float], bottom: _Bottom
) -> Job[list[_Start] | Outcome]:
    ways = ((hope, at, o) for at, start in enumerate(level) for hope, o in start.branches)
    longer: list[_Start] = []
    seen: set[frozenset[int]] = set()
    for _, at, option in sorted(ways, reverse=True):
        if len(longer) == width or len(seen) > 3 * width + 4:
            break
        if (path := level[at].path | {option}) in seen:
            continue
        seen.add(path)
        scaling.restore(level[at].saved)
        scaling.choose(option)
        scaling.prune()
        if scaling.weigh(scaling.rounds_within(2 * SLICE, _BEAM_ROUNDS), _BEAM_MOMENTUM):
            outcome = yield from bottom.search(sorted(path))
            if outcome.solution is not None:
                return outcome
            if not outcome.settled:
                longer.append(_start(scaling, path, bonus))
        yield from scaling.rest()
    return longer


def descent(scaling: Scaling) -> Job[Outcome]:
    """Try the heaviest option, and then go without it. Back up only where there is a proof."""
    bottom = _Bottom(scaling, _DESCENT_REACH, _DESCENT_BOTTOM)
    path: list[int] = []
    bans: list[int] = []
    above: list[tuple[Saved, int]] = []  # for each option of the path: before it, and the bans then
    while True:
        outcome = (yield from bottom.search(path, bans)) if (yield from _holds(scaling)) else None
        if outcome and outcome.solution is not None:
            return outcome
        if outcome and not outcome.settled:
            above.append((scaling.save(), len(bans)))
            path.append(scaling.heaviest)
            scaling.choose(path[-1])
        elif above:
            saved, banned = above.pop()
            bans[banned:] = [path.pop()]
            scaling.restore(saved)
            scaling.ban(bans[-1])
        else:
            return Outcome(True)


def _holds(scaling: Scaling) -> Job[bool]:
    scaling.prune()
    for _ in range(_DESCENT_CHECKS):
        holds = scaling.weigh(scaling.rounds_within(SLICE, _DESCENT_ROUNDS), _DESCENT_MOMENTUM)
        yield from scaling.rest()
        if not holds:
            return False
    return True
