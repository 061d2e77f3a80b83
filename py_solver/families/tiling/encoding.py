"""A tiling as a model."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ...coach.ladder import ELIMINATION
from ...core.puzzle import Encoding, Reason, Subject
from ...engine.building import option_images
from ...engine.jobs import Deadline, Job
from ...engine.model import Model
from ...engine.outcome import Proof
from ...grids.base import Shape, Transform
from .insights import TilingInsights
from .pieces import PieceMove
from .placements import add_placements
from .proofs import reason_on_board
from .switches import add_switches, switch_items

if TYPE_CHECKING:
    from .rules import Tiling

_LookAlikes = dict[tuple[frozenset[Shape], tuple[int, int]], list[int]]


class TilingEncoding(Encoding[PieceMove]):
    """An option is a piece's item and then its cells' items. Options are sorted by piece and cell.

    A few gaps become copies of a one-cell piece, so that the search can still branch on cells.
    Options that are no moves come last. They leave a cell empty, or a copy of a piece unused.
    """

    def __init__(self, puzzle: "Tiling", deadline: Deadline) -> None:
        self._puzzle = puzzle
        board, fewest = puzzle.board, puzzle.fewest
        needed = [piece for piece in puzzle.pieces.values() if fewest[piece.name]]
        spare = [piece for piece in puzzle.pieces.values() if not fewest[piece.name]]
        area = sum(len(piece.shape) * piece.copies for piece in needed)
        gaps = len(board) - area if puzzle.gaps and not puzzle.is_open_ended else 0
        fillers = gaps if 0 < gaps <= area else 0
        # Copies that the board could never hold need no switch.
        most = [max(fewest[p.name], min(p.copies, len(board) // len(p.shape))) for p in needed]
        slack = [copies - fewest[piece.name] for piece, copies in zip(needed, most, strict=True)]
        leading, ones = most + [fillers] * bool(fillers), [1] * len(board)
        switches = [1] * switch_items(slack)
        self.subjects = [
            None if unused else Subject("piece", piece.name)
            for piece, unused in zip(needed, slack, strict=True)
        ]
        if gaps > fillers:
            self.model = Model(leading, ones)
        else:
            self.model = Model(leading + ones + switches, [p.copies for p in spare])
            may_be_empty = fillers or (puzzle.is_open_ended and not puzzle.decides_every_cell)
            cells = [None if may_be_empty else Subject.of_cell(cell) for cell in board]
            self.subjects += [*[None] * bool(fillers), *cells, *[None] * len(switches)]
        first_cell = len(leading)
        self._names = {item: piece.name for item, piece in enumerate(needed)}
        self._names |= {item: p.name for item, p in enumerate(spare, self.model.required)}
        self._piece_items = {name: item for item, name in self._names.items()}
        self._cell_items = {cell: first_cell + index for index, cell in enumerate(board)}
        self._cells = {item: cell for cell, item in self._cell_items.items()}
        shapes = {item: puzzle.orientations[name] for item, name in self._names.items()}
        self._fitting = add_placements(self.model, puzzle.grid, board, first_cell, shapes, deadline)
        self._placements = len(self.model)
        for item in self._cells if fillers or puzzle.is_open_ended else ():
            self.model.add_option((len(needed), item) if fillers else (item,))
        self._switches = add_switches(self.model, slack, first_cell + len(board))
        sizes = {item: len(puzzle.pieces[name].shape) for item, name in self._names.items()}
        has_pockets = not (puzzle.gaps or puzzle.split_pieces)
        insights = TilingInsights(puzzle.grid, self._cells, sizes, has_pockets=has_pockets)
        self.ladder = ELIMINATION._replace(insights=insights)

    def option_of(self, move: PieceMove) -> int:
        rows = [self._piece_items[move.piece], *(self._cell_items[cell] for cell in move.cells)]
        return bisect_left(range(self._placements), rows, key=lambda o: list(self.model.rows_of(o)))

    def moves_of(self, options: Iterable[int], placed: Sequence[PieceMove]) -> list[PieceMove]:
        placements = sorted(option for option in options if option < self._placements)
        return [
            PieceMove(self._names[piece], tuple(self._cells[item] for item in cells))
            for piece, *cells in map(self.model.rows_of, placements)
        ]

    def item_names(self) -> list[str]:
        names = {item: Subject.of_cell(cell).name for item, cell in self._cells.items()}
        names |= self._names
        return [names.get(item, "gap") for item in range(len(self.model.copies))]

    def reason_for(self, proof: Proof, chosen: Sequence[int]) -> Job[Reason | None]:
        if self._puzzle.is_open_ended or self._puzzle.has_ranges:
            return super().reason_for(proof, chosen)  # those reasons know nothing of ranges
        return reason_on_board(proof, self.engine, chosen, self._cells, self._names.keys())

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        return option_images(self.model, self._item_images(deadline))

    def _item_images(self, deadline: Deadline) -> Iterator[list[int]]:
        look_alikes: _LookAlikes = defaultdict(list)
        for item, shapes in self._fitting.items():
            piece = self._puzzle.pieces[self._names[item]]
            copies = self._puzzle.fewest[piece.name], piece.copies
            look_alikes[frozenset(shapes), copies].append(item)
        for transform, image in deadline.paced(self._puzzle.grid.symmetries(self._puzzle.board)):
            if (swap := self._piece_images(transform, look_alikes)) is not None:
                swap |= {self._cell_items[a]: self._cell_items[b] for a, b in image.items()}
                yield [swap.get(item, item) for item in range(len(self.model.copies))]

    def _piece_images(
        self, transform: Transform, look_alikes: _LookAlikes
    ) -> dict[int, int] | None:
        """Which piece each one becomes, or None if some move would have no image."""
        swap: dict[int, int] = {}
        for (shapes, copies), items in look_alikes.items():
            turned = frozenset(self._puzzle.grid.normalise([*map(transform, s)]) for s in shapes)
            images = look_alikes.get((turned, copies), [])
            if len(images) != len(items):
                return None
            for item, image in zip(items, images, strict=True):
                swap[item] = image
                switches = (self._switches.get(each, ()) for each in (item, image))
                swap.update(zip(*switches, strict=True))
        return swap
