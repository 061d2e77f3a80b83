"""The guide's examples."""

from ...core.terms import Rule
from ...family import Example
from ...grids import SQUARES
from ...notation.drawings import cells_by_name
from .rules import Piece, PieceMove, Tiling


def _emptied(solved: str) -> Example:
    drawn = cells_by_name(solved.split("/"), holes=".")
    pieces = [Piece(name, SQUARES.normalise(cells)) for name, cells in drawn.items()]
    return Tiling((cell for cells in drawn.values() for cell in cells), pieces), []


EXAMPLES: dict[Rule, Example] = {
    "others_fail": ("islands", [PieceMove("T", ((1, 5), (2, 4), (2, 5), (2, 6)))]),
    "corner": _emptied("ZZ../.ZUU/.ZZU/.FUU/.FFF/..F."),
    "covers": _emptied("..PP../.PPPF./...FFF/.....F/..LLLL/IIIIIL"),
    "cut_off": _emptied("VVV.PPP/VW..TPP/VWW.TTT/..WWT.."),
}
