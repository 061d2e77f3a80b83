"""Tiling: pieces that cover a board, on any grid. Files and JSON call it "tiles"."""

from collections.abc import Generator

from ...engine.jobs import Deadline
from ...family import Family, PastedForm, PieceChoices, printing_in
from . import forms, pictures
from .examples import EXAMPLES
from .pasted import pieces_fit, read_pieces, read_tiling, tiling_fit
from .pieces_picture import draw_pieces_left
from .rules import MOST_CELLS, MOST_PIECE_CELLS, Tiling
from .textbook import TilingProblem
from .toy import MOST_BLOCKERS, MOST_LABEL_CHARACTERS, Toy
from .words import SHADED, TECHNIQUES, closer_words


def _piece_choices(
    puzzle: Tiling, deadline: Deadline
) -> Generator[PieceChoices | None, None, None]:
    from .choices import piece_choices  # only a setter needs it

    return piece_choices(puzzle, deadline)


FAMILY = Family(
    Tiling,
    file_keys=("grid", "turns", "gaps", "spares", "board", "pieces", *Toy._fields),
    read_puzzle=forms.read_puzzle,
    write_keys=forms.write_keys,
    json_types=(forms.TilesPuzzle, forms.PieceMove),
    to_json=forms.to_json,
    from_json=forms.from_json,
    pack_link=forms.pack_link,
    draw_text=pictures.draw_text,
    draw_svg=pictures.draw_svg,
    load_printing=printing_in(__name__),
    noun=lambda puzzle: "piece",
    name_move=lambda puzzle, move: f"piece {move.piece}",
    technique_words=TECHNIQUES,
    reason_words={
        "area": "the board has room for {0} more, and the pieces left cover {1}",
        "pocket": "the pieces left can't fill the {0}-cell space at {cells}",
        "colours": SHADED + ", and the pieces left can't cover that mix",
        "partners": "each domino joins two cells, but {0} cells, from {first} on, touch only"
        " {1} others between them",
        "parity": "mark the {0} cells at {cells}. Wherever they lie, {1} of the pieces left cover"
        " an odd number of those, and any others an even number, so they can't cover {0}",
        "wrong_shape": "the piece at {cells} has the wrong shape",
    },
    closer_words=closer_words,
    draw_reason=pictures.draw_reason,
    draw_pieces_left=draw_pieces_left,
    write_tables=forms.write_tables,
    limits={
        "boardCells": MOST_CELLS,
        "pieceCells": MOST_PIECE_CELLS,
        "blockers": MOST_BLOCKERS,
        "labelCharacters": MOST_LABEL_CHARACTERS,
    },
    textbook=TilingProblem,
    prune_words={
        "off_board": "leaves the board at {}",
        "overlap": "overlaps at {}",
        "wrong_way": "points the wrong way",
    },
    promising_tests={"tiles": TilingProblem.misfit},
    catalog_generates=True,
    piece_choices=_piece_choices,
    with_blockers=Tiling.with_blockers,
    examples=EXAMPLES,
    pasted_forms={
        "tiling": PastedForm("a solved tiling", read_tiling, tiling_fit),
        "pieces": PastedForm("a board and its pieces", read_pieces, pieces_fit),
    },
)
