"""Each technique's name and sentence, in plain English. Rows, columns and cells count from 0."""

from collections.abc import Sequence
from textwrap import indent

from ..coach.deductions import Deduction, FailedMove
from ..core.puzzle import Cell, Move, State, Subject
from ..core.terms import Rule
from ..families import family_of
from ..notation.text import printable

MOST_LISTED = 12
_BAND = "{within} still {within_need} {total}, and the"
_WHAT_IF = "{trials}\nThat fails, so {outcome}."
_TECHNIQUES: dict[Rule, tuple[str, str]] = {
    "only": ("only choice", "Only {moves_left} left for {subjects}: {outcome}."),
    "every_way": ("in every way", "Every way to fit {needs} in {subjects} agrees: {outcome}."),
    "no_way": ("in no way", "No way to fit {needs} in {subjects} uses {squares}: {rule_out}."),
    "starves": ("too close", "A {noun} on {any}{squares} leaves {lack} {subjects}: {rule_out}."),
    "confined": ("locked in", "The free squares of {subjects} all lie in {within}{counts}{so}."),
    "blocks": (
        "blocks",
        "{subjects} still {need} {needs}, in as many 2×2 blocks ({groups}), one in each{so}.",
    ),
    "squeeze": (
        "squeeze",
        f"{_BAND} other regions can put at most {{others}} there. "
        "So {subjects} puts at least {needs} there. Every way to do so agrees: {outcome}.",
    ),
    "spill": (
        "spill-over",
        f"{_BAND} other regions put at least {{others}} there. "
        "So {subjects} puts at least {needs} elsewhere. Every way to do so agrees: {outcome}.",
    ),
    "chain": ("what if", _WHAT_IF),
    "long_chain": ("long what if", _WHAT_IF),
    "others_fail": (
        "all others fail",
        "Every other move for {subjects} fails.\n{trials}\nSo {outcome}.",
    ),
    "most_solutions": ("search", "No simple rule forces a move. To keep {share}, {outcome}."),
    "known_solution": (
        "search",
        "No forced move was found. To follow one known solution, {outcome}.",
    ),
    "never": ("search", "No solution has another move for {subjects}."),
    "no_room": ("no room", "There is {lack} {subjects}."),
    "too_few": ("too few", f"{_BAND} regions can put at most {{others}} there."),
    "too_many": ("too many", f"{_BAND} regions put at least {{others}} there."),
    "all_fail": ("all fail", "Every move for {subjects} fails.\n{trials}"),
}
_ESTIMATED = (
    "No forced move was found, and the solutions are too many to count. "
    "To follow a solution and, by an estimate, keep many others, {outcome}."
)


def technique_name(rule: Rule) -> str:
    return _TECHNIQUES[rule][0]


def deduction_text(state: State, deduction: Deduction, *, supposed: bool = False) -> str:
    """A `supposed` step lies inside a what-if, and must not read as an instruction."""
    family, needs = family_of(state.puzzle), deduction.needs
    squares, (kept, total) = all_cells_text(deduction.rule_out), deduction.share or (0, 0)
    moves = " and ".join(move_text(state, move) for move in deduction.place)
    them = "it" if len(deduction.rule_out) == 1 else "them"
    outcome = f"place {moves}" if moves else f"rule out {squares}"
    if supposed:
        outcome = f"{moves} would follow" if moves else f"{squares} would be out"
    is_plain = len(deduction.subjects) == len(deduction.within) == needs
    words = _ESTIMATED if deduction.estimated else _TECHNIQUES[deduction.rule][1]
    text = words.format(
        subjects=_subjects_text(deduction.subjects),
        need="needs" if len(deduction.subjects) == 1 else "need",
        within=_subjects_text(deduction.within),
        within_need="needs" if len(deduction.within) == 1 else "need",
        needs=needs,
        counts="" if is_plain else f", and both sides still need {needs}",
        total=deduction.total,
        others=deduction.others,
        noun=family.noun(state.puzzle),
        any="any of " * (len(deduction.rule_out) > 1),
        squares=squares,
        rule_out=f"{'it' if them == 'it' else 'they'} would be out"
        if supposed
        else f"rule {them} out",
        outcome=outcome,
        so=f", so {outcome}",
        moves_left="one move is" if needs == 1 else f"{needs} moves are",
        lack="no move for" if needs == 1 else f"no room for {needs} more in",
        groups="; ".join(cells_text(group.cells) for group in deduction.groups),
        trials="\n".join(_trial_text(state, trial) for trial in deduction.trials),
        share="every solution" if kept == total else f"{kept:,} of the {total:,} solutions",
    )
    return text[0].upper() + text[1:]


def _trial_text(state: State, failed: FailedMove) -> str:
    steps = "\n".join(deduction_text(state, step, supposed=True) for step in failed.steps)
    return f"Suppose {move_text(state, failed.move)}.\n{indent(steps, '    ')}"


def _subjects_text(subjects: Sequence[Subject]) -> str:
    if len(subjects) < 2:
        return "".join(map(subject_text, subjects))
    *first, last = (printable(subject.name) for subject in subjects)
    return f"{subjects[0].kind}s {', '.join(first)} and {last}"


def subject_text(subject: Subject) -> str:
    name = cells_text(subject.cells) if subject.kind == "cell" else subject.name
    return f"{subject.kind} {printable(name)}"


def move_text(state: State, move: Move) -> str:
    name = family_of(state.puzzle).name_move(state.puzzle, move)
    return f"{printable(name)} at {cells_text(move.cells)}"


def cells_text(cells: Sequence[Cell]) -> str:
    return all_cells_text(cells[:MOST_LISTED]) + " …" * (len(cells) > MOST_LISTED)


def all_cells_text(cells: Sequence[Cell]) -> str:
    return " ".join(str(list(cell)) for cell in cells)
