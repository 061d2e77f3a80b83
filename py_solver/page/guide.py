"""The guide's examples. The families' own techniques work each one out during the build."""

from collections.abc import Iterator

from .. import catalog
from ..coach.candidates import Candidates, as_bits, candidates_in
from ..coach.deductions import deductions_of
from ..coach.grading import grade
from ..coach.inference import Inference
from ..coach.techniques import cases
from ..coach.techniques.fewest_cases import fewest_cases
from ..coach.techniques.what_if import forced_failure, refuted, worth_trying
from ..core.puzzle import State
from ..core.terms import Rule
from ..engine.jobs import finish
from ..families import FAMILIES
from ..family import Example
from ..formats.json_form import position_to_json
from . import messages
from .coach_service import deduction_to_json


def guide() -> list[messages.GuideExample]:
    examples = (each for family in FAMILIES.values() for each in family.examples.items())
    return [_worked_out(rule, example) for rule, example in examples]


def _worked_out(rule: Rule, example: Example) -> messages.GuideExample:
    puzzle, moves = example
    state = (catalog.read(puzzle).state if isinstance(puzzle, str) else State(puzzle)).played(moves)
    candidates = candidates_in(state)
    assert candidates
    inference = next(found for found in _inferences(candidates) if found.rule == rule)
    (deduction,) = deductions_of(state, candidates, [inference])
    return {"position": position_to_json(state), "deduction": deduction_to_json(deduction)}


def _inferences(candidates: Candidates) -> Iterator[Inference]:
    """The one with the fewest cases, those of each rung, and then what-ifs of any length."""
    if insights := candidates.index.ladder.insights:
        suspects = ~as_bits(grade(candidates).end.chosen)
        yield from filter(None, [finish(fewest_cases(candidates, insights, suspects))])
    for technique in candidates.index.ladder.techniques:
        yield from technique(candidates)
    if candidates.index.ladder.noting:
        yield from filter(None, [finish(cases.what_if(candidates, -1, short=True))])
        return
    for option in worth_trying(candidates):
        if steps := forced_failure(candidates.after(option), len(candidates.room)):
            yield refuted(option, steps, candidates)
