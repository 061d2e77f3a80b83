"""Tells whether a queens, tiling or edge-matching puzzle can still be won, and why.

The names in `__all__` are the whole public library. The submodules are its inner parts.
"""

from .families.base import PuzzleError
from .families.edges import TileMove
from .families.queens import QueenMove
from .families.tiles import PieceMove
from .position import Check, Count, Hint, Move, Position
from .sources import edges, load, loads, queens, tiles
from .textbook.backtrack import Step, backtrack
from .textbook.queens import solve_n_queens

__all__ = [
    "Check",
    "Count",
    "Hint",
    "Move",
    "PieceMove",
    "Position",
    "PuzzleError",
    "QueenMove",
    "Step",
    "TileMove",
    "backtrack",
    "edges",
    "load",
    "loads",
    "queens",
    "solve_n_queens",
    "tiles",
]
