"""The argument for a piece or a tile that leaves the player the fewest cases to check.

A case is a claim, or a move that is tried. One that is only shown costs nothing here.
The search is best-first (AO*): each position has a lower bound on the cases that refute it.
"""

from collections.abc import Collection, Iterator, Mapping
from heapq import heapify, heappop, heapreplace
from typing import NamedTuple, Protocol

from ...core.terms import Rule
from ...engine.jobs import Job
from ..candidates import Candidates, members
from ..inference import Inference, Trial
from .last_moves import last_moves

_MOST_CASES = 16  # more take longer to check than a hint should
_MOST_WAYS = 12  # for the subject of the hint
_MOST_INNER_WAYS = 5  # for a subject inside a trial
_SUBJECTS_COMPARED = 5  # inside a trial
_MOST_WORK = 20_000  # open subjects, summed over the positions that are looked at
_NEVER = 1_000  # cases


class Insights(Protocol):
    """What a person sees in one family's puzzles, beyond a subject that runs out of moves."""

    # For each of its failures, the name of an argument in which every trial ends so at once.
    names: Mapping[Rule, Rule]

    def failure(self, candidates: Candidates) -> Inference | None:
        """One that is plain to see."""

    def premises(self, candidates: Candidates) -> Iterator[Inference]:
        """Each keeps something for the subjects `within`, and so `rules_out` some moves.

        One that places a move is a whole argument.
        """


def said_once(candidates: Candidates) -> None:
    """The `again` of a step that is part of one whole argument, and is never argued elsewhere."""


class _Position:
    """One that follows from a trial."""

    def __init__(self, candidates: Candidates, failure: Inference | None) -> None:
        self.candidates = candidates
        self.cases = 1 if failure else 2  # a lower bound, which is exact once there are `steps`
        self.steps: tuple[Inference, ...] = (failure,) if failure else ()
        self.splits: list[_Split] | None = None


class _Split(NamedTuple):
    """Moves for one subject that must all fail."""

    item: int
    options: list[int]
    base: int  # the cases, apart from those in the positions after the moves
    after: list[_Position]  # grows as the moves are tried

    @property
    def cases(self) -> int:
        untried = len(self.options) - len(self.after)
        return self.base + untried + sum(position.cases for position in self.after)

    @property
    def is_refuted(self) -> bool:
        return len(self.after) == len(self.options) and all(p.steps for p in self.after)

    @property
    def trials(self) -> tuple[Trial, ...]:
        return tuple(map(Trial, self.options, (position.steps for position in self.after)))


class _Search:
    def __init__(self, insights: Insights) -> None:
        self._failure = insights.failure
        self._seen: dict[frozenset[int], _Position] = {}
        self.work = 0

    def advance(self, split: _Split, candidates: Candidates) -> None:
        """Try one more of its moves, or else look further after one."""
        if len(split.after) < len(split.options):
            option = split.options[len(split.after)]
            split.after.append(self._after(candidates, option))
        else:
            self._deepen(next(position for position in split.after if not position.steps))

    def _after(self, before: Candidates, option: int) -> _Position:
        key = frozenset((*before.chosen, option))
        if key not in self._seen:
            now = before.after(option)
            self.work += len(now.open_items)
            failure = self._failure(now) or next((f for f in last_moves(now) if f.fails), None)
            self._seen[key] = _Position(now, failure)
        return self._seen[key]

    def _deepen(self, position: _Position) -> None:
        """Until it is refuted, or its bound has risen."""
        if position.splits is None:
            position.splits = _inner_splits(position.candidates)
        while position.splits:
            best = min(position.splits, key=lambda split: split.cases)
            if best.cases > position.cases:
                position.cases = best.cases
                return
            if best.is_refuted:
                position.steps = _refutation(best)
                return
            self.advance(best, position.candidates)
        position.cases = _NEVER


def _inner_splits(candidates: Candidates) -> list[_Split]:
    splits: dict[int, _Split] = {}
    for item in candidates.tightest_first:
        options = candidates.of(item)
        if (ways := options.bit_count()) > _MOST_INNER_WAYS or len(splits) == _SUBJECTS_COMPARED:
            break
        if candidates.room[item] == 1 and options not in splits:
            splits[options] = _Split(item, [*members(options)], 1 + ways * (ways > 1), [])
    return [*splits.values()]


def _refutation(split: _Split) -> tuple[Inference, ...]:
    if len(split.options) > 1:
        return (Inference("all_fail", (split.item,), said_once, trials=split.trials),)
    forced = Inference("only", (split.item,), said_once, 1 << split.options[0])
    return forced, *split.after[0].steps


def _openings(
    candidates: Candidates, premises: list[Inference], items: Collection[int], suspects: int
) -> Iterator[tuple[Inference, _Split]]:
    """Each argument that may work, as yet without its trials. Those with a premise come first."""
    plain = Inference("others_fail", (), said_once)
    for premise in *premises, plain:
        seen = set()
        for item in items:
            every = candidates.of(item)
            options = every & ~premise.rules_out
            right, wrong = options & ~suspects, options & suspects
            if right.bit_count() != 1 or options.bit_count() > _MOST_WAYS or options in seen:
                continue
            if premise is plain or options != every:
                seen.add(options)
                base = 1 + (premise is not plain) + wrong.bit_count()
                step = premise._replace(items=(item,), place=right, rules_out=0)
                yield step, _Split(item, [*members(wrong)], base, [])


def fewest_cases(
    candidates: Candidates, insights: Insights, suspects: int, about: Collection[int] | None = None
) -> Job[Inference | None]:
    """`suspects` must leave out a solution's options. `about` limits the choice of subject."""
    items = [
        item
        for item in candidates.open_items
        if candidates.room[item] == 1 and (about is None or item in about)
    ]
    premises = [*insights.premises(candidates)]
    for whole in *(premise for premise in premises if premise.place), *last_moves(candidates):
        if whole.items[0] in items:
            return whole
    openings = [
        *_openings(
            candidates, [premise for premise in premises if not premise.place], items, suspects
        )
    ]
    queue = [(split.cases, at) for at, (_, split) in enumerate(openings)]
    heapify(queue)
    search = _Search(insights)
    while queue and search.work < _MOST_WORK:
        bound, at = queue[0]
        step, split = openings[at]
        if split.cases > _MOST_CASES:
            heappop(queue)
        elif split.cases > bound:
            heapreplace(queue, (split.cases, at))
        elif split.is_refuted:
            return _named(step._replace(trials=split.trials), insights.names)
        else:
            search.advance(split, candidates)
            yield
    return None


def _named(step: Inference, names: Mapping[Rule, Rule]) -> Inference:
    ends = {trial.steps[0].rule for trial in step.trials}
    if step.rule == "others_fail" and len(ends) == 1:
        return step._replace(rule=names.get(ends.pop(), step.rule))
    return step
