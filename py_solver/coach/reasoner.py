"""Strings inferences together: to the next move, about one thing, or to a dead end's failure."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import inf
from operator import attrgetter

from ..engine.jobs import Deadline, Job, T
from .candidates import Candidates
from .inference import Inference, Technique, length, needed, replay
from .ladder import easiest_to_follow
from .techniques import cases, what_if
from .techniques.fewest_cases import fewest_cases
from .techniques.what_if import MOST_SUPPOSED

_MOST_TOGETHER = 4  # pictures in a hint that uses one technique several times
_LONG_CHAINS_COMPARED = 5
_LONGEST_FAILURE = 24  # pictures that a person would step through
_FAILURE_SECONDS = 1

_places = attrgetter("place")


def within(deadline: Deadline, job: Job[T], slices: float = inf) -> Job[T | None]:
    """None if the deadline comes first, or if it takes more than so many slices."""
    while not deadline.passed and (slices := slices - 1) >= 0:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield
    return None


class Reasoner:
    """Finds the steps from a promising position."""

    def __init__(self, deadline: Deadline, suspects: int, *, is_unique: bool) -> None:
        self._deadline = deadline
        self._suspects = suspects  # the options that may be in no solution, and so are worth trying
        self._is_unique = is_unique

    def to_a_move(
        self, candidates: Candidates, spare: Sequence[Inference] = (), *, supposing: bool = True
    ) -> Job[tuple[list[Inference], list[Inference]]]:
        """The steps that the next move needs, and all that were found: the next call's `spare`.

        If no technique leads to a move, none of the steps places one.
        """
        if whole := (yield from self.by_insight(candidates)):
            return [whole], []
        steps, now = replay(spare, candidates, _places), candidates
        for step in steps:
            now = step.apply(now)
        while not (steps and steps[-1].place):
            found = easiest_to_follow(now)
            if not found and supposing:
                found = yield from within(self._deadline, self._suppose(now))
            if not found or (steps and self._deadline.passed):
                return steps, steps
            steps.append(found)
            now = found.apply(now)
            yield
        return needed(steps, candidates, _places), steps[:-1]

    def by_insight(
        self, candidates: Candidates, about: Collection[int] | None = None
    ) -> Job[Inference | None]:
        """One whole argument for a move, where the family has insights."""
        if not (insights := candidates.index.ladder.insights):
            return None
        search = fewest_cases(candidates, insights, self._suspects, about)
        return (yield from within(self._deadline, search))

    def next_hint(self, candidates: Candidates) -> Job[list[Inference]]:
        """A few uses of one technique. It looks ahead, so as to give those that lead to a move."""
        steps, _ = yield from self.to_a_move(candidates, supposing=False)
        if not steps:
            found = yield from within(self._deadline, self._suppose(candidates))
            return [found] if found else []
        together = steps[:1]
        for step in steps[1:_MOST_TOGETHER]:
            if step.rule != steps[0].rule or step.place:
                break
            together.append(step)
        while len(together) > 1 and _pictures(together, candidates) > _MOST_TOGETHER:
            together.pop()
        return together

    def about_option(self, candidates: Candidates, option: int) -> Job[Inference | None]:
        """The easiest inference that places this option or rules it out."""
        for technique in candidates.index.ladder.techniques:
            for found in technique(candidates):
                if found.place >> option & 1:
                    return found.placing(option)
                if found.rules_out >> option & 1:
                    return found._replace(rules_out=1 << option)
            yield
        alone = Reasoner(self._deadline, self._suspects & 1 << option, is_unique=False)
        if steps := what_if.forced_failure(candidates.after(option), MOST_SUPPOSED - 1):
            return what_if.refuted(option, steps, candidates)
        return (yield from within(self._deadline, alone._suppose(candidates)))

    def _suppose(self, candidates: Candidates) -> Job[Inference | None]:
        if not candidates.index.ladder.has_what_ifs:
            return None
        if found := (yield from what_if.brief_what_if(candidates, self._suspects)):
            return found
        if self._is_unique and candidates.index.ladder.inside_what_ifs:
            return (yield from self._suppose_at_length(candidates))
        return None

    def _suppose_at_length(self, candidates: Candidates) -> Job[Inference | None]:
        """The last resort. With one solution, any other move fails in the end."""
        techniques = candidates.index.ladder.inside_what_ifs[-1]
        options = [o for o in what_if.worth_trying(candidates) if self._suspects >> o & 1]
        chains = []
        for option in options:
            if chain := what_if.what_if(candidates, option, techniques, len(candidates.room)):
                chains.append(chain)
            if len(chains) == _LONG_CHAINS_COMPARED:
                break
            yield
        if chains or not options:
            return min(chains, key=lambda chain: length([chain]), default=None)
        option = max(options, key=lambda each: candidates.ruled_out_by(each).bit_count())
        steps = yield from what_if.exhaust(candidates.after(option), techniques)
        return what_if.refuted(option, steps, candidates) if steps else None


def _pictures(steps: Sequence[Inference], candidates: Candidates) -> int:
    account, count = candidates.index.ladder.account, 0
    for step in steps:
        count += max(1, len(account(step, candidates).aspects)) if account else 1
        candidates = step.apply(candidates)
    return count


def shortest_failure(candidates: Candidates, deadline: Deadline) -> Job[list[Inference]]:
    """Why a dead end fails; empty if no argument was found that a person could follow."""
    found: list[list[Inference] | None] = []
    find = cases.find_failures if candidates.index.ladder.noting else _find_failures
    yield from within(deadline.sooner(_FAILURE_SECONDS), find(candidates, found))
    shortest = min(filter(None, found), key=length, default=[])
    return shortest if length(shortest) <= _LONGEST_FAILURE else []


def _failures(techniques: Sequence[Technique], candidates: Candidates) -> Iterator[Inference]:
    return (found for technique in techniques for found in technique(candidates) if found.fails)


def _find_failures(candidates: Candidates, found: list[list[Inference] | None]) -> Job[None]:
    ladder, most = candidates.index.ladder, len(candidates.index.subjects)
    techniques = ladder.techniques
    found.append(what_if.forced_failure(candidates, MOST_SUPPOSED))
    choices = [techniques[:1], techniques]
    if ladder.has_what_ifs:
        # Failures come first, or the easy techniques would go on long after one could be shown.
        choices.append([partial(_failures, [*techniques, *ladder.failure_tests]), *techniques])
    for some in choices:
        yield
        found.append(what_if.failure(what_if.follow(candidates, some, most)[0], candidates))
    for most_moves in (0, 1, MOST_SUPPOSED):
        for item in candidates.tightest_first:
            yield
            every = what_if.from_trials(item, most_moves, 0, candidates)
            found.append([every] if every and every.fails else None)
    if ladder.has_what_ifs and not any(found):
        found.append((yield from what_if.exhaust(candidates, techniques)))
