"""Tells whether a puzzle of queens, pieces, edge tiles or dominoes can still be won, and why.

The names in `__all__` are the whole public library. The submodules are its inner parts.
"""

from .core.puzzle import PuzzleError
from .cover import ExactCover, exact_cover
from .families.edges.rules import TileMove
from .families.pips.dominoes import DominoMove
from .families.queens.rules import QueenMove
from .families.queens.textbook import solve_n_queens
from .families.tiling.rules import PieceMove
from .formats.cover_check import CoverCheck
from .position import (
    Check,
    Count,
    ExplainedStep,
    Explanation,
    Grade,
    Hint,
    Move,
    Position,
    Review,
    ReviewedMove,
)
from .sources import edges, generate, load, loads, pips, queens, tiles
from .textbook.backtrack import Step, backtrack
from .textbook.search_tree import SearchTree, search_tree

__all__ = [
    "Check",
    "Count",
    "CoverCheck",
    "DominoMove",
    "ExactCover",
    "ExplainedStep",
    "Explanation",
    "Grade",
    "Hint",
    "Move",
    "PieceMove",
    "Position",
    "PuzzleError",
    "QueenMove",
    "Review",
    "ReviewedMove",
    "SearchTree",
    "Step",
    "TileMove",
    "backtrack",
    "edges",
    "exact_cover",
    "generate",
    "load",
    "loads",
    "pips",
    "queens",
    "search_tree",
    "solve_n_queens",
    "tiles",
]
