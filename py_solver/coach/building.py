"""Looks among a solid's solutions for those that can be built by hand."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

from ..core.building import Builder, Effort, Fitting
from ..core.puzzle import State
from ..engine.jobs import Deadline, Job
from ..engine.solving import each_solution
from .solutions import completions

# Work is counted, so that every machine gives the same answer. A solution counts as one.
_SLICE = 4
_WORK_FOR_A_BUILDABLE = 4_000
_WORK_FOR_NO_OVERHANG = 2_000


def easiest_solution(
    state: State, builder: Builder, witness: frozenset[int], deadline: Deadline
) -> Job[list[Any]]:
    """The moves that it adds. It is remembered, so that the next hint goes on with it."""
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)

    def added(solution: frozenset[int]) -> list[Any]:
        return encoding.moves_of(solution.difference(chosen), state.placed)

    best, least, work = witness, builder.effort(added(witness)), 0
    with closing(each_solution(encoding.engine, chosen, deadline, frozenset)) as solutions:
        while least != Effort() and work < _work_allowed(least):
            try:
                solution = next(solutions)
            except StopIteration:
                break
            work += 1 if solution else _SLICE
            yield
            if not solution:
                continue
            moves = added(solution)
            is_no_better = least.is_buildable and builder.must_overhang(moves)
            if not is_no_better and (effort := builder.effort(moves)) < least:
                best, least = solution.union(chosen), effort
    encoding.known_solutions.appendleft(best)
    return added(best)


def _work_allowed(least: Effort) -> int:
    return _WORK_FOR_NO_OVERHANG if least.is_buildable else _WORK_FOR_A_BUILDABLE


def buildable_first(
    state: State, builder: Builder, deadline: Deadline, *, distinct: bool, own: Sequence[Any] = ()
) -> Generator[list[Any] | None, None, bool]:
    """As `completions`, but `own` leads, and the early ones that can't be built wait their turn."""
    if own:
        yield list(own)
    waiting: list[list[Any]] = []
    work = 0
    with closing(completions(state, deadline, distinct=distinct, skip=own)) as found:
        while work < _WORK_FOR_A_BUILDABLE:
            try:
                moves = next(found)
            except StopIteration as stop:
                yield from waiting
                return bool(stop.value)
            work += _SLICE if moves is None else 1
            if moves and not builder.effort(moves).is_buildable:
                waiting.append(moves)
                moves = None
            yield moves
        yield from waiting
        return (yield from found)


def assembly(state: State, added: Sequence[Any]) -> tuple[list[Any], list[Fitting] | None]:
    """The player's moves and then these, in an order to build in, and what each takes.

    The second is None if they are too many to check.
    """
    builder_on, order = state.puzzle.builder, list(state.given)
    for moves in (state.moves, added):
        builder = builder_on(order)
        assert builder
        is_checked = builder.can_check(moves)
        order += builder.in_order(moves)
    built = range(len(state.given), len(order))
    fittings = (each.fitting(order[at]) for at in built if (each := builder_on(order[:at])))
    return order[len(state.given) :], list(fittings) if is_checked else None
