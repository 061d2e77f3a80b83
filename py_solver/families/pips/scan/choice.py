"""Chooses among near readings of the rules. A published puzzle has a solution."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....coach.solutions import completions
from ....core.puzzle import State
from ....engine.jobs import Deadline, Job
from ..rules import Pips
from .glyphs import Readings, is_legible

_CLOSE, _NEAR = 0.07, 0.3  # how much worse a rival is: too little to tell, and worth a try
_SECONDS = 1.5
_MOST_TRIES = 12


class Choice(NamedTuple):
    rules: dict[str, str]
    doubtful: set[str]
    has_no_solution: bool


def choose_rules(
    readings: Mapping[str, Readings], puzzle_with: Callable[[dict[str, str]], Pips]
) -> Job[Choice]:
    best = {name: each[0][1] for name, each in readings.items()}
    poor = {name for name, each in readings.items() if not is_legible(each)}
    rivals = sorted(
        (cost - each[0][0], name, rule)
        for name, each in readings.items()
        for cost, rule in each[1:]
        if cost - each[0][0] < _NEAR
    )
    deadline = Deadline(_SECONDS)
    if (yield from _may_be_solved(puzzle_with(best), deadline)):
        for gap, name, rule in rivals:
            if gap < _CLOSE and (
                yield from _may_be_solved(puzzle_with({**best, name: rule}), deadline)
            ):
                poor.add(name)
        return Choice(best, poor, False)
    mends = []
    for _, name, rule in rivals[:_MOST_TRIES]:
        if (yield from _may_be_solved(puzzle_with({**best, name: rule}), deadline)):
            mends.append((name, rule))
    if mends:
        return Choice(best | dict(mends[:1]), poor | {name for name, _ in mends}, False)
    return Choice(best, poor | {name for gap, name, _ in rivals if gap < 2 * _CLOSE}, True)


def _may_be_solved(puzzle: Pips, deadline: Deadline) -> Job[bool]:
    for found in completions(State(puzzle), deadline):
        if found is not None:
            return True
        yield
    return deadline.passed
