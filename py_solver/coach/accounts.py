"""An account is an inference spelled out for a person: all that it relies on, picture by picture.

Accounts are made only for hints and explanations, so no level depends on them.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.terms import DetailKind
from .candidates import Candidates, members
from .inference import Groups, Inference, Trial

_MOST_COMPARED = 12


class Aspect(NamedTuple):
    """A `Detail` in items and options."""

    kind: DetailKind
    items: tuple[int, ...] = ()
    needs: int = 0
    room: int = 0
    groups: Groups = ()
    limits: tuple[tuple[int, int], ...] = ()  # items, and the room of each
    rules_out: int = 0
    place: int = 0


class Account(NamedTuple):
    uses: frozenset[int] = frozenset()  # the items whose counts it relies on
    aspects: Sequence[Aspect] = ()  # none, if the rule's own picture shows everything


Accountant = Callable[[Inference, Candidates], Account]


def lightest(found: Iterable[Inference], candidates: Candidates, account: Accountant) -> Inference:
    """The one with the fewest subjects and pictures to hold in mind, then the fewest options."""

    def at_a_glance(step: Inference) -> tuple[int, bool, int]:
        squares = sum(candidates.of(item).bit_count() for item in step.items)
        return len({*step.items, *step.within}) + 1, not step.place, squares

    def load(step: Inference) -> int:
        uses, aspects = account(step, candidates)
        return len({*step.items, *step.within, *uses}) + max(1, len(aspects))

    best, *others = sorted(islice(found, _MOST_COMPARED), key=at_a_glance)
    least = load(best) if others else 0
    for step in others:
        if at_a_glance(step)[0] >= least:
            break
        if (own := load(step)) < least:
            best, least = step, own
    return best


def trimmed(trial: Trial, candidates: Candidates) -> Trial:
    """The same steps, each ruling out only the options that the failure needs to be gone."""
    if any(step.trials for step in trial.steps):
        return trial
    steps, before = [*trial.steps], [candidates.after(trial.option)]
    for step in steps[:-1]:
        before.append(step.apply(before[-1]))
    for at in reversed(range(len(steps) - 1)):
        for option in members(steps[at].rules_out):
            fewer = steps[at]._replace(rules_out=steps[at].rules_out ^ 1 << option)
            if fewer.rules_out and (rest := _again(steps[at + 1 :], fewer.apply(before[at]))):
                steps[at:] = fewer, *rest
    return Trial(trial.option, tuple(steps))


def _again(steps: Sequence[Inference], candidates: Candidates) -> list[Inference] | None:
    """The steps as they read in this position, if each still has its outcome."""
    found = []
    for step in steps:
        if not (same := step.reargued(candidates)):
            return None
        found.append(same)
        candidates = same.apply(candidates)
    return found
