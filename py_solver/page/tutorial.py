"""The tutorial of a chapter: its first board, with steps that the coach works out in the build."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..coach.candidates import Candidates, candidates_in, members
from ..coach.deductions import Deduction, deductions_of
from ..coach.grading import easiest_steps
from ..coach.inference import Inference, lean, needed
from ..core.puzzle import State
from ..formats.json_form import move_to_json
from . import messages
from .coach_service import deduction_to_json

_MOST_STEPS = 8  # to go on from the technique to the move that it leads to
_FIRST_PIECES = 3


class Tutorial(NamedTuple):
    steps: Sequence[Deduction]
    known: int  # how many steps come before the new technique
    solution: Sequence[Any]


def tutorial_json(state: State) -> messages.Tutorial:
    steps, known, solution = tutorial(state)
    return {
        "steps": [*map(deduction_to_json, steps)],
        "known": known,
        "solution": [*map(move_to_json, solution)],
    }


def tutorial(state: State) -> Tutorial:
    """The way to the hardest technique that the board needs, and through it."""
    encoding = state.puzzle.encoding
    start = candidates_in(state)
    assert start
    solve = [*easiest_steps(start)]
    steps = [step.inference for step in solve]
    placed = (option for step in steps for option in members(step.place))
    solution = encoding.moves_of(placed, state.placed)
    new = max(range(len(solve)), key=lambda at: solve[at].rank)
    if encoding.ladder.has_what_ifs and solve[new].rank.rung:
        steps, new = _shortened(steps, new, start)
    elif not encoding.takes_crosses:
        # Its pieces come already turned, so it stops early and leaves the player some to turn.
        steps = steps[: max(new + 1, min(_FIRST_PIECES, len(steps) - 1))]
    return Tutorial([*deductions_of(state, start, steps)], new, solution)


def _shortened(
    steps: Sequence[Inference], new: int, start: Candidates
) -> tuple[list[Inference], int]:
    """The steps needed for step `new`, and for the move after it if near; and its new index."""

    def up_to(last: int) -> list[Inference]:
        goal = steps[last]

        def is_goal(found: Inference) -> bool:
            options = found.place & goal.place or found.rules_out & goal.rules_out
            return found.rule == goal.rule and bool(options or found.notes.keys() & goal.notes)

        return lean(needed(steps[: last + 1], start, is_goal), start, is_goal)

    move = next(at for at in range(new, len(steps)) if steps[at].place)
    kept = up_to(move)
    forms = [(step.rule, step.items) for step in kept]
    if len(kept) <= _MOST_STEPS and (form := (steps[new].rule, steps[new].items)) in forms:
        return kept, forms.index(form)
    kept = up_to(new)
    return kept, len(kept) - 1
