"""The techniques' names and sentences. The comment beside each says what its fields mean.

A step's outcome is one move in `place`, or else `notes`. A cell is *known* if a note, or a glance
at its rule, leaves it one number.
"""

from collections.abc import Iterable

from ...coach.deductions import Deduction
from ...core.puzzle import Note
from ...core.terms import Rule
from ...family import TechniqueWords


def note_text(note: Note) -> str:
    if len(note[0]) == 2:
        return "{} and {} are one domino".format(*map(list, note))
    return f"{list(note[0][:2])} is {_either(number for *_, number in note)}"


def _either(things: Iterable[object]) -> str:
    *first, last = map(str, things)
    return f"{', '.join(first)} or {last}" if first else last


def _cells(cells: Iterable[Iterable[int]]) -> str:
    return " ".join(str(list(cell)) for cell in cells)


def _halves(count: int, number: int) -> str:
    return f"{count} {'half' if count == 1 else 'halves'} with a {number}"


def _sums(step: Deduction) -> str:
    return _either("+".join(map(str, numbers)) for numbers in step.sums)


def _left(step: Deduction) -> str:
    return "the halves left" + ", less those that {marked} must hold" * bool(step.marked)


def _is_piece(step: Deduction) -> bool:
    return step.subjects[0].kind == "piece"


def _one_fit(step: Deduction) -> str:
    if _is_piece(step):
        return "Only one place is left for {subjects}: {outcome}."
    return "Only one domino fits on {subjects}, in one way: {outcome}."


def _sum_ways(step: Deduction) -> str:
    return (
        f"From {_left(step)}, {{subjects}} can be finished only with {_sums(step)}. So {{outcome}}."
    )


def _equal_count(step: Deduction) -> str:
    return (
        f"{{subjects}} needs {{needs}} more equal halves. Of {_left(step)}, "
        f"only the number {_either(step.numbers)} can fill it. So {{outcome}}."
    )


def _odd_split(step: Deduction) -> str:
    cuts = (
        f"to {list(cell)} would cut off {_cells(group.cells)}"
        for cell, group in zip(step.marked, step.groups, strict=True)
    )
    return (
        f"With any paired cells taken, a domino from {{subjects}} {', and one '.join(cuts)}. "
        "Dominoes can't cover an odd number of cells, so {outcome}."
    )


def _claims(step: Deduction) -> str:
    claims = (
        f"{_cells(cells)} {'needs' if len(cells) == 1 else 'need'} {count}"
        for cells, count in step.groups
    )
    return f"The tray has {_halves(step.total, step.numbers[0])}, and {' and '.join(claims)}."


def _sum_limits(step: Deduction) -> str:
    least, most = step.numbers
    span = least if least == most else f"from {least} to {most}"
    return f"With the halves left, the other empty cells of {{within}} hold {span}. So {{outcome}}."


def _homes(step: Deduction) -> str:
    tray = f"The tray has {_halves(step.total, step.numbers[0])}"
    if step.notes:
        return f"{tray}, and only {{subjects}} can hold one. So {{outcome}}."
    return f"{tray}, but {'only {marked}' if step.marked else 'no cell'} can hold one."


def _what_is_left(step: Deduction) -> str:
    if step.place:
        return "That leaves one move for {subjects}: {outcome}."
    return "For {subjects} that leaves {moves}. In each case {outcome}."


def _taken(step: Deduction) -> str:
    cells = _cells(cell for subject in step.within for cell in subject.cells)
    pieces = " and the ".join(subject.name for subject in step.within if not subject.cells)
    fit = "fits on {}, so it goes" if len(step.within) == 2 else "fit on {}, so they go"
    return f"Only the {pieces} {fit.format(cells)} nowhere else. {_what_is_left(step)}"


def _pip_total(step: Deduction) -> str:
    spent = ["{within}"] * bool(step.within) + ["{marked}"] * bool(step.marked)
    tray = "The tray has {total} pips"
    if spent:
        tray += f", of which {{others}} must go to {' and '.join(spent)}"
    rest = f"{tray}. That leaves {step.total - step.others}"
    if not step.subjects:
        return f"{rest}, and no cell."
    if not step.notes:
        return f"{rest} for {{subjects}}, which the halves left can't make there."
    made_of = f", where the rules and the halves left allow only {_sums(step)}" * (
        len(step.subjects) > 1
    )
    return f"{rest} for {{subjects}}{made_of}. So {{outcome}}."


def _no_fit(step: Deduction) -> str:
    return "No place is left for {subjects}." if _is_piece(step) else "No domino fits {subjects}."


TECHNIQUES: dict[Rule, TechniqueWords] = {
    "one_fit": ("only one fits", _one_fit),  # `subjects[0]` is a cell or a piece
    # The cell `subjects[0]` has one free neighbour that no note has paired with another.
    "lone_pair": ("no other partner", "{subjects} has only one partner left, so {outcome}."),
    # The empty cells of the region `subjects[0]` take one of `sums`, in some order. `marked` are
    # known cells elsewhere, which use up halves that it could otherwise take.
    "one_sum": ("only one sum", _sum_ways),
    "few_sums": ("few sums", _sum_ways),
    # The region `subjects[0]` `needs` so many equal halves, and only `numbers` can give them.
    "equal_count": ("enough halves", _equal_count),
    # No domino fits from the cell `subjects[0]` to its `marked` neighbours, and it has one other.
    "no_match": ("nothing across", "No domino fits from {subjects} to {marked}, so {outcome}."),
    # `ways` are all the moves of the cell or piece `subjects[0]`, and they agree on the `notes`.
    "few_fit": ("whichever fits", "The only moves for {subjects} are {moves}. In each, {outcome}."),
    # A domino from the cell `subjects[0]` to `marked[i]` would cut off the odd part `groups[i]`.
    "odd_split": ("odd cells out", _odd_split),
    # The tray has `total` halves of `numbers[0]`, and `groups` need them all. Each is a known cell,
    # or the empty cells of one of the regions `within`. `subjects` are their cells.
    "spoken_for": ("spoken for", lambda step: _claims(step) + " So {outcome}."),
    # Beside the cell `subjects[0]`, the empty cells of `within[0]` hold from and to `numbers`.
    "sum_limits": ("high or low", _sum_limits),
    # The tray has `total` halves of `numbers[0]`, and only the cells `subjects` can hold one.
    "only_homes": ("nowhere else", _homes),
    # `within` has cells, and then the only pieces that fit them, which are as many. That leaves
    # `subjects[0]` one move, or else the `ways`.
    "taken": ("needed elsewhere", _taken),
    # Of the tray's `total` pips, `others` go to the regions `within` and the known cells `marked`.
    # The cells `subjects` hold the rest, as one of `sums`.
    "pip_total": ("all the pips", _pip_total),
    # The `trials` fail. That leaves `subjects[0]` one move, or else the `ways`.
    "suppose": ("what if", lambda step: "{trials}\n" + _what_is_left(step)),
    # These are failures.
    "no_fit": ("nothing fits", _no_fit),  # as "one_fit"
    "odd_part": ("odd part", "With any paired cells taken, an odd number is cut off: {marked}."),
    "out_of_reach": (  # as "one_sum"
        "rule out of reach",
        lambda step: f"The rule of {{subjects}} can't be kept with {_left(step)}.",
    ),
    "few_halves": ("too few halves", _claims),  # as "spoken_for", but `groups` have greater `needs`
    "few_homes": ("too many halves", _homes),  # as "only_homes", but the cells are `marked`
    "wrong_total": ("wrong total", _pip_total),  # as "pip_total", with no `sums`
}
