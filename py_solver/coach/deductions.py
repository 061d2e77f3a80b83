"""An inference in the player's terms: moves, cells and subjects, not options and items."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..core.building import Fitting
from ..core.puzzle import Cell, State, Subject
from ..core.terms import Rule
from .candidates import Candidates, members
from .inference import Inference, Trial


class Group(NamedTuple):
    cells: tuple[Cell, ...]
    holds: int


class FailedMove(NamedTuple):
    move: Any
    steps: tuple["Deduction", ...]  # the last is a failure


class Deduction(NamedTuple):
    """The comment beside each rule's words says what the fields mean for that rule."""

    rule: Rule
    subjects: tuple[Subject, ...]
    place: tuple[Any, ...] = ()
    rule_out: tuple[Any, ...] = ()
    needs: int = 1
    within: tuple[Subject, ...] = ()
    total: int = 0
    others: int = 0
    groups: tuple[Group, ...] = ()
    trials: tuple[FailedMove, ...] = ()
    supposes: int = 0  # the most moves that it tries on the board at once
    share: tuple[int, int] | None = None  # solutions kept, of all
    estimated: bool = False  # for "known_solution": the weights expect it to keep many solutions
    marked: tuple[Cell, ...] = ()  # cells that the words point to
    ways: tuple[Any, ...] = ()  # moves that are shown, and not tried
    fitting: Fitting | None = None  # on a solid: what it takes to put the piece in


def deductions_of(
    state: State, candidates: Candidates, inferences: Iterable[Inference]
) -> tuple[Deduction, ...]:
    """Each inference follows from those before it."""
    found = []
    for inference in inferences:
        found.append(_deduction_of(state, candidates, inference))
        state, candidates = state.played(found[-1].place), inference.apply(candidates)
    return tuple(found)


def _deduction_of(state: State, candidates: Candidates, inference: Inference) -> Deduction:
    def moves(options: int) -> list[Any]:
        return state.puzzle.encoding.moves_of(members(options), state.placed)

    def cells(options: int) -> tuple[Cell, ...]:
        return tuple(cell for move in moves(options) for cell in move.cells)

    def failed(trial: Trial) -> FailedMove:
        move, after = move_of(state, trial.option), candidates.after(trial.option)
        return FailedMove(move, deductions_of(state.played([move]), after, trial.steps))

    groups, subjects = inference.groups, candidates.index.subjects
    groups = groups(candidates) if callable(groups) else groups
    return Deduction(
        inference.rule,
        tuple(subjects[item] for item in inference.items),
        tuple(moves(inference.place)),
        tuple(moves(inference.rules_out)),
        inference.needs,
        tuple(subjects[item] for item in inference.within),
        inference.total,
        inference.others,
        tuple(Group(cells(options), count) for options, count in groups),
        tuple(map(failed, inference.trials)),
        inference.supposes,
        marked=inference.marked,
        ways=tuple(moves(inference.ways)),
    )


def move_of(state: State, option: int) -> Any:
    """None for an option that only leaves a cell empty."""
    return next(iter(state.puzzle.encoding.moves_of([option], state.placed)), None)
