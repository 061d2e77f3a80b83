"""A tiling's pieces, and its moves."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.checks import as_cell
from ...core.puzzle import Cell
from ...grids.base import Shape


@dataclass(frozen=True)
class PieceMove:
    """The piece with this name, laid on `cells`."""

    piece: str
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(map(as_cell, self.cells))))


class Piece(NamedTuple):
    name: str
    shape: Shape
    copies: int = 1  # the most that may be placed
    fewest: int | None = None  # that must be placed; by default all, or none with spares
