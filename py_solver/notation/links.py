"""What the families' link forms share."""

from collections.abc import Sequence
from itertools import pairwise

from ..core.puzzle import Cell

Packed = tuple[Sequence[object], Sequence[object]]  # a puzzle's fields, and its moves


def packed_cells(cells: Sequence[Cell]) -> list[int]:
    """Each cell as its step from the one before."""
    steps = (b - a for two in pairwise(cells) for a, b in zip(*two, strict=True))
    return [*cells[0], *steps] if cells else []
