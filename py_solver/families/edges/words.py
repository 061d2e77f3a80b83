"""The sentences of the insights. Each speaks of the side between its two `marked` cells."""

from ...coach.deductions import Deduction
from ...core.terms import Rule
from ...family import OTHERS_FAIL, TechniqueWords, after_note


def _side(step: Deduction) -> str:
    tile, empty = map(list, step.marked)
    return f"The side of the tile at {tile} that faces {empty}"


def _partner(step: Deduction) -> str:
    note = f"{_side(step)} has only one partner left, so {{kept}} goes there and nowhere else."
    return after_note(note)(step)


def _no_partner(step: Deduction) -> str:
    return f"{_side(step)} has no partner left, so it would have to face outwards."


TECHNIQUES: dict[Rule, TechniqueWords] = {
    # `within` is the partner, and the empty cell. Of the other moves for `subjects`, `trials` fail.
    "partner": ("one partner", _partner),
    "outwards": ("facing outwards", OTHERS_FAIL),  # each of the `trials` ends at once in the next
    "no_partner": ("no partner", _no_partner),  # a failure
}
