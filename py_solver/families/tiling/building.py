"""Whether a solid's pieces can be put together by hand, and in which order.

A piece can be *slid in* if it can travel in one straight line, from above the table, without
cutting an earlier piece. It *rests* if its centre of gravity lies over cells that are held up.
Real pieces can also be tilted, or go in two at a time, so a failure here proves nothing.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import pairwise, product
from math import atan2, pi, tau
from operator import or_, sub
from typing import TYPE_CHECKING

from ...core.puzzle import Cell
from ...grids.base import SolidGrid
from .pieces import PieceMove

if TYPE_CHECKING:
    from .rules import Tiling

_MOST_DEAD_ENDS = 200  # half-built states that one search for an order may give up


def building_order(
    puzzle: "Tiling", moves: Iterable[PieceMove], placed: Iterable[PieceMove] = ()
) -> list[PieceMove] | None:
    """An order in which `moves` can be slid in after `placed`, each resting on something.

    None if there is none. On a flat board, any order will do.
    """
    if not isinstance(puzzle.grid, SolidGrid):
        return list(moves)
    return Site(puzzle.grid, puzzle.board, placed).order(list(moves))


class Site:
    """A solid's board, with the pieces that are on it."""

    def __init__(self, grid: SolidGrid, board: Iterable[Cell], placed: Iterable[PieceMove]) -> None:
        self.grid, self.board, self.placed = grid, board, tuple(placed)

    def after(self, move: PieceMove) -> "Site":
        return Site(self.grid, self.board, (*self.placed, move))

    @cached_property
    def _empty(self) -> set[Cell]:
        return set(self.board).difference(*(move.cells for move in self.placed))

    def slides_in(self, move: PieceMove, past: Iterable[PieceMove] = ()) -> bool:
        """Past the placed pieces, and these others."""
        closed = 0
        for other in (*self.placed, *past):
            closed |= closed_slides(self.grid, move.cells, other.cells)
        return closed.bit_count() < len(self.grid.slides)

    def missing_under(self, move: PieceMove) -> set[Cell]:
        under = {below for cell in move.cells for below in _under(self.grid, cell)}
        return (under & self._empty).difference(move.cells)

    def rests(self, move: PieceMove) -> bool:
        """What lies outside the board is taken to hold it up, as the table or a mould does."""
        if not (missing := self.missing_under(move)):
            return True
        own = set(move.cells)
        unders = ((cell, _under(self.grid, cell)) for cell in move.cells)
        feet = [cell for cell, under in unders if missing.isdisjoint(under) and not under <= own]
        return _balances(self.grid, move.cells, feet)

    def lowest_first(self, moves: Iterable[PieceMove]) -> list[PieceMove]:
        """Those with the fewest cells missing under them come first of all."""
        return sorted(moves, key=lambda m: (len(self.missing_under(m)), height(m), m.cells))

    def stuck(self, moves: Iterable[PieceMove]) -> list[PieceMove]:
        """What is left of these, once all are in, when every piece that slides out is taken off."""
        left = sorted(moves, key=height, reverse=True)
        while free := next((m for m in left if self.slides_in(m, without(left, m))), None):
            left.remove(free)
        return left

    def order(self, moves: Sequence[PieceMove]) -> list[PieceMove] | None:
        dead_ends: set[frozenset[PieceMove]] = set()
        path = [(self, iter(self.openings(moves)))] if not self.stuck(moves) else []
        while path and len(dead_ends) < _MOST_DEAD_ENDS:
            site, untried = path[-1]
            built = site.placed[len(self.placed) :]
            if len(built) == len(moves):
                return list(built)
            if not (move := next(untried, None)):
                dead_ends.add(frozenset(built))
                path.pop()
            elif (done := frozenset((*built, move))) not in dead_ends:
                after, left = site.after(move), [m for m in moves if m not in done]
                path.append((after, iter(after.openings(left))))
        return None

    def openings(self, moves: Sequence[PieceMove]) -> Iterable[PieceMove]:
        """Those that can go in now, and let the others be slid in afterwards. The best is first."""
        for move in self.lowest_first(moves):
            is_ready = self.rests(move) and self.slides_in(move)
            if is_ready and not self.after(move).stuck(without(moves, move)):
                yield move


def without(moves: Iterable[PieceMove], move: PieceMove) -> list[PieceMove]:
    return [other for other in moves if other is not move]


def height(move: PieceMove) -> float:
    return sum(cell[0] for cell in move.cells) / len(move.cells)


@lru_cache(maxsize=16_384)
def _under(grid: SolidGrid, cell: Cell) -> frozenset[Cell]:
    return frozenset(grid.under(cell))


@lru_cache(maxsize=16_384)
def closed_slides(grid: SolidGrid, moving: tuple[Cell, ...], still: tuple[Cell, ...]) -> int:
    """A bit for each of the grid's slides along which one piece would cut the other."""
    offsets = (tuple(map(sub, to, cell)) for cell, to in product(moving, still))
    return reduce(or_, (_closed_by(grid, offset) for offset in offsets))


@lru_cache(maxsize=16_384)
def _closed_by(grid: SolidGrid, offset: Cell) -> int:
    return sum(
        1 << bit for bit, slide in enumerate(grid.slides) if grid.is_in_the_way(offset, slide)
    )


def _balances(grid: SolidGrid, cells: Collection[Cell], feet: Iterable[Cell]) -> bool:
    """Seen from the centre of gravity, the feet's corners must leave no half of the circle free."""
    x, y = (sum(axis) / len(cells) for axis in zip(*map(grid.from_above, cells), strict=True))
    corners = product(map(grid.from_above, feet), product((-grid.foot, grid.foot), repeat=2))
    rays = ((b + down - y, a + right - x) for (a, b), (right, down) in corners)
    angles = sorted(atan2(*ray) for ray in rays if any(ray))
    return bool(angles) and all(b - a < pi - 1e-9 for a, b in pairwise([*angles, angles[0] + tau]))
