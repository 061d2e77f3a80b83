"""Two searches that choose by weight, and leave the last few options to backtracking."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest
from itertools import count, repeat
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ..jobs import Job
from ..outcome import Outcome, Question
from ..search import SLICE
from .scaling import IterativeScaling, Saved, can_scale, scaling_for

# Tuned on the figures of docs/performance.md's hard verdicts.
_FIRST_BREADTH, _MOST_BREADTH = 10_000, 1 << 21  # the live options of a whole level of the beam
_BRANCHES = 4
_NOISE = 3  # in each pass's bonuses, so that passes differ
_BONUS_FACTORS = (12, 8, 16)  # for placing a piece of high conflict ratio; each pass takes the next
_FAR_FROM_THE_END = 4_000  # live options
_REST = 7  # slices for each one of a pass that died there; the descent then has as much time
_BEAM_ROUNDS, _BEAM_MOMENTUM = 8, 0.3
_BEAM_LEAF_WORK, _DESCENT_LEAF_WORK = 2 * SLICE, SLICE // 8
_BEAM_REACH, _DESCENT_REACH, _REACH_STEP = 800, 60, 1  # in live options
_DESCENT_CHECKS, _DESCENT_ROUNDS, _DESCENT_MOMENTUM = 5, 10, 0.9
_Search = Callable[[IterativeScaling], Job[Outcome | None]]


class _LeafSearch:
    """Backtracks where few options are left. Its reach, in live options, adapts to its success."""

    def __init__(self, scaling: IterativeScaling, reach: int, work: int) -> None:
        self._scaling, self._reach, self._work = scaling, reach, work

    def search(self, path: Sequence[int], bans: Sequence[int] = ()) -> Job[Outcome]:
        if self._scaling.live_count > self._reach:
            return Outcome(False)
        question = self._scaling.question
        setting_up = 8 * len(question.engine.model.entries)
        work = max(self._work, 2 * setting_up)
        with question.engine.search([*question.chosen, *path], [*question.banned, *bans]) as search:
            if found := search.advance(work, record=1):
                return Outcome(True, [*path, *found[0]])
            settled, spent = search.finished, work - search.work_left
        if not settled:
            self._reach -= self._reach // 8
        elif 4 * spent < work:
            self._reach += self._reach // 64 + _REACH_STEP
        yield from self._scaling.yield_slices(setting_up + spent)
        return Outcome(settled)


class _Node(NamedTuple):
    """A partial solution in the beam."""

    score: float
    path: frozenset[int]
    saved: Saved
    branches: list[tuple[float, int]]  # each an expected score, and the option that leads to it


def _dive(question: Question, search: _Search) -> Job[Outcome | None]:
    """Weights that diverge from the start are left to `by_scaling`, which gives the proof."""
    if not can_scale(question.engine.model):
        return None
    with scaling_for(question) as scaling:
        return (yield from search(scaling)) if (yield from scaling.converge()) else None


def _beam_search(scaling: IterativeScaling) -> Job[Outcome | None]:
    """Keep the best partial solutions of each length, more in each pass. It proves nothing."""
    scaling.prune()
    if not (yield from scaling.converge(20)) or scaling.surest is None:
        return None
    ratios, root = (yield from scaling.conflict_ratios()), scaling.save(with_options=True)
    leaves = _LeafSearch(scaling, _BEAM_REACH, _BEAM_LEAF_WORK)
    dice = Random(0)
    for attempt in count():
        breadth = min(_FIRST_BREADTH * (attempt + 1), _MOST_BREADTH)
        factor = _BONUS_FACTORS[attempt % len(_BONUS_FACTORS)]
        bonus = {i: factor * ratio + _NOISE * dice.random() for i, ratio in ratios.items()}
        scaling.restore(root)
        scaling.weigh(0, 0)
        level, began = [_node(scaling, frozenset(), bonus)], scaling.slices
        while level:
            live_count = level[0].saved.live_count
            width = max(1, breadth // (live_count + 1))
            longer = yield from _next_level(scaling, level, width, bonus, leaves)
            if isinstance(longer, Outcome):
                return longer
            level = sorted(longer, key=attrgetter("score"), reverse=True)
        if attempt and live_count > _FAR_FROM_THE_END:  # the first is too narrow to go by
            yield from repeat(None, _REST * (scaling.slices - began))
    raise AssertionError("unreachable")


def _node(scaling: IterativeScaling, path: frozenset[int], bonus: dict[int, float]) -> _Node:
    model = scaling.question.engine.model

    def bonus_of(option: int) -> float:
        return bonus[model.entries[model.starts[option]]]

    score = scaling.entropy + sum(map(bonus_of, path))
    options = scaling.options_of(scaling.surest)
    branches = nlargest(_BRANCHES, ((score + log + bonus_of(o), o) for o, log in options))
    return _Node(score, path, scaling.save(with_options=True), branches)


def _next_level(
    scaling: IterativeScaling,
    level: list[_Node],
    width: int,
    bonus: dict[int, float],
    leaves: _LeafSearch,
) -> Job[list[_Node] | Outcome]:
    ways = ((score, at, o) for at, node in enumerate(level) for score, o in node.branches)
    longer: list[_Node] = []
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
            outcome = yield from leaves.search(sorted(path))
            if outcome.solution is not None:
                return outcome
            if not outcome.settled:
                longer.append(_node(scaling, path, bonus))
        yield from scaling.yield_slices()
    return longer


def _descent(scaling: IterativeScaling) -> Job[Outcome]:
    """Depth first: try the heaviest option, then ban it. Back up only where there is a proof."""
    leaves = _LeafSearch(scaling, _DESCENT_REACH, _DESCENT_LEAF_WORK)
    path: list[int] = []
    bans: list[int] = []
    above: list[tuple[Saved, int]] = []  # for each option of the path: the state before, len(bans)
    while True:
        is_open = yield from _is_unrefuted(scaling)
        outcome = (yield from leaves.search(path, bans)) if is_open else Outcome(True)
        if outcome.solution is not None:
            return outcome
        if not outcome.settled:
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


def _is_unrefuted(scaling: IterativeScaling) -> Job[bool]:
    scaling.prune()
    for _ in range(_DESCENT_CHECKS):
        holds = scaling.weigh(scaling.rounds_within(SLICE, _DESCENT_ROUNDS), _DESCENT_MOMENTUM)
        yield from scaling.yield_slices()
        if not holds:
            return False
    return True


beam_search = partial(_dive, search=_beam_search)
descent = partial(_dive, search=_descent)
