"""What to do next, and why."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core.puzzle import Cell, Note, State, Subject
from ..engine.jobs import Deadline, Job
from .adviser import Adviser
from .candidates import candidates_in
from .crosses import wrong_crosses
from .deductions import Deduction, deductions_of, is_by_search
from .note_adviser import NoteAdviser
from .notes import wrong_notes
from .reasoner import shortest_failure
from .suspects import suspects
from .take_back import WayOut, way_out
from .verdict import Judgement, judge_and_explain


class Advice(NamedTuple):
    judgement: Judgement
    # Each builds on those before it. At a dead end they show why, and the last is a failure.
    deductions: Sequence[Deduction] = ()
    way_out: WayOut | None = None
    wrong_crosses: tuple[Cell, ...] = ()
    complete: bool = True  # false: time ran out, and the search gave the move
    suspects: tuple[Any, ...] = ()  # if the start has no solution: givens that may be miscopied
    wrong_notes: tuple[Note, ...] = ()

    @property
    def move(self) -> Any:
        if self.judgement.verdict != "promising" or not self.deductions:
            return None
        return next(iter(self.deductions[-1].place), None)


def advise(
    state: State, deadline: Deadline, about: Subject | None = None, *, to_a_move: bool = True
) -> Job[Advice]:
    """On a promising position the advice ends in a move, unless it answers a question `about`.

    Without `to_a_move` it is one hint: the wrong crosses and notes, or else one technique.
    """
    judgement = yield from judge_and_explain(state, deadline)
    if judgement.verdict == "dead_end":
        out = yield from way_out(state, deadline)
        blamed = (yield from suspects(state, deadline)) if state.given and not out.take_back else ()
        wrong = yield from wrong_crosses(state, judgement, deadline)
        failure = yield from why_it_fails(state, judgement, deadline)
        misnoted = yield from wrong_notes(state, judgement, wrong, deadline)
        return Advice(judgement, failure, out, wrong, suspects=blamed, wrong_notes=misnoted)
    if judgement.verdict != "promising":
        return Advice(judgement)
    wrong = () if about else (yield from wrong_crosses(state, judgement, deadline))
    if not (about or to_a_move):
        misnoted = yield from wrong_notes(state, judgement, wrong, deadline)
        if wrong or misnoted:
            return Advice(judgement, wrong_crosses=wrong, wrong_notes=misnoted)
    adviser = adviser_for(state, judgement.witness, deadline)
    yield from adviser.prepare()
    if about and (steps := (yield from adviser.answer(about))):
        return Advice(judgement, steps)
    steps = yield from (adviser.next_move() if to_a_move else adviser.next_hint())
    is_hurried = deadline.passed and is_by_search(steps[-1])
    return Advice(judgement, steps, wrong_crosses=wrong, complete=not is_hurried)


def why_it_fails(
    state: State, judgement: Judgement, deadline: Deadline
) -> Job[tuple[Deduction, ...]]:
    """The other reasons for a dead end speak for themselves."""
    candidates = judgement.reason.code == "exhausted" and candidates_in(state, deadline)
    if not candidates:
        return ()
    return deductions_of(state, candidates, (yield from shortest_failure(candidates, deadline)))


def adviser_for(state: State, witness: frozenset[int], deadline: Deadline) -> Adviser:
    return (NoteAdviser if state.puzzle.encoding.ladder.noting else Adviser)(
        state, witness, deadline
    )
