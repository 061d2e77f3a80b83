"""What to do next: a move that keeps the position promising, or the moves to take back."""

from typing import Any, NamedTuple

from ..engine.jobs import Deadline, Job
from ..families.base import State
from .take_back import WayOut, way_out
from .verdict import Judgement, judge


class Advice(NamedTuple):
    judgement: Judgement
    move: Any = None
    way_out: WayOut | None = None


def advise(state: State, deadline: Deadline) -> Job[Advice]:
    judgement = yield from judge(state, deadline)
    if judgement.verdict == "dead_end":
        return Advice(judgement, way_out=(yield from way_out(state, deadline)))
    if judgement.verdict != "promising":
        return Advice(judgement)
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    left = encoding.engine.survey(chosen).left

    def freedom(option: int) -> int:
        return min(left[r] for r in encoding.model.rows_of(option) if r < encoding.model.required)

    tightest_first = sorted(sorted(judgement.witness.difference(chosen)), key=freedom)
    moves = (
        move for option in tightest_first for move in encoding.moves_of([option], state.placed)
    )
    return Advice(judgement, next(moves))
