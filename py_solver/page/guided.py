"""What a chapter's guided board says. The coach's techniques work it out during the build."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..coach.candidates import Candidates, members
from ..coach.deductions import deductions_of
from ..coach.inference import Inference, length, needed
from ..coach.reasoner import option_index
from ..coach.rules import ladder_of, short_what_ifs
from ..core.puzzle import State
from ..formats.json_form import move_to_json
from . import messages
from .coach_service import deduction_to_json

_MOST_STEPS = 8  # to go on from the technique to the move that it earns
_FIRST_PIECES = 3


class _Step(NamedTuple):
    rank: tuple[int, bool]  # greater for a technique that comes later on the path
    inference: Inference


def guided(state: State) -> messages.GuidedBoard:
    """The way to the hardest technique that the board needs, and through it."""
    encoding = state.puzzle.encoding
    index = option_index(encoding)
    assert index
    start = index.start(encoding.options_of(state.placed))
    solve = [*_solve(start)]
    steps = [step.inference for step in solve]
    placed = (option for step in steps for option in members(step.place))
    solution = encoding.moves_of(placed, state.placed)
    new = max(range(len(solve)), key=lambda at: solve[at].rank)
    if not index.crosses:
        # The player finishes alone, since the guide hands over each piece ready turned.
        steps = steps[: max(new + 1, min(_FIRST_PIECES, len(steps) - 1))]
    elif new > 0 or steps[0].rule != "only":
        steps, new = _shortened(steps, new, start)
    return {
        "steps": [*map(deduction_to_json, deductions_of(state, start, steps))],
        "known": new,
        "solution": [*map(move_to_json, solution)],
    }


def _solve(candidates: Candidates) -> Iterator[_Step]:
    """Every step is forced, so getting to the end proves that there is one solution."""
    while candidates.open_items:
        step = _easiest(candidates)
        assert not step.inference.fails
        yield step
        candidates = step.inference.apply(candidates)


def _easiest(candidates: Candidates) -> _Step:
    index, ladder = candidates.index, ladder_of(candidates.index)

    def kind(found: Inference) -> str:
        return index.subjects[found.items[0]].kind

    for rung, (_, technique) in enumerate(ladder):
        # One place for a piece is harder to see than one piece for a cell.
        ranked = [
            _Step((rung, rung == 0 and kind(found) in ("piece", "tile")), found)
            for found in technique(candidates)
        ]
        if ranked:
            return min(
                ranked,
                key=lambda step: (
                    step.rank,
                    length([step.inference]),
                    kind(step.inference) != "region",
                ),
            )
    return _Step((len(ladder), False), next(filter(None, short_what_ifs(candidates))))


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
