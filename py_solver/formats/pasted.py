"""Tells which form a text is in, and reads it. `docs/puzzle-files.md` describes each form."""

import re
from contextlib import suppress
from typing import NamedTuple, get_args

from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Form, Level
from ..engine.jobs import Deadline, Job
from ..families import FAMILIES, family_of
from ..family import DoubtError, Fit, PastedForm, StarGuess
from ..notation.boards import BoardError, SeveralBoardsError, chosen_board, is_matrix
from ..notation.sheet import read_sheet, trimmed
from .dlx_reader import CoverProblem, dlx_fit, read_dlx
from .puzzle_file import parse_text

Content = PuzzleFile | CoverProblem

_ANY_KIND = f"(?:{'|'.join(FAMILIES)})"
_KEY = r"""^[ \t]*+["']?(?:{})["']?[ \t]*+="""
_KIND = re.compile(_KEY.format("kind") + r"\W{0,9}" + _ANY_KIND, re.M | re.I)
_FIRST_KEY = re.compile(r"(?:\s*+#.*+)*+\s*+[\w\"']++[ \t]*+=")
_OWN_KEY = re.compile(_KEY.format("kind|placed|crossed") + r"|^\[pieces\b", re.M | re.I)
_COMMON_KEY = re.compile(
    _KEY.format("format|title|size|board|regions|tiles") + f'|"{_ANY_KIND}"', re.M | re.I
)
_NO_PUZZLE = (
    "no puzzle was found in this text. Give a grid of regions or queens, a solved tiling, "
    "a board and its pieces, edge tiles or a puzzle file"
)
_MATRIX = (
    "this looks like a 0/1 matrix, which is not read. For an exact cover, write DLX text: "
    "name the columns on one line, and then list the columns of each row's ones. "
    "In Python, use ExactCover.from_matrix"
)


class Outcome(NamedTuple):
    form: Form | None  # none: no form fits
    content: Content | None = None
    problem: str = ""  # why there is no content
    choices: tuple[Form, ...] = ()  # the forms that might be meant, and in which it can be read
    boards: tuple[str, ...] = ()  # a text for each, if there are several
    text: str = ""  # what the content was read from
    levels: tuple[Level, ...] = ()  # one for each board, if they go by those


def _toml_fit(text: str) -> Fit:
    """Keys such as `size` and `board` are only a faint sign, since source code has them too."""
    starts_well = _FIRST_KEY.match(text)
    if _KIND.search(text) or (starts_well and _OWN_KEY.search(text)):
        return Fit.SURE
    return Fit.FAINT if starts_well and _COMMON_KEY.search(text) else Fit.NONE


FORMS: dict[Form, PastedForm[Content]] = {
    "toml": PastedForm("a puzzle file", parse_text, _toml_fit),
    **{name: form for each in FAMILIES.values() for name, form in each.pasted_forms.items()},
    "dlx": PastedForm("Knuth's DLX text", read_dlx, dlx_fit),
}


def read_pasted(
    text: str, form: Form | None = None, board: int | None = None, deadline: Deadline | None = None
) -> Outcome:
    """`board` picks one of several, from 1. Past the deadline, it raises `OutOfTimeError`."""
    deadline = deadline or Deadline()
    whole = _read(text, form, deadline)
    try:
        chosen = (
            chosen_board(whole.boards or [text], board) if whole.boards or whole.content else text
        )
    except BoardError as error:
        return whole._replace(content=None, problem=str(error))
    return _read(chosen, form, deadline)._replace(boards=whole.boards) if whole.boards else whole


def with_stars_guessed(
    outcome: Outcome, deadline: Deadline
) -> Job[tuple[Outcome, StarGuess | None]]:
    """Choose the stars of a board whose text does not say them."""
    file, guess_stars = outcome.content, FORMS[outcome.form].guess_stars if outcome.form else None
    if not (isinstance(file, PuzzleFile) and guess_stars):
        return outcome, None
    puzzle = file.state.puzzle
    guess = yield from guess_stars(outcome.text, puzzle, deadline)
    if guess and (with_stars := family_of(puzzle).with_stars):
        file = file._replace(state=file.state._replace(puzzle=with_stars(puzzle, guess.stars)))
    return outcome._replace(content=file), guess


def stars_text(guess: StarGuess) -> str:
    why = {
        "one_solution": "which leaves exactly one solution",
        "unsettled": "though no number leaves exactly one solution",
        "out_of_time": "but the search for the right number ran out of time",
    }
    return (
        f"the stars were guessed: {guess.stars} in each row, {why[guess.basis]}. "
        "To choose, use --stars (in Python, stars=)"
    )


def _read(text: str, form: Form | None, deadline: Deadline) -> Outcome:
    if form:
        return _attempt(text, form)
    outcome = _clear_winner(text, deadline)
    with suppress(PuzzleError):
        if not (outcome.content or outcome.boards) and is_matrix(trimmed(read_sheet(text).rows)):
            return outcome._replace(problem=_MATRIX)
    return outcome


def _clear_winner(text: str, deadline: Deadline) -> Outcome:
    """Nothing less is read, since a wrong puzzle is worse than none."""
    fits: dict[Form, Fit] = {}
    doubts: dict[Form, str] = {}
    for name in deadline.paced(get_args(Form)):
        try:
            fit = FORMS[name].fit(text)
        except DoubtError as error:
            fit, doubts[name] = Fit.FAINT, str(error)
        except PuzzleError:
            continue
        if fit == Fit.SURE:
            return _attempt(text, name)
        if fit:
            fits[name] = fit
    if not fits:
        return Outcome(None, problem=_NO_PUZZLE if text.strip() else "the text is empty")
    best, *others = sorted(fits, key=lambda name: -fits[name])
    attempts = (_attempt(text, name) for name in deadline.paced([best, *others]))
    outcome = next(attempts)
    if outcome.content and all(
        fits[best] > fit for fit in (Fit.FAINT, *map(fits.__getitem__, others))
    ):
        return outcome
    choices = tuple(name for name, each in zip(others, attempts, strict=True) if each.content)
    if outcome.content:
        doubt = doubts.get(best, "it is not clear what kind of puzzle this is")
        return Outcome(best, None, doubt, (best, *choices))
    return outcome._replace(choices=choices)


def _attempt(text: str, form: Form) -> Outcome:
    try:
        return Outcome(form, FORMS[form].read(text), text=text)
    except SeveralBoardsError as error:
        return Outcome(form, problem=str(error), boards=error.texts, levels=error.levels)
    except PuzzleError as error:
        return Outcome(form, problem=str(error))
