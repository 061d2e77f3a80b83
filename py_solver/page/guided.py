"""What a chapter's guided board says. The coach's techniques work it out during the build."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..coach.candidates import Candidates, members
from ..coach.deductions import Deduction, deductions_of
from ..coach.inference import Inference, needed
from ..coach.ranks import easiest_steps
from ..coach.reasoner import option_index
from ..core.puzzle import State
from ..formats.json_form import move_to_json
from . import messages
from .coach_service import deduction_to_json

_MOST_STEPS = 8  # to go on from the technique to the move that it earns
_FIRST_PIECES = 3


class Lesson(NamedTuple):
    steps: Sequence[Deduction]
    known: int  # how many steps come before the new technique
    solution: Sequence[Any]


def guided(state: State) -> messages.GuidedBoard:
    steps, known, solution = lesson(state)
    return {
        "steps": [*map(deduction_to_json, steps)],
        "known": known,
        "solution": [*map(move_to_json, solution)],
    }


def lesson(state: State) -> Lesson:
    """The way to the hardest technique that the board needs, and through it."""
    encoding = state.puzzle.encoding
    index = option_index(encoding)
    assert index
    start = index.start(encoding.options_of(state.placed))
    solve = [*easiest_steps(start)]
    steps = [step.inference for step in solve]
    placed = (option for step in steps for option in members(step.place))
    solution = encoding.moves_of(placed, state.placed)
    new = max(range(len(solve)), key=lambda at: solve[at].rank)
    if not index.crosses:
        # The player finishes alone, since the guide hands over each piece ready turned.
        steps = steps[: max(new + 1, min(_FIRST_PIECES, len(steps) - 1))]
    elif new > 0 or steps[0].rule != "only":
        steps, new = _shortened(steps, new, start)
    return Lesson([*deductions_of(state, start, steps)], new, solution)


def _shortened(
    steps: Sequence[Inference], new: int, start: Candidates
) -> tuple[list[Inference], int]:
    """Only what step `new` needs, or the next move if that is near; and where `new` then is."""

    def up_to(last: int) -> list[Inference]:
        goal = steps[last]
        return needed(
            steps[: last + 1],
            start,
            lambda found: (
                found.rule == goal.rule
                and (found.place & goal.place or found.rules_out & goal.rules_out)
            ),
        )

    move = next(at for at in range(new, len(steps)) if steps[at].place)
    kept = up_to(move)
    forms = [(step.rule, step.items) for step in kept]
    if len(kept) <= _MOST_STEPS and (form := (steps[new].rule, steps[new].items)) in forms:
        return kept, forms.index(form)
    kept = up_to(new)
    return kept, len(kept) - 1
