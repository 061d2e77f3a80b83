"""Each technique's name and sentence, in plain English. Rows, columns and cells count from 0."""

from collections.abc import Callable, Sequence
from textwrap import indent

from ..coach.deductions import Deduction, Detail, FailedMove
from ..core.puzzle import Cell, Move, State, Subject
from ..core.terms import Rule
from ..families import FAMILIES, family_of
from ..family import OTHERS_FAIL, TechniqueWords
from ..notation.text import printable

MOST_LISTED = 12
_WHAT_IF = "{trials}\nThat fails, so {outcome}."
TECHNIQUES: dict[Rule, TechniqueWords] = {
    # `subjects[0]` has just as many moves left as it still `needs`.
    "only": ("only choice", "Only {moves_left} left for {subjects}: {outcome}."),
    "chain": ("what if", _WHAT_IF),  # `trials[0]` fails, with at most four moves on the board
    "long_chain": ("long what if", _WHAT_IF),  # with more, and perhaps with trials inside the trial
    "others_fail": ("all others fail", OTHERS_FAIL),
    # `groups` are right notes. With a subject, they take all its room. Else there is one, and it
    # has one square left, or a move on a square that is ruled out would leave it none.
    "noted": ("from a note", "By your notes, {outcome}."),
    # Each of the two `ways` for `subjects[0]` is in a solution, and `place` is the first.
    "choice": (
        "a choice",
        "There is a choice: {moves} can each lead to a solution. Say, {outcome}.",
    ),
    # These come from the search: the first two if no technique applies, the last for a question.
    "most_solutions": ("search", "No simple rule forces a move. To keep {share}, {outcome}."),
    "known_solution": (
        "search",
        "No forced move was found. To follow one known solution, {outcome}.",
    ),
    "never": ("search", "No solution has another move for {subjects}."),
    # These are failures. One ends each trial, and each argument for a dead end.
    "no_room": ("no room", "There is {lack} {subjects}."),
    "all_fail": ("all fail", "Every move for {subjects} fails.\n{trials}"),
    **{rule: words for each in FAMILIES.values() for rule, words in each.technique_words.items()},
}
_ESTIMATED = (
    "No forced move was found, and the solutions are too many to count. "
    "To follow a solution and, by an estimate, keep many others, {outcome}."
)
_ALWAYS = "No reason was found, but the search shows that in every solution {outcome}."
_BUILT_UP = "To build one known solution from the bottom up, {outcome}."


def technique_name(rule: Rule) -> str:
    return TECHNIQUES[rule][0]


def deduction_text(state: State, deduction: Deduction, *, supposed: bool = False) -> str:
    """A `supposed` step lies inside a what-if, and must not read as an instruction."""
    words = _ESTIMATED if deduction.estimated else TECHNIQUES[deduction.rule][1]
    if deduction.fitting and deduction.rule == "known_solution":
        words = _BUILT_UP
    if deduction.notes and deduction.rule == "known_solution":
        words = _ALWAYS
    if not deduction.details:
        return _sentence(state, deduction, words, supposed) + _also_counted(deduction)
    sentences = []
    for detail in deduction.details:
        own = family_of(state.puzzle).detail_words.get(detail.kind, words)
        shared = {key: value for key, value in detail._asdict().items() if key in deduction._fields}
        part = deduction._replace(**shared)
        sentences.append(_sentence(state, part, own, supposed, **_detail_fields(deduction, detail)))
    return " ".join(sentences)


def _also_counted(deduction: Deduction) -> str:
    """The subjects that a what-if's own moves fill up, which none of its steps names."""
    inner = (step for trial in deduction.trials for step in trial.steps)
    named = {*deduction.subjects * (not deduction.rule_out), *(s for i in inner for s in i.uses)}
    others = [subject_text(s) for s in deduction.uses if deduction.trials and s not in named]
    return f" The supposed moves take up room in {', '.join(others)}." if others else ""


def _detail_fields(deduction: Deduction, detail: Detail) -> dict[str, object]:
    limits = [f"{subject_text(one)} has room for {room}" for one, room in detail.limits]
    parts = [f"{holds} on {cells_text(cells)}" for cells, holds in detail.groups]
    side = {"squeeze": " there", "spill": " elsewhere"}
    return {
        "room": detail.room,
        "parts": f" ({'; '.join(parts)})" if parts else "",
        "limits": f", as {' and '.join(limits)}" if limits else "",
        "limit": "".join(subject_text(one) for one, _ in detail.limits),
        "side": side.get(deduction.rule, ""),
        "have": "has" if len(detail.subjects) == 1 else "have",
    }


def _sentence(
    state: State,
    deduction: Deduction,
    words: str | Callable[[Deduction], str],
    supposed: bool,
    **fields: object,
) -> str:
    family, needs = family_of(state.puzzle), deduction.needs
    cells = all_cells_text([cell for move in deduction.rule_out for cell in move.cells])
    kept, total = deduction.share or (0, 0)
    moves = " and ".join(move_text(state, move) for move in deduction.place)
    is_one = len(deduction.rule_out) == 1
    outcome = f"place {moves}" if moves else f"rule out {cells}"
    rule_out = "rule it out" if is_one else "rule them out"
    if supposed:
        outcome = f"{moves} would follow" if moves else f"{cells} would be out"
        rule_out = "it would be out" if is_one else "they would be out"
    if deduction.notes:
        outcome = " and ".join(map(family.note_words, deduction.notes))
    text = (words(deduction) if callable(words) else words).format(
        **fields,
        subjects=_subjects_text(deduction.subjects),
        need="needs" if len(deduction.subjects) == 1 else "need",
        within=_subjects_text(deduction.within),
        within_need="needs" if len(deduction.within) == 1 else "need",
        kept=_subjects_text(deduction.within[:1]),
        marked=all_cells_text(deduction.marked),
        size=len(deduction.marked),
        ways=" or ".join(all_cells_text(move.cells) for move in deduction.ways),
        moves=" and ".join(move_text(state, move) for move in deduction.ways),
        needs=needs,
        total=deduction.total,
        others=deduction.others,
        noun=family.noun(state.puzzle),
        any="" if is_one else "any of ",
        cells=cells,
        rule_out=rule_out,
        outcome=outcome,
        moves_left="one move is" if needs == 1 else f"{needs} moves are",
        lack="no move for" if needs == 1 else f"no room for {needs} more in",
        groups="; ".join(cells_text(group.cells) for group in deduction.groups),
        trials="\n".join(_trial_text(state, trial) for trial in deduction.trials),
        share="every solution" if kept == total else f"{kept:,} of the {total:,} solutions",
    )
    return text[0].upper() + text[1:] + _fitting_text(state, deduction)


def _fitting_text(state: State, deduction: Deduction) -> str:
    if not (fitting := deduction.fitting):
        return ""
    lifted = " and ".join(move_text(state, move) for move in fitting.lift)
    lift = f" It can't be slid straight in: lift {lifted}, and put them in together."
    return lift * bool(lifted) + " Hold it, as it won't stay up by itself." * fitting.is_held


def _trial_text(state: State, failed: FailedMove) -> str:
    steps = "\n".join(deduction_text(state, step, supposed=True) for step in failed.steps)
    return f"Suppose {move_text(state, failed.move)}.\n{indent(steps, '    ')}"


def _subjects_text(subjects: Sequence[Subject]) -> str:
    if len(subjects) < 2:
        return "".join(map(subject_text, subjects))
    *first, last = map(_name, subjects)
    return f"{subjects[0].kind}s {', '.join(first)} and {last}"


def subject_text(subject: Subject) -> str:
    return f"{subject.kind} {_name(subject)}"


def _name(subject: Subject) -> str:
    return cells_text(subject.cells) if subject.kind == "cell" else printable(subject.name)


def move_text(state: State, move: Move) -> str:
    name = family_of(state.puzzle).name_move(state.puzzle, move)
    return f"{printable(name)} at {cells_text(move.cells)}"


def cells_text(cells: Sequence[Cell]) -> str:
    return all_cells_text(cells[:MOST_LISTED]) + " …" * (len(cells) > MOST_LISTED)


def all_cells_text(cells: Sequence[Cell]) -> str:
    return " ".join(str(list(cell)) for cell in cells)
