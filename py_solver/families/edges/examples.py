"""The guide's examples."""

from ...core.terms import Rule
from ...family import Example
from .rules import Edges, TileMove


def _begun(tiles: str, *moves: tuple[int, int, int, int]) -> Example:
    """Each move is a row, a column, a tile and a turn."""
    placed = [TileMove((row, column), tile, turn) for row, column, tile, turn in moves]
    return Edges(3, 3, tiles.split(), match="opposite"), placed


EXAMPLES: dict[Rule, Example] = {
    "partner": _begun(
        "AbAd BADA baBC cDDb aBAB BCCc bBCA aabd BccA",
        *((0, 1, 3, 2), (0, 2, 9, 2), (1, 1, 5, 1), (1, 2, 7, 0), (2, 1, 4, 1), (2, 2, 6, 1)),
    ),
    "outwards": _begun(
        "bDaD Bdaa cBdB cabC cAaA ACdb AcDB bCBC dAdB",
        *((0, 0, 4, 0), (0, 1, 7, 3), (1, 0, 3, 3), (1, 1, 1, 0), (2, 0, 6, 1), (2, 1, 5, 1)),
    ),
}
