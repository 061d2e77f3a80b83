"""What a person sees in an edge puzzle: a side with only one partner left, or with none."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from ...coach.candidates import Candidates
from ...coach.inference import Inference
from ...coach.techniques.fewest_cases import said_once
from ...core.puzzle import Cell
from ...core.terms import Rule
from ...grids import SQUARES


class EdgeInsights:
    """A side's *partner* is a tile that is still to be placed, and has the label to meet it."""

    names: Mapping[Rule, Rule] = {"no_partner": "outwards"}

    def __init__(
        self,
        board: Sequence[Cell],
        designs: Mapping[int, Sequence[str]],
        keys: Sequence[int],
        mates: Sequence[Sequence[str]],
    ) -> None:
        """`designs` is by item. `keys` is the encoding's. `mates` has what meets each face."""
        self._board, self._designs, self._keys, self._mates = board, designs, keys, mates

    @cached_property
    def _items(self) -> dict[Cell, int]:
        return {cell: item for item, cell in enumerate(self._board)}

    @cached_property
    def _bearers(self) -> dict[str, list[int]]:
        bearers = defaultdict(list)
        for design, labels in self._designs.items():
            for label in dict.fromkeys(labels):
                bearers[label].append(design)
        return bearers

    def _open_sides(
        self, candidates: Candidates, most_moves: int
    ) -> Iterator[tuple[tuple[Cell, Cell], int, list[int]]]:
        """The sides that face an empty cell with few moves, from the latest tile back.

        Each comes as its own cell and the empty one, that one's item, and its partners.
        """
        room = candidates.room
        for option in reversed(candidates.chosen):
            at, face = divmod(self._keys[option], len(self._mates))
            cell, labels = self._board[at], self._mates[face]
            for near, label in zip(SQUARES.neighbours(cell), labels, strict=True):
                item = self._items.get(near)
                if item is None or not room[item] or candidates.of(item).bit_count() > most_moves:
                    continue
                yield (
                    (cell, near),
                    item,
                    [design for design in self._bearers[label] if room[design]],
                )

    def failure(self, candidates: Candidates) -> Inference | None:
        if all(map(candidates.of, candidates.open_items)):
            return None
        for seam, item, partners in self._open_sides(candidates, 0):
            if not partners:
                return Inference("no_partner", (item,), said_once, marked=seam)
        return None

    def premises(self, candidates: Candidates) -> Iterator[Inference]:
        """The one partner must go beside the side, so it can go nowhere else."""
        for seam, item, partners in self._open_sides(candidates, len(SQUARES.offsets)):
            if len(partners) == 1 and candidates.room[tile := partners[0]] == 1:
                premise = Inference("partner", (item,), said_once, within=(tile, item), marked=seam)
                if (ways := candidates.of(item)).bit_count() == 1:
                    yield premise._replace(place=ways)
                else:
                    yield premise._replace(rules_out=candidates.of(tile) & ~ways)
