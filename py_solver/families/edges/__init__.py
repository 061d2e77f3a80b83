"""Edge matching: square tiles whose touching sides must agree."""

from ...family import Family, PastedForm, SizedGenerator, printing_in
from . import forms, pictures
from .examples import EXAMPLES
from .generator import attempt_edges
from .pasted import edges_fit, read_edges
from .rules import MOST_TILES, Edges
from .textbook import EdgesProblem
from .words import TECHNIQUES

_TURNED = ("", " turned right", " turned upside down", " turned left")


FAMILY = Family(
    Edges,
    file_keys=("rows", "columns", "match", "turns", "border", "tiles"),
    read_puzzle=forms.read_puzzle,
    write_keys=forms.write_keys,
    json_types=(forms.EdgesPuzzle, forms.TileMove),
    pack_link=forms.pack_link,
    draw_text=pictures.draw_text,
    draw_svg=pictures.draw_svg,
    load_printing=printing_in(__name__),
    noun=lambda puzzle: "tile",
    name_move=lambda puzzle, move: f"tile {move.tile}{_TURNED[move.turn]}",
    technique_words=TECHNIQUES,
    reason_words={
        "few_borders": "the frame needs {0} more border sides, and the tiles left have {1}",
        "mismatch": "the tiles at {each} don't match",
        "border": "the tile at {first} doesn't show the border on the outside",
    },
    limits={"edgeTiles": MOST_TILES},
    textbook=EdgesProblem,
    prune_words={
        "mismatch": "doesn't match the tile at {}",
        "border": "doesn't show the border outside",
    },
    promising_tests={"edges": EdgesProblem.misfit},
    generators={"edges": SizedGenerator("Edge matching", range(3, 6), 3, attempt_edges)},
    examples=EXAMPLES,
    pasted_forms={"edges": PastedForm("a list of edge tiles", read_edges, edges_fit)},
)
