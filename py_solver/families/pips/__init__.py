"""Number dominoes: cover the board with all the dominoes, so that each region keeps its rule."""

from ...core.puzzle import State
from ...family import Family, Mending, MendOrder, PastedForm, SizedGenerator, printing_in
from . import forms, pictures
from .dominoes import HIGHEST_NUMBER
from .examples import EXAMPLES
from .generator import SIZES, attempt_pips
from .obstacles import REASON_WORDS
from .published import published_fit, read_published
from .rules import LONGEST_SIDE, MOST_CELLS, MOST_DOMINOES, Pips
from .textbook import PipsProblem
from .words import TECHNIQUES, note_text


def _mend(state: State, order: MendOrder) -> Mending:
    from .generator.mender import mend  # only setters need it

    return mend(state, order)


FAMILY = Family(
    Pips,
    file_keys=("regions", "dominoes", "rules"),
    read_puzzle=forms.read_puzzle,
    write_keys=forms.write_keys,
    write_tables=forms.write_tables,
    json_types=(forms.PipsPuzzle, forms.DominoMove),
    pack_link=forms.pack_link,
    draw_text=pictures.draw_text,
    draw_svg=pictures.draw_svg,
    load_printing=printing_in(__name__),
    noun=lambda puzzle: "domino",
    name_move=lambda puzzle, move: "the {}-{}".format(*move.pips),
    technique_words=TECHNIQUES,
    note_words=note_text,
    examples=EXAMPLES,
    reason_words=REASON_WORDS,
    textbook=PipsProblem,
    prune_words={
        "off_board": "leaves the board at {}",
        "overlap": "overlaps at {}",
        "broken_rule": "breaks the rule of the region at {}",
    },
    promising_tests={"pips": PipsProblem.misfit},
    pasted_forms={"pips": PastedForm("the JSON of Pips", read_published, published_fit)},
    generators={
        "pips": SizedGenerator("Number dominoes", SIZES, 8, attempt_pips, size_words="({0})")
    },
    mend=_mend,
    limits={
        "dominoes": MOST_DOMINOES,
        "dominoCells": MOST_CELLS,
        "dominoSide": LONGEST_SIDE,
        "highestPip": HIGHEST_NUMBER,
    },
)
