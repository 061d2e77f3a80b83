"""What a person sees in a tiling: tight corners, cells that a piece must cover, and pockets."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, reduce
from operator import and_, or_

from ...coach.candidates import Candidates, as_bits, members
from ...coach.inference import Inference
from ...coach.techniques.fewest_cases import said_once
from ...core.puzzle import Cell
from ...core.terms import Rule
from ...grids.base import Grid
from .counting import areas_of

_MOST_PLACES_SHOWN = 3


class TilingInsights:
    names: Mapping[Rule, Rule] = {"pocket": "cut_off"}

    def __init__(
        self, grid: Grid, cells: Mapping[int, Cell], sizes: Mapping[int, int], *, has_pockets: bool
    ) -> None:
        """`cells`, and the pieces' `sizes`, are by item.

        A pocket proves nothing if cells may stay empty, or if a piece is in several parts.
        """
        self._grid, self._cells, self._sizes, self._has_pockets = grid, cells, sizes, has_pockets

    @cached_property
    def _neighbours(self) -> dict[int, list[int]]:
        items = {cell: item for item, cell in self._cells.items()}
        return {
            item: [items[near] for near in self._grid.neighbours(cell) if near in items]
            for item, cell in self._cells.items()
        }

    def _spaces(self, candidates: Candidates) -> Iterator[list[int]]:
        unseen, neighbours = self._cells.keys() & candidates.open_items, self._neighbours
        while unseen:
            space = [min(unseen)]
            unseen.remove(space[0])
            for item in space:
                for near in neighbours[item]:
                    if near in unseen:
                        unseen.remove(near)
                        space.append(near)
            yield space

    def failure(self, candidates: Candidates) -> Inference | None:
        """The smallest space that no pieces add up to."""
        if not self._has_pockets or len(spaces := sorted(self._spaces(candidates), key=len)) < 2:
            return None
        left: Counter[int] = Counter()
        for piece, size in self._sizes.items():
            left[size] += candidates.room[piece]
        areas = areas_of(left, len(spaces[-1]))
        for space in spaces:
            if not areas >> len(space) & 1:
                cells = tuple(map(self._cells.__getitem__, sorted(space)))
                return Inference("pocket", (min(space),), said_once, marked=cells)
        return None

    def premises(self, candidates: Candidates) -> Iterator[Inference]:
        cells = [item for item in candidates.open_items if item in self._cells]
        for piece in candidates.open_items:
            if piece in self._sizes and candidates.room[piece] == 1:
                yield from self._corners(candidates, piece, cells)
                yield from self._covers(candidates, piece)

    def _corners(self, candidates: Candidates, piece: int, cells: list[int]) -> Iterator[Inference]:
        """Only this piece can fill a cell, so it can go nowhere else."""
        places = candidates.of(piece)
        for cell in cells:
            ways = candidates.of(cell)
            if ways & places == ways != places:
                within, marked = (piece, cell), (self._cells[cell],)
                yield Inference(
                    "corner", (), said_once, rules_out=places ^ ways, within=within, marked=marked
                )

    def _covers(self, candidates: Candidates, piece: int) -> Iterator[Inference]:
        """The piece covers some cells wherever it goes, so no other can."""
        places = candidates.of(piece)
        if not 1 < places.bit_count() <= _MOST_PLACES_SHOWN:
            return
        rows = (as_bits(candidates.index.model.rows_of(place)) for place in members(places))
        if common := [item for item in members(reduce(and_, rows)) if item in self._cells]:
            yield Inference(
                "covers",
                (),
                said_once,
                rules_out=reduce(or_, map(candidates.of, common)) & ~places,
                within=(piece,),
                marked=tuple(map(self._cells.__getitem__, common)),
                ways=places,
            )
