"""What-ifs for a player who makes notes, and can't cross one move out.

Some of a subject's moves fail, and the step concludes what the others agree on.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from operator import attrgetter
from typing import Any

from ...engine.jobs import Job
from ..candidates import Candidates, members
from ..inference import Inference, Trial, lean, length, replay
from .what_if import failure

RULE = "suppose"
MOST_WAYS = 8  # moves of one subject that a person would compare
_SHORT = 14  # pictures
_STEPS_FOLLOWED = (4, 12, 40)  # by each trial, in one pass after another
_COMPARED = 3
_MOST_NESTED_TRIALS = 300

_fails = attrgetter("fails")


def outcome_of(candidates: Candidates, ways: int, most: float = MOST_WAYS) -> dict[str, Any]:
    """The fields of an inference that leaves a subject these moves. Empty if nothing follows."""
    if ways.bit_count() == 1:
        return {"place": ways}
    notes = 1 < ways.bit_count() <= most and candidates.shared_by(ways)
    return {"notes": notes, "ways": ways} if notes else {}


class _Run:
    """Follows the easiest steps from a position, as far as it is asked to."""

    def __init__(self, start: Candidates) -> None:
        self.start = self.now = start
        self.steps: list[Inference] = []
        self.is_over = False
        self.failure: list[Inference] | None = None

    def follow(self, most_steps: float) -> Job[list[Inference] | None]:
        techniques = self.start.index.ladder.techniques
        while not self.is_over and len(self.steps) < most_steps:
            found = next((step for technique in techniques for step in technique(self.now)), None)
            self.is_over = not found or found.fails
            if found:
                self.steps.append(found)
                self.now = found.apply(self.now)
                self.failure = failure(self.steps, self.start)
            yield
        return self.failure


def _from_trials(item: int, trials: Sequence[Trial], candidates: Candidates) -> Inference | None:
    ways = candidates.of(item) & ~sum(1 << trial.option for trial in trials)
    again = partial(_again, item, trials)
    if not (trials and ways):
        return Inference("all_fail", (item,), again, trials=tuple(trials)) if trials else None
    outcome = outcome_of(candidates, ways, inf)
    return Inference(RULE, (item,), again, trials=tuple(trials), **outcome) if outcome else None


def _again(item: int, trials: Iterable[Trial], candidates: Candidates) -> Inference | None:
    live = (trial for trial in trials if candidates.live >> trial.option & 1)
    argued = (Trial(o, tuple(replay(steps, candidates.after(o), _fails))) for o, steps in live)
    return _from_trials(item, [t for t in argued if t.steps and t.steps[-1].fails], candidates)


def _leaner(step: Inference, candidates: Candidates) -> Inference:
    """Without the trials, and the notes in them, that its outcome does not need."""
    item, trials = step.items[0], [*step.trials]
    for trial in step.trials if step.notes else ():
        fewer = [other for other in trials if other is not trial]
        if (same := _from_trials(item, fewer, candidates)) and same.notes == step.notes:
            trials = fewer
    trials = [Trial(o, tuple(lean(steps, candidates.after(o), _fails))) for o, steps in trials]
    return _from_trials(item, trials, candidates) or step


def _cost(step: Inference) -> int:
    """A move is worth a few more pictures than a note."""
    return length([step]) + 3 * bool(step.notes)


def what_if(candidates: Candidates, suspects: int, *, short: bool) -> Job[Inference | None]:
    """Only `suspects` are tried. Where they are all that fail, the result is the same."""
    runs: dict[int, _Run] = {}
    found: list[Inference] = []
    for most_steps in _STEPS_FOLLOWED:
        enough = len(found) + _COMPARED
        for item in candidates.tightest_first:
            if candidates.of(item).bit_count() > MOST_WAYS or len(found) == enough:
                break
            trials = []
            for option in members(candidates.of(item) & suspects):
                run = runs[option] = runs.get(option) or _Run(candidates.after(option))
                if steps := (yield from run.follow(most_steps)):
                    trials.append(Trial(option, tuple(steps)))
            if step := _from_trials(item, trials, candidates):
                found.append(_leaner(step, candidates))
        if brief := [step for step in found if length([step]) <= _SHORT]:
            return min(brief, key=_cost)
    if short or found:
        return None if short else min(found, key=_cost)
    return (yield from _at_length(candidates, suspects))


def _at_length(candidates: Candidates, suspects: int) -> Job[Inference | None]:
    """The last resort: any number of trials, with trials inside them, and of moves left."""
    allowance = iter(range(_MOST_NESTED_TRIALS))
    for item in candidates.tightest_first:
        if outcome_of(candidates, candidates.of(item) & ~suspects, inf):
            options = candidates.of(item) & suspects
            if trials := (yield from _all_failing(candidates, options, allowance)):
                step = _from_trials(item, trials, candidates)
                return step and _leaner(step, candidates)
    return None


def _all_failing(
    candidates: Candidates, options: int, allowance: Iterable[int]
) -> Job[list[Trial] | None]:
    trials = []
    for option, _ in zip(members(options), allowance, strict=False):
        if not (steps := (yield from _exhaust(candidates.after(option), allowance))):
            return None
        trials.append(Trial(option, tuple(steps)))
    return trials if len(trials) == options.bit_count() else None


def _exhaust(candidates: Candidates, allowance: Iterable[int]) -> Job[list[Inference] | None]:
    run = _Run(candidates)
    if (yield from run.follow(inf)) or not run.now.open_items:
        return run.failure
    item = run.now.tightest_first[0]
    trials = yield from _all_failing(run.now, run.now.of(item), allowance)
    last = trials and _from_trials(item, trials, run.now)
    return failure([*run.steps, _leaner(last, run.now)], candidates) if last else None


def find_failures(candidates: Candidates, found: list[list[Inference] | None]) -> Job[None]:
    """Adds arguments for a dead end to `found`, so that some are there if time runs out."""
    steps: list[Inference] = []
    now, techniques = candidates, candidates.index.ladder.techniques

    def add(last: Inference) -> None:
        if kept := failure([*steps, last], candidates):
            found.append(lean(kept, candidates, _fails))

    # A harder technique may show the failure long before the easy ones reach it.
    while len(found) < _COMPARED:
        every = [step for technique in techniques for step in technique(now)]
        for last in [*filter(_fails, every)][:_COMPARED]:
            add(last)
        yield
        if not every or every[0].fails:
            break
        steps.append(every[0])
        now = every[0].apply(now)
    while not found and (step := (yield from what_if(now, -1, short=True))):
        if step.fails:
            return add(step)
        run = _Run(step.apply(now))
        yield from run.follow(inf)
        steps, now = [*steps, step, *run.steps], run.now
        if run.failure:
            add(steps.pop())
    return None
