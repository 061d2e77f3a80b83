"""Where a start that has no solution was most likely copied wrongly."""

from typing import Any

from ..core.puzzle import State
from ..engine.jobs import Deadline, Job
from ..engine.solving import find_solution
from .take_back import way_out

_NEAR_MISSES = 8  # tried for each given


def suspects(state: State, deadline: Deadline) -> Job[tuple[Any, ...]]:
    """Givens without which there is a solution. Empty if no such are found."""
    if near := (yield from _nearest_miss(state, deadline)):
        return (near,)
    out = yield from way_out(State(state.puzzle, moves=state.given), deadline)
    return out.take_back if out.proved else ()


def _nearest_miss(state: State, deadline: Deadline) -> Job[Any]:
    """The given that must move least for a solution: a miscopied piece lies near its true place."""
    encoding = state.puzzle.encoding
    engine, rows_of = encoding.engine, encoding.model.rows_of
    options = encoding.options_of(state.given)
    swaps: list[tuple[int, int, int]] = []
    for at, option in enumerate(options):
        if deadline.passed:
            return None
        rows = {*rows_of(option)}
        alive = engine.survey([other for other in options if other != option]).alive
        near = ((len(rows ^ {*rows_of(o)}), at, o) for o, is_alive in enumerate(alive) if is_alive)
        swaps += sorted(near)[1 : 1 + _NEAR_MISSES]
        yield
    for _, at, option in sorted(swaps):
        outcome = yield from find_solution(
            engine, [*options[:at], *options[at + 1 :], option], deadline
        )
        if outcome.solution is not None:
            return state.given[at]
        if not outcome.settled:
            return None
        yield
    return None
