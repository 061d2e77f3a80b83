"""Proofs by counting that a tiling can't be finished: area, pockets and chessboard colours.

Each one allows more than the rules do, so none can call a promising position dead.
Sets of whole numbers are held as the bits of an integer.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...core.puzzle import Cell, Reason
from ...grids.base import Grid, Shape


class PiecesLeft(NamedTuple):
    shape: Shape
    left: int
    needed: int  # of those left
    split: bool


def counting_obstacle(
    grid: Grid, free: Shape, stock: Sequence[PiecesLeft], *, gaps: bool
) -> Reason | None:
    least = sum(len(piece.shape) * piece.needed for piece in stock)
    most = sum(len(piece.shape) * piece.left for piece in stock)
    if least > len(free):
        return Reason("area", numbers=(len(free), least))
    if most < len(free) and not gaps:
        return Reason("area", numbers=(len(free), most))
    slack, spares = len(free) - least if gaps else 0, least < most
    # A split piece can lie in several pockets at once, so then all pockets count as one.
    pockets = [free] if any(piece.split for piece in stock) else sorted(grid.parts(free), key=len)

    sizes: Counter[int] = Counter()
    for piece in stock:
        sizes[len(piece.shape)] += piece.left
    areas = areas_of(sizes, len(free))
    wasted = 0
    wasteful: list[Cell] = []
    for pocket in pockets:
        best_fill = (areas & (2 << len(pocket)) - 1).bit_length() - 1
        if best_fill < len(pocket):
            wasted += len(pocket) - best_fill
            wasteful += pocket
        if wasted > slack:
            return Reason("pocket", tuple(wasteful), numbers=(len(wasteful),))

    leanings: Counter[int] = Counter()
    for piece in stock:
        leanings[abs(sum(map(grid.shade, piece.shape)))] += piece.left
    if spares:  # count only as many copies as could fit, which saves time
        leanings = Counter({by: min(n, len(free) // by) for by, n in leanings.items() if by})
    if not _can_lean(grid, free, _leanings(leanings, every=not spares), slack):
        return _colours(grid, free)
    if len(pockets) > 1:
        by_some = _leanings(leanings, every=False)
        for pocket in pockets:
            if not _can_lean(grid, pocket, by_some, slack):
                return _colours(grid, pocket)
    return None


def areas_of(sizes: Counter[int], most: int) -> int:
    """The areas up to `most` that some of the pieces add up to, given how many have each size."""
    areas, in_range = 1, (2 << most) - 1
    for size, pieces in sizes.items():
        for _ in range(min(pieces, most // size)):
            areas |= areas << size & in_range
    return areas


def _leanings(leanings: Counter[int], *, every: bool) -> int:
    """By how many cells the pieces, all or just some, can cover more of one colour than the other.

    A piece may lean either way, so the set is symmetric, and only its upper half is returned.
    """
    sums, zero = 1, 0
    for leaning, pieces in leanings.items():
        for _ in range(pieces if leaning else 0):
            sums |= sums << 2 * leaning | (0 if every else sums << leaning)
            zero += leaning
    return sums >> zero


def _can_lean(grid: Grid, cells: Shape, leanings: int, slack: int) -> bool:
    leaning = abs(sum(map(grid.shade, cells)))
    lowest = max(0, leaning - slack)
    return leanings >> lowest & (2 << leaning + slack - lowest) - 1 != 0


def _colours(grid: Grid, cells: Shape) -> Reason:
    dark = sum(grid.shade(cell) < 0 for cell in cells)
    dark_first = tuple(sorted(cells, key=grid.shade))
    return Reason("colours", dark_first, numbers=(dark, len(cells) - dark))
