"""An inference in the player's terms: moves, cells and subjects, not options and items."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..core.building import Fitting
from ..core.puzzle import Cell, Note, State, Subject
from ..core.terms import DetailKind, Rule
from .accounts import Account, Aspect, trimmed
from .candidates import Candidates, members
from .inference import Groups, Inference, Trial


class Group(NamedTuple):
    cells: tuple[Cell, ...]
    holds: int


class Limit(NamedTuple):
    subject: Subject
    room: int  # the moves that it can still take


class Detail(NamedTuple):
    """One picture of a reason. The comment beside each kind says what it claims."""

    kind: DetailKind
    subjects: tuple[Subject, ...]
    needs: int
    room: int
    groups: tuple[Group, ...]  # where a kind speaks of room: parts that hold just so much
    limits: tuple[Limit, ...]  # other subjects whose room matters
    rule_out: tuple[Any, ...]  # the step's squares that this picture settles
    place: tuple[Any, ...]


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
    uses: tuple[Subject, ...] = ()  # the rows, columns and regions whose counts it relies on
    details: tuple[Detail, ...] = ()  # the whole reason, where the rule's sentence is not enough
    notes: tuple[Note, ...] = ()  # its outcome, where the player notes more than crosses
    numbers: tuple[int, ...] = ()  # that the words name
    sums: tuple[tuple[int, ...], ...] = ()  # the sets of numbers that can fill the subjects
    seen: tuple[Note, ...] = ()  # what notes, or a glance at the rules, tell where it looks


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

    def grouped(groups: Groups) -> tuple[Group, ...]:
        return tuple(Group(cells(options), count) for options, count in groups)

    def detail(aspect: Aspect) -> Detail:
        return Detail(
            aspect.kind,
            tuple(subjects[item] for item in aspect.items),
            aspect.needs,
            aspect.room,
            grouped(aspect.groups),
            tuple(Limit(subjects[item], room) for item, room in aspect.limits),
            tuple(moves(aspect.rules_out)),
            tuple(moves(aspect.place)),
        )

    subjects, account = candidates.index.subjects, candidates.index.ladder.account
    inference = inference._replace(trials=tuple(trimmed(t, candidates) for t in inference.trials))
    uses, aspects = account(inference, candidates) if account else Account()
    return Deduction(
        inference.rule,
        tuple(subjects[item] for item in inference.items),
        tuple(moves(inference.place)),
        tuple(moves(inference.rules_out)),
        inference.needs,
        tuple(subjects[item] for item in inference.within),
        inference.total,
        inference.others,
        (*grouped(inference.groups), *map(Group._make, inference.areas)),
        tuple(map(failed, inference.trials)),
        inference.supposes,
        marked=inference.marked,
        ways=tuple(moves(inference.ways)),
        uses=tuple(subjects[item] for item in sorted(uses)),
        details=tuple(map(detail, aspects)),
        notes=tuple(inference.notes.values()),
        numbers=inference.numbers,
        sums=inference.sums,
        seen=candidates.seen_around(
            inference.rule, (*inference.items, *inference.within), inference.marked
        ),
    )


def is_by_search(step: Deduction) -> bool:
    return step.rule in ("most_solutions", "known_solution", "choice")


def with_fitting(state: State, step: Deduction) -> Deduction:
    builder = state.puzzle.builder(state.placed)
    return step._replace(fitting=builder.fitting(step.place[0])) if builder and step.place else step


def move_of(state: State, option: int) -> Any:
    """None for an option that only leaves a cell empty."""
    return next(iter(state.puzzle.encoding.moves_of([option], state.placed)), None)
