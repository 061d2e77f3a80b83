"""The sentences of the techniques of queens, and of the rules that queens break."""

from collections.abc import Callable, Sequence

from ...coach.deductions import Deduction
from ...core.puzzle import Reason
from ...core.terms import DetailKind, Rule
from ...family import TechniqueWords
from .rules import QueenMove, Queens


def _confined(step: Deduction) -> str:
    is_plain = len(step.subjects) == len(step.within) == step.needs
    counts = "" if is_plain else ", and both sides still need {needs}"
    return "The free squares of {subjects} all lie in {within}" + counts + ", so {outcome}."


def _blocks(step: Deduction) -> str:
    end = ", so {outcome}." if step.place or step.rule_out else "."
    return "{subjects} still {need} {needs}, in as many 2×2 blocks ({groups}), one in each" + end


def _ways_to_do_so(step: Deduction) -> str:
    listed = " ({groups})" if step.groups else "{limits}"
    return "Every way to do so" + listed + " agrees: {outcome}."


_BAND = "{within} still {within_need} {total}, and the "
TECHNIQUES: dict[Rule, TechniqueWords] = {
    # A way is a set of as many moves as `subjects[0]` `needs`.
    "every_way": ("in every way", "Every way to fit {needs} in {subjects} agrees: {outcome}."),
    "no_way": ("in no way", "No way to fit {needs} in {subjects} uses {cells}: {rule_out}."),
    "starves": ("too close", "A {noun} on {any}{cells} leaves {lack} {subjects}: {rule_out}."),
    # All moves for `subjects` lie `within` others, which need no more than they do.
    "confined": ("locked in", _confined),
    "blocks": ("blocks", _blocks),
    # `within` are lines. `groups`: each other region's squares there, and its share of `others`.
    "squeeze": (
        "squeeze",
        _BAND + "other regions can put at most {others} there. "
        "So {subjects} puts at least {needs} there.",
    ),
    "spill": (
        "spill-over",
        _BAND + "other regions put at least {others} there. "
        "So {subjects} puts at least {needs} elsewhere.",
    ),
    "too_few": ("too few", _BAND + "regions can put at most {others} there."),
    "too_many": ("too many", _BAND + "regions put at least {others} there."),
}
_ROOM = "room for only {room}{parts}{limits}"
DETAILS: dict[DetailKind, str | Callable[[Deduction], str]] = {
    "room": "{subjects} still needs {needs}, but has " + _ROOM + ".",
    "case": "With a {noun} on {cells}, {subjects} would need {needs}{side} and have "
    + _ROOM
    + ": {rule_out}.",
    "rest": "{subjects} needs {needs}{side}, and but for one square has " + _ROOM + ": {outcome}.",
    "spent": "The {needs} that {subjects} needs{side} would fill {limit}, so {outcome}.",
    "filled": "The blocks in {limit} ({groups}) take all its room, so {outcome}.",
    "crowded": "A {noun} on {cells} would rule out the whole block {groups}: {rule_out}.",
    "modest": "{subjects} still {need} only {needs}.",
    "tight": "In {within}, {subjects} {have} " + _ROOM + ".",
    "inside": "{subjects} still {need} {needs}, all in {within}.",
    "overflow": "{subjects} still {need} {needs}, and outside {within} {have} " + _ROOM + ".",
    "ways": _ways_to_do_so,
}


def noun(puzzle: Queens) -> str:
    return "star" if puzzle.stars > 1 else "queen"


def closer_words(puzzle: Queens, placed: Sequence[QueenMove], reason: Reason) -> str | None:
    if reason.code == "no_option":
        return "{subject} has no safe square"
    if reason.code != "attack":
        return None
    if len(reason.cells) == 1:
        return "two {noun}s stand on {cells}"
    if not puzzle.regions:
        return "the {noun}s at {each} attack each other"
    rows, columns = map(set, zip(*reason.cells, strict=True))
    regions = {puzzle.regions[row][column] for row, column in reason.cells}
    for name, used in ("row", rows), ("column", columns), ("region", regions):
        if len(used) == 1 and len(reason.cells) > puzzle.stars:
            limit = f", which holds only {puzzle.stars}" * (puzzle.stars > 1)
            return f"the {{noun}}s at {{each}} are in the same {name}{limit}"
    return "the {noun}s at {each} touch"
