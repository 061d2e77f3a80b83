"""Tells which form a text is in, and reads it. `docs/puzzle-files.md` describes each form."""

import re
from typing import NamedTuple, get_args

from ..core.puzzle import PuzzleError, PuzzleFile
from ..core.terms import Form
from ..families import FAMILIES
from ..family import DoubtError, Fit, PastedForm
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


class Outcome(NamedTuple):
    form: Form | None  # none: no form fits
    content: Content | None = None
    problem: str = ""  # why there is no content
    choices: tuple[Form, ...] = ()  # the forms that might be meant, and in which it can be read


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


def read_pasted(text: str, form: Form | None = None) -> Outcome:
    """Without a `form`, only a clear winner is read, since a wrong puzzle is worse than none."""
    if form:
        return _attempt(text, form)
    fits: dict[Form, Fit] = {}
    doubts: dict[Form, str] = {}
    for name in get_args(Form):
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
    outcome = _attempt(text, best)
    if outcome.content and all(
        fits[best] > fit for fit in (Fit.FAINT, *map(fits.__getitem__, others))
    ):
        return outcome
    choices = tuple(name for name in others if _attempt(text, name).content)
    if outcome.content:
        doubt = doubts.get(best, "it is not clear what kind of puzzle this is")
        return Outcome(best, None, doubt, (best, *choices))
    return outcome._replace(choices=choices)


def _attempt(text: str, form: Form) -> Outcome:
    try:
        return Outcome(form, FORMS[form].read(text))
    except PuzzleError as error:
        return Outcome(form, problem=str(error))
