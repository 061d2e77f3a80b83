"""Queens: the classic rules, with blocked squares, or one to a region."""

from functools import lru_cache, partial

from ...core.puzzle import State
from ...engine.jobs import Job
from ...family import Family, Mending, MendOrder, PastedForm, SizedGenerator, printing_in
from ...generation.dice import Dice
from . import forms, pictures
from .csplib import csplib_fit, read_csplib
from .pasted import queens_fit, read_queens
from .pasted_regions import guess_stars, read_regions, regions_fit
from .rules import MOST_QUEENS, MOST_STARS, Queens
from .star_forms import puzzlink_address, read_stars, stars_fit
from .techniques.examples import EXAMPLES
from .textbook import QueensProblem, StarsProblem, problem_of, promising
from .words import DETAILS, TECHNIQUES, closer_words, noun

_classic = lru_cache(maxsize=1)(Queens)  # keeps its model from one attempt to the next


def _attempt_completion(size: int, level: int, dice: Dice) -> Job[State | None]:
    from ...generation.givens import attempt_with_givens  # a verdict must not wait for it

    return attempt_with_givens(_classic(size), level, dice)


def _attempt_regions(stars: int, size: int, level: int, dice: Dice) -> Job[State | None]:
    from .generator import attempt_regions

    return attempt_regions(stars, size, level, dice)


def _mend(state: State, order: MendOrder) -> Mending:
    from .mender import mend  # only setters need it

    return mend(state, order)


_COMPLETIONS = SizedGenerator(
    "Queens",
    range(4, 17),
    usual=8,
    attempt=_attempt_completion,
    hardest={4: "easy", 5: "medium", 6: "hard", 7: "hard", 8: "hard"},  # every case was graded
)
_REGIONS = {
    "regions": SizedGenerator(
        "Region queens",
        range(5, 13),
        8,
        partial(_attempt_regions, 1),
        with_stars={2: "two-stars", 3: "three-stars"},
    ),
    "two-stars": SizedGenerator("Two stars", range(9, 13), 10, partial(_attempt_regions, 2)),
    "three-stars": SizedGenerator("Three stars", range(13, 14), 13, partial(_attempt_regions, 3)),
}


FAMILY = Family(
    Queens,
    file_keys=("size", "board", "regions", "stars", "colours", "crossed"),
    read_puzzle=forms.read_puzzle,
    write_keys=forms.write_keys,
    write_tables=forms.write_tables,
    json_types=(forms.QueensPuzzle, forms.QueenMove),
    to_json=forms.to_json,
    from_json=forms.from_json,
    pack_link=forms.pack_link,
    draw_text=pictures.draw_text,
    draw_svg=pictures.draw_svg,
    load_printing=printing_in(__name__),
    noun=noun,
    name_move=lambda puzzle, move: f"the {noun(puzzle)}",
    technique_words=TECHNIQUES,
    detail_words=DETAILS,
    closer_words=closer_words,
    limits={"queens": MOST_QUEENS, "stars": MOST_STARS},
    textbook=problem_of,
    prune_words={
        "blocked": "the square is blocked",
        "row": "in the row of the queen at {}",
        "column": "in the column of the queen at {}",
        "diagonal": "on a diagonal with the queen at {}",
        "touching": "touches the queen at {}",
        "region": "in the region of the queen at {}",
    },
    promising_tests={
        "classic": promising,
        "queens": QueensProblem.attack_on,
        "stars": StarsProblem.attack_on,
        "dead_lines": QueensProblem.objection,
    },
    generators={**_REGIONS, "queens": _COMPLETIONS},
    mend=_mend,
    examples=EXAMPLES,
    pasted_forms={
        "regions": PastedForm("a grid of regions", read_regions, regions_fit, guess_stars),
        "stars": PastedForm("a Star Battle board", read_stars, stars_fit),
        "queens": PastedForm("a board of queens", read_queens, queens_fit),
        "csplib": PastedForm("a CSPLib file", read_csplib, csplib_fit),
    },
    with_stars=Queens.with_stars,
    puzzlink=puzzlink_address,
)
