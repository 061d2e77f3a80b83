"""The strategies that only run one of the kernel's searches."""

from itertools import count

from ..outcome import Outcome, Question
from ..scheduler import LATE, Attempt
from ..search import SLICE
from ..sweep import sweep
from .local_search import brief_local_search

_NEAR_THE_END = 200  # slices, at the pace of the last one
_FIRST_CUTOFF = SLICE // 16
_CUTOFF_GROWTH = 1.2


def backtracking(question: Question) -> Attempt:
    """One search of the whole tree, which remembers its dead ends.

    With copies, it soon pauses for a brief local search, which often needs far less than a slice.
    """
    with question.engine.search(question.chosen, question.banned, remember="dead ends") as search:
        slices, done, model = 0, 0.0, question.engine.model
        # A very large model takes many slices to reach a leaf, even if it never backs up.
        first_dive = (16 * len(model.entries) + 128 * model.required) // SLICE
        if question.engine.has_copies:
            if found := search.advance(_FIRST_CUTOFF, record=1):
                return Outcome(True, found[0], 0)
            if not search.finished and (outcome := brief_local_search(question)):
                return outcome
        while not (found := search.advance(record=1)):
            if search.finished:
                return Outcome(True)
            slices, before, done = slices + 1, done, search.progress
            is_near_the_end = slices > LATE and (done - before) * _NEAR_THE_END > 1 - done
            yield is_near_the_end or slices <= first_dive
        return Outcome(True, found[0], 0)


def restarts(question: Question) -> Attempt:
    """Shuffled searches with a growing cutoff. They escape large subtrees that hold no solution."""
    engine, spent = question.engine, 0
    cutoff = _FIRST_CUTOFF + 32 * len(engine.model.entries)  # enough to reach a leaf
    for seed in count(1):
        with engine.search(question.chosen, question.banned, seed=seed) as search:
            for done in range(0, cutoff, SLICE):
                if found := search.advance(work := min(SLICE, cutoff - done), record=1):
                    return Outcome(True, found[0], seed)
                if search.finished:
                    return Outcome(True)
                if (spent := spent + work) >= SLICE:
                    spent = 0
                    yield None
        cutoff = int(cutoff * _CUTOFF_GROWTH)
    raise AssertionError("unreachable")


def by_sweep(question: Question) -> Attempt:
    """Fill the items in the model's own order, if it has one."""
    if not question.engine.model.sweep:
        return None
    with sweep(question.engine, question.chosen, question.banned, counting=False) as search:
        while (solution := search.advance()) is None and not search.finished:
            yield None
        return Outcome(True, solution)
