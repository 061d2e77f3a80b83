"""The rules of tilings, and their encoding as a model."""

from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import prod
from operator import sub
from typing import Any, NamedTuple

from ...core.checks import as_cell, refuse_past, refuse_unprintable
from ...core.puzzle import Cell, Clash, Encoding, Puzzle, PuzzleError, Reason, Subject
from ...core.terms import ReasonCode, Turns
from ...engine.jobs import Deadline
from ...engine.model import Model
from ...grids import GRIDS, GridName
from ...grids.base import Shape, Transform
from .counting import PiecesLeft, counting_obstacle
from .placements import Placer, extent, shape_extent
from .toy import Toy

MOST_CELLS = 10_000
MOST_PIECE_CELLS = 20_000
MOST_PLACEMENTS = 1_000_000
MOST_PLACEMENT_CELLS = 10_000_000
_LookAlikes = dict[tuple[frozenset[Shape], int], list[int]]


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
    copies: int = 1


class Tiling(Puzzle[PieceMove]):
    kind = "tiles"
    move_type = PieceMove

    def __init__(
        self,
        board: Iterable[Cell],
        pieces: Sequence[Piece],
        *,
        grid: GridName = "square",
        turns: Turns = "flip",
        gaps: bool = False,
        spares: bool = False,
        toy: Toy = Toy(),  # noqa: B008 (immutable)
    ) -> None:
        self.board = tuple(sorted(board))
        self.pieces = {piece.name: piece for piece in pieces}
        self.grid_name, self.grid = grid, GRIDS[grid]
        self.dimensions = self.grid.dimensions
        self.turns, self.gaps, self.spares = turns, gaps, spares
        if not self.board:
            raise PuzzleError("the board has no cells")
        if not pieces:
            raise PuzzleError("pieces is empty")
        if len(self.pieces) < len(pieces):
            raise PuzzleError("two pieces have the same name")
        refuse_unprintable(self.pieces, "pieces")
        if hollow := [piece.name for piece in pieces if not piece.shape]:
            raise PuzzleError(f"piece {hollow[0]!r:.40} has no cells")
        if gaps and spares:
            raise PuzzleError("gaps and spares can't both be true")
        if self.dimensions == 3 and turns == "flip":
            advice = f'with {grid}s, turns is "rotate" or "none"'
            raise PuzzleError(f"a solid piece can't flip: {advice}")
        refuse_past(MOST_CELLS, len(self.board), "cells on the board")
        refuse_past(MOST_PIECE_CELLS, sum(len(p.shape) for p in pieces), "cells in the pieces")
        refuse_past(MOST_CELLS, max(p.copies for p in pieces), "copies of one piece")
        self.toy = toy.checked(self.board, self.pieces, self.dimensions == 2)
        self.orientations = {p.name: self.grid.orientations(p.shape, turns) for p in pieces}
        room = extent(self.board)
        boxes = Counter(
            (shape_extent(shape), len(shape))
            for shapes in self.orientations.values()
            for shape in shapes
        )
        bounds = [
            (shapes * min(len(self.board), _fits_in_box(room, box)), size)
            for (box, size), shapes in boxes.items()
        ]
        refuse_past(MOST_PLACEMENTS, sum(ways for ways, _ in bounds), "placements to try")
        refuse_past(MOST_PLACEMENT_CELLS, sum(map(prod, bounds)), "cells in all placements")

    def validate(self, move: Any) -> None:
        super().validate(move)
        if not move.cells:
            raise PuzzleError("a piece must cover some cells")
        if move.piece not in self.pieces:
            raise PuzzleError(f"there is no piece named {move.piece!r}")

    def clashes(self, moves: Sequence[PieceMove]) -> list[Clash]:
        clashes, board = [], set(self.board)
        covering, using = defaultdict(list), defaultdict(list)
        for index, move in enumerate(moves):
            shape = self.grid.normalise(move.cells)
            if shape not in self.orientations[move.piece]:
                turned = shape in self._every_orientation[move.piece]
                code: ReasonCode = "forbidden_turn" if turned else "wrong_shape"
                clashes.append(Clash(code, (index,), move.cells))
            if outside := tuple(cell for cell in move.cells if cell not in board):
                clashes.append(Clash("off_board", (index,), outside))
            using[move.piece].append(index)
            for cell in dict.fromkeys(move.cells):
                covering[cell].append(index)
        clashes += [Clash("overlap", tuple(by), (c,)) for c, by in covering.items() if len(by) > 1]
        return clashes + [
            Clash("too_many", tuple(by), moves[by[-1]].cells)
            for name, by in using.items()
            if len(by) > self.pieces[name].copies
        ]

    @cached_property
    def _every_orientation(self) -> dict[str, list[Shape]]:
        return {name: self.grid.orientations(p.shape, "flip") for name, p in self.pieces.items()}

    def is_complete(self, moves: Sequence[PieceMove]) -> bool:
        filled = sum(len(move.cells) for move in moves) == len(self.board)
        used_up = len(moves) == sum(piece.copies for piece in self.pieces.values())
        return (filled or self.gaps) and (used_up or self.spares)

    def obstacle(self, moves: Sequence[PieceMove]) -> Reason | None:
        used = Counter(move.piece for move in moves)
        covered = {cell for move in moves for cell in move.cells}
        stock = [
            PiecesLeft(piece.shape, piece.copies - used[name], name in self._split_pieces)
            for name, piece in self.pieces.items()
            if piece.copies > used[name]
        ]
        free = tuple(cell for cell in self.board if cell not in covered)
        return counting_obstacle(self.grid, free, stock, gaps=self.gaps, spares=self.spares)

    @cached_property
    def _split_pieces(self) -> set[str]:
        return {name for name, p in self.pieces.items() if len(self.grid.parts(p.shape)) > 1}

    def concerns(self, move: PieceMove, subject: Subject) -> bool:
        if subject.kind == "piece":
            return move.piece == subject.name
        return super().concerns(move, subject)

    def rests(self, move: PieceMove, on: Iterable[PieceMove]) -> bool:
        if self.dimensions == 2:
            return True
        empty = set(self.board).difference(*(other.cells for other in on))
        return any(empty.isdisjoint(self.grid.under(cell)) for cell in move.cells)

    @cached_property
    def with_flipping(self) -> "Tiling | None":
        can_flip = self.turns == "rotate" and self.dimensions == 2
        if not can_flip or self.orientations == self._every_orientation:
            return None
        pieces, gaps, spares = list(self.pieces.values()), self.gaps, self.spares
        try:
            return Tiling(self.board, pieces, grid=self.grid_name, gaps=gaps, spares=spares)
        except PuzzleError:  # twice the placements are past the limit
            return None

    def _encode(self, deadline: Deadline) -> "_TilingEncoding":
        return _TilingEncoding(self, deadline)


def _fits_in_box(box: Cell, extent: Cell) -> int:
    return prod(max(0, spare + 1) for spare in map(sub, box, extent))


class _TilingEncoding(Encoding[PieceMove]):
    """An option is a piece's item and then its cells' items. Options are sorted by piece and cell.

    A few gaps become copies of a one-cell piece, so that the search can still branch on cells.
    """

    def __init__(self, puzzle: Tiling, deadline: Deadline) -> None:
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
        self._placer = Placer(puzzle.grid, self._cell_items)
        for name, item in self._piece_items.items():
            by_shape = (
                self._placer.placements(item, s, deadline)
                for s in deadline.paced(puzzle.orientations[name])
            )
            self.model.add_options(sorted(chain.from_iterable(by_shape)))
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

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        option_with: dict[tuple[int, ...], int] = {}  # sets would take far more memory
        options, rows_of = range(len(self.model)), self.model.rows_of
        look_alikes = self._look_alikes(deadline)
        for transform, image in deadline.paced(self._puzzle.grid.symmetries(self._puzzle.board)):
            if (swap := self._piece_images(transform, look_alikes)) is not None:
                swap |= {self._cell_items[a]: self._cell_items[b] for a, b in image.items()}
                to = [swap.get(item, item) for item in range(len(self.model.copies))].__getitem__
                option_with = option_with or {
                    tuple(sorted(rows_of(o))): o for o in deadline.paced(options)
                }
                turned = (tuple(sorted(map(to, rows))) for rows in deadline.paced(option_with))
                yield array("i", map(option_with.__getitem__, turned))

    def _look_alikes(self, deadline: Deadline) -> _LookAlikes:
        """Groups the pieces that have as many copies, and the same orientations that fit."""
        groups = defaultdict(list)
        for name, shapes in self._puzzle.orientations.items():
            fitting = frozenset(
                s for s in deadline.paced(shapes) if any(self._placer.placements(0, s, deadline))
            )
            groups[fitting, self._puzzle.pieces[name].copies].append(self._piece_items[name])
        return groups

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
