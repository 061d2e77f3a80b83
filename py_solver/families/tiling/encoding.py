"""A tiling as a model."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ...core.puzzle import Encoding, Reason, Subject
from ...engine.building import option_images
from ...engine.finding import Proof
from ...engine.jobs import Deadline, Job
from ...engine.model import Model
from ...grids.base import Shape, Transform
from .pieces import PieceMove
from .placements import add_placements
from .proofs import reason_on_board

if TYPE_CHECKING:
    from .rules import Tiling

_LookAlikes = dict[tuple[frozenset[Shape], int], list[int]]


class TilingEncoding(Encoding[PieceMove]):
    """An option is a piece's item and then its cells' items. Options are sorted by piece and cell.

    A few gaps become copies of a one-cell piece, so that the search can still branch on cells.
    """

    def __init__(self, puzzle: "Tiling", deadline: Deadline) -> None:
        self._puzzle = puzzle
        board, pieces = puzzle.board, list(puzzle.pieces.values())
        area = sum(len(piece.shape) * piece.copies for piece in pieces)
        gaps = len(board) - area if puzzle.gaps else 0
        fillers = gaps if 0 < gaps <= area else 0
        copies = [piece.copies for piece in pieces] + [fillers] * bool(fillers)
        ones = [1] * len(board)
        piece_subjects = [Subject("piece", piece.name) for piece in pieces]
        if puzzle.spares:
            self.model = Model(ones, copies)
            self.subjects = [*map(Subject.of_cell, board)]
        elif gaps > fillers:
            self.model = Model(copies, ones)
            self.subjects = piece_subjects
        elif fillers:
            self.model = Model(copies + ones)
            self.subjects = [*piece_subjects, None, *[None] * len(board)]
        else:
            self.model = Model(copies + ones)
            self.subjects = [*piece_subjects, *map(Subject.of_cell, board)]
        first_piece, first_cell = (len(board), 0) if puzzle.spares else (0, len(copies))
        self._piece_items = {piece.name: first_piece + i for i, piece in enumerate(pieces)}
        self._cell_items = {cell: first_cell + index for index, cell in enumerate(board)}
        self._names = {item: name for name, item in self._piece_items.items()}
        self._cells = {item: cell for cell, item in self._cell_items.items()}
        shapes = {item: puzzle.orientations[name] for item, name in self._names.items()}
        self._fitting = add_placements(self.model, puzzle.grid, board, first_cell, shapes, deadline)
        for item in self._cells if fillers else ():
            self.model.add_option((len(pieces), item))

    def option_of(self, move: PieceMove) -> int:
        rows = [self._piece_items[move.piece], *(self._cell_items[cell] for cell in move.cells)]
        return bisect_left(range(len(self.model)), rows, key=lambda o: list(self.model.rows_of(o)))

    def moves_of(self, options: Iterable[int], placed: Sequence[PieceMove]) -> list[PieceMove]:
        return [
            PieceMove(self._names[piece], tuple(self._cells[item] for item in cells))
            for piece, *cells in map(self.model.rows_of, sorted(options))
            if piece in self._names
        ]

    def item_names(self) -> list[str]:
        names = {item: Subject.of_cell(cell).name for item, cell in self._cells.items()}
        names |= self._names
        return [names.get(item, "gap") for item in range(len(self.model.copies))]

    def reason_for(self, proof: Proof, chosen: Sequence[int]) -> Job[Reason | None]:
        return reason_on_board(proof, self.engine, chosen, self._cells, self._names.keys())

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        return option_images(self.model, self._item_images(deadline))

    def _item_images(self, deadline: Deadline) -> Iterator[list[int]]:
        look_alikes: _LookAlikes = defaultdict(list)
        for item, shapes in self._fitting.items():
            look_alikes[shapes, self.model.copies[item]].append(item)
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
            swap.update(zip(items, images, strict=True))
        return swap
