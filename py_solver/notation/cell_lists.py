"""Turns a list of cells into the drawing that a puzzle file would hold."""

from collections.abc import Iterable
from itertools import islice
from math import prod
from operator import index, sub
from typing import Any

from ..core.checks import refuse_past
from ..core.puzzle import Cell, PuzzleError
from ..grids.base import Grid
from .drawings import drawing_of
from .table import quoted

_MOST_CELLS = 20_000  # past any board or piece; it stops an endless iterator
_MOST_DRAWN = 1_000_000


def as_drawing(shape: object, grid: Grid, what: str, *, in_place: bool = False) -> str:
    """With `in_place`, cells keep their numbers, except along an axis with negative ones."""
    if isinstance(shape, str):
        return shape
    if not isinstance(shape, Iterable):
        raise PuzzleError(f"{what} must be a drawing or a list of cells, not {quoted(shape)}")
    cells: set[Cell] = set()
    for value in islice(shape, _MOST_CELLS + 1):
        if (cell := _cell(value, grid, what)) in cells:
            raise PuzzleError(f"{what} has the cell {quoted(cell)} twice")
        cells.add(cell)
    if not cells:
        raise PuzzleError(f"{what} has no cells")
    if len(cells) > _MOST_CELLS:
        raise PuzzleError(f"{what} is past the limit of {_MOST_CELLS:,} cells")
    corner = [min(0, low) if in_place else low for low in grid.corner(cells)]
    slid = [tuple(map(sub, cell, corner)) for cell in cells]
    box = prod(max(axis) + 1 for axis in zip(*slid, strict=True))
    refuse_past(_MOST_DRAWN, min(box, 10**18), f"places from 0 to the far corner of {what}")
    return drawing_of(slid)


def _cell(value: Any, grid: Grid, what: str) -> Cell:
    try:
        cell = tuple(map(index, islice(value, grid.dimensions + 1)))
    except TypeError:
        cell = ()
    if len(cell) != grid.dimensions or isinstance(value, set | frozenset | dict):
        axes = ", ".join(("layer", "row", "column")[-grid.dimensions :])
        fault = f"{what}: a cell is ({axes}) in whole numbers, not {quoted(value)}"
        if isinstance(value, str):
            fault += ". A drawing is one string, with a line for each row"
        elif len(cell) == 3 > grid.dimensions:
            fault += '. For layers, pass grid="cube" or grid="ball"'
        raise PuzzleError(fault)
    return cell
