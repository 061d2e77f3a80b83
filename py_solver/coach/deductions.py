"""A rule's step in the player's terms: moves, cells and subjects, not options and items."""

from typing import Any, NamedTuple

from ..families.base import Cell, State, Subject
from ..messages import Rule
from .candidates import members
from .rules import Step, Trial


class FailedMove(NamedTuple):
    move: Any
    forced: tuple[Any, ...]
    forcing: tuple[Subject, ...]  # for each forced move, what has no other
    starved: Subject


class Deduction(NamedTuple):
    """`messages.Rule` explains each rule."""

    rule: Rule
    subjects: tuple[Subject, ...]
    move: Any = None
    rule_out: tuple[Cell, ...] = ()
    within: tuple[Subject, ...] = ()
    trials: tuple[FailedMove, ...] = ()
    share: tuple[int, int] | None = None  # solutions kept, of all


def deduction_of(state: State, step: Step) -> Deduction:
    def subject(item: int) -> Subject:
        found = state.puzzle.encoding.subjects[item]
        assert found
        return found

    def failed(trial: Trial) -> FailedMove:
        first, *forced = _in_order(state, [trial.option, *(option for _, option in trial.forced)])
        forcing = tuple(subject(item) for item, _ in trial.forced)
        return FailedMove(first, tuple(forced), forcing, subject(trial.starved))

    return Deduction(
        step.rule,
        tuple(map(subject, step.items)),
        None if step.option is None else move_of(state, step.option),
        tuple(move_of(state, option).cells[0] for option in members(step.rules_out)),
        tuple(map(subject, step.within)),
        tuple(map(failed, step.trials)),
    )


def move_of(state: State, option: int) -> Any:
    """None for an option that only leaves a cell empty."""
    return next(iter(state.puzzle.encoding.moves_of([option], state.placed)), None)


def _in_order(state: State, options: list[int]) -> tuple[Any, ...]:
    """One by one, so that identical tiles get different numbers."""
    before = len(state.moves)
    for option in options:
        state = state._replace(moves=(*state.moves, move_of(state, option)))
    return state.moves[before:]
