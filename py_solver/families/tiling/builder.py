"""Plans a solid's building for the coach, also where the pieces can't simply be slid in."""

from collections.abc import Sequence
from itertools import product

from ...core.building import Effort, Fitting
from ...core.puzzle import Cell
from .building import Site, closed_slides, height, without
from .pieces import PieceMove

_MOST_PIECES = 32  # looking ahead costs about the fourth power of their number


class SolidBuilder:
    def __init__(self, site: Site) -> None:
        self._site = site

    def can_check(self, moves: Sequence[PieceMove]) -> bool:
        return len(self._site.placed) + len(moves) <= _MOST_PIECES

    def effort(self, moves: Sequence[PieceMove]) -> Effort:
        return _effort(self._site, moves) if self.can_check(moves) else Effort()

    def must_overhang(self, moves: Sequence[PieceMove]) -> bool:
        waiting = [(move.cells, self._site.missing_under(move)) for move in moves]
        filled: set[Cell] = set()
        while firm := [cells for cells, missing in waiting if missing <= filled]:
            waiting = [(cells, missing) for cells, missing in waiting if not missing <= filled]
            filled.update(*firm)
        return bool(waiting)

    def first_moves(self, moves: Sequence[PieceMove]) -> list[PieceMove]:
        site = self._site
        if not self.can_check(moves):
            lowest = site.lowest_first(moves)
            return [next((m for m in lowest if site.rests(m) and site.slides_in(m)), lowest[0])]
        if not (order := site.order(moves)):
            return [_least_awkward(site, moves)]
        effort = _effort(site, moves)
        firm = (m for m in site.openings(moves) if m != order[0] and not site.missing_under(m))
        return [order[0], *(m for m in firm if _effort(site.after(m), without(moves, m)) <= effort)]

    def in_order(self, moves: Sequence[PieceMove]) -> list[PieceMove]:
        if not self.can_check(moves):
            return sorted(moves, key=lambda move: (move.cells[0][0], height(move)))
        site, left = self._site, list(moves)
        while (rest := site.order(left)) is None:
            move = _least_awkward(site, left)
            site, left = site.after(move), without(left, move)
        return [*site.placed[len(self._site.placed) :], *rest]

    def fitting(self, move: PieceMove) -> Fitting:
        site = self._site
        return Fitting(
            move, () if site.slides_in(move) else self._lifted(move), not site.rests(move)
        )

    def _lifted(self, move: PieceMove) -> tuple[PieceMove, ...]:
        """The fewest pieces that can slide in with it as one, and leave none lying on them."""
        grid, placed = self._site.grid, self._site.placed
        # For each piece, a bit for each slide for which it must come off.
        off = {piece: closed_slides(grid, move.cells, piece.cells) for piece in placed}
        pairs = product(placed, repeat=2) if self.can_check([move]) else ()
        drags = {
            (a, b): -1 if self._lies_on(b, a) else closed_slides(grid, a.cells, b.cells)
            for a, b in pairs
        }
        while more := [(a, b) for (a, b), slides in drags.items() if off[a] & slides & ~off[b]]:
            for a, b in more:
                off[b] |= off[a] & drags[a, b]
        groups = (tuple(p for p in placed if off[p] >> bit & 1) for bit in range(len(grid.slides)))
        return min(groups, key=len)

    def _lies_on(self, upper: PieceMove, lower: PieceMove) -> bool:
        under = self._site.grid.under
        return any(below in lower.cells for cell in upper.cells for below in under(cell))


def _effort(site: Site, moves: Sequence[PieceMove]) -> Effort:
    if stuck := site.stuck(moves):
        return Effort(stuck=len(stuck))
    if (order := site.order(moves)) is None:
        return Effort(needs_holding=True)
    overhang = 0
    for move in order:
        overhang += len(site.missing_under(move))
        site = site.after(move)
    return Effort(overhang=overhang)


def _least_awkward(site: Site, moves: Sequence[PieceMove]) -> PieceMove:
    """From the bottom up. Holding a piece is better than locking some, unless some lock anyway."""
    stuck = set(site.stuck(moves))

    def awkwardness(move: PieceMove) -> tuple[bool, bool]:
        locks = not stuck.issuperset(site.after(move).stuck(without(moves, move)))
        return (not site.rests(move), locks) if stuck else (locks, not site.rests(move))

    return min(site.lowest_first(moves), key=awkwardness)
