"""The rules of tilings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from math import prod
from operator import sub
from typing import Any

from ...core.checks import refuse_past, refuse_unprintable
from ...core.puzzle import Cell, Clash, Puzzle, PuzzleError, Reason, Subject
from ...core.terms import ReasonCode, Turns
from ...engine.jobs import Deadline
from ...grids import GRIDS, GridName
from ...grids.base import Shape, SolidGrid
from .builder import SolidBuilder
from .building import Site
from .counting import PiecesLeft, counting_obstacle
from .encoding import TilingEncoding
from .pieces import Piece, PieceMove
from .placements import MOST_BOX_CELLS, extent, shape_extent
from .toy import Toy

__all__ = ["Piece", "PieceMove", "Tiling"]

MOST_CELLS = 10_000
MOST_PIECE_CELLS = 20_000
MOST_PLACEMENTS = 1_000_000
MOST_PLACEMENT_CELLS = 10_000_000


class Tiling(Puzzle[PieceMove]):
    kind = "tiles"
    move_type = PieceMove
    decides_every_cell = False  # true only of the copy that `for_counting` makes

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
        self.pieces = {piece.name: _in_one_spelling(piece, spares) for piece in pieces}
        self.fewest = {piece.name: _fewest(piece, spares) for piece in pieces}
        self.has_ranges = any(piece.fewest is not None for piece in self.pieces.values())
        # Whether a solution may become another one by a further move.
        self.is_open_ended = gaps and any(self.fewest[p.name] < p.copies for p in pieces)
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
        for name, _, copies, _ in pieces:
            if not 0 <= self.fewest[name] <= copies:
                raise PuzzleError(f"piece {name!r:.40} needs more copies than it has")
            if gaps and 0 < self.fewest[name] < copies:
                raise PuzzleError(f"piece {name!r:.40}: with gaps, a range of copies starts at 0")
        if self.dimensions == 3 and turns == "flip":
            advice = f'with {grid}s, turns is "rotate" or "none"'
            raise PuzzleError(f"a solid piece can't flip: {advice}")
        refuse_past(MOST_CELLS, len(self.board), "cells on the board")
        refuse_past(MOST_PIECE_CELLS, sum(len(p.shape) for p in pieces), "cells in the pieces")
        refuse_past(MOST_CELLS, max(p.copies for p in pieces), "copies of one piece")
        self.toy = toy.checked(self.board, self.pieces, self.dimensions == 2)
        self.orientations = {p.name: self.grid.orientations(p.shape, turns) for p in pieces}
        self.split_pieces = {p.name for p in pieces if len(self.grid.parts(p.shape)) > 1}
        room = extent(self.board)
        if prod(side + 1 for side in room) > MOST_BOX_CELLS:
            raise PuzzleError("the cells of the board lie too far apart")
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

    def with_blockers(self, labels: Sequence[str]) -> "Tiling":
        """The same toy with other cells blocked. Each label must be that of just one cell."""
        blockers = tuple(self._labelled[label.casefold()] for label in labels)
        other = copy(self)
        other.board = tuple(sorted({*self.board, *self.toy.blockers}.difference(blockers)))
        other.toy, other._encoding = self.toy._replace(blockers=blockers), None
        for made_for_the_old_board in ("with_flipping", "_deciding_twin"):
            vars(other).pop(made_for_the_old_board, None)
        return other

    @cached_property
    def _labelled(self) -> dict[str, Cell]:
        return {label.casefold(): cell for cell, label in self.toy.labels.items()}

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
        if not filled and (self.decides_every_cell or not self.gaps):
            return False
        used = Counter(move.piece for move in moves)
        return all(used[name] >= fewest for name, fewest in self.fewest.items())

    def for_counting(self, moves: Sequence[PieceMove]) -> "Tiling":
        goes_on = self.is_open_ended and not self.decides_every_cell and self.is_complete(moves)
        return self._deciding_twin if goes_on else self

    @cached_property
    def _deciding_twin(self) -> "Tiling":
        twin = copy(self)
        twin.decides_every_cell, twin._encoding = True, None
        return twin

    def obstacle(self, moves: Sequence[PieceMove]) -> Reason | None:
        used = Counter(move.piece for move in moves)
        covered = {cell for move in moves for cell in move.cells}
        stock = [
            PiecesLeft(
                piece.shape,
                piece.copies - used[name],
                max(0, self.fewest[name] - used[name]),
                name in self.split_pieces,
            )
            for name, piece in self.pieces.items()
            if piece.copies > used[name]
        ]
        free = tuple(cell for cell in self.board if cell not in covered)
        return counting_obstacle(self.grid, free, stock, gaps=self.gaps)

    def parts(self, moves: Sequence[PieceMove]) -> Iterator[tuple["Tiling", Reason]]:
        if self.gaps or self.split_pieces:
            return
        used = Counter(move.piece for move in moves)
        left = [
            Piece(name, piece.shape, piece.copies - used[name])
            for name, piece in self.pieces.items()
        ]
        left = [piece for piece in left if piece.copies]
        free = set(self.board).difference(*(move.cells for move in moves))
        pockets = sorted(self.grid.parts(free), key=len)
        # With a choice of pieces, the largest pocket is no easier than the whole board.
        is_alone = len(left) == 1 and len(pockets) > 1
        for pocket in pockets if is_alone else pockets[:-1]:
            needed = left[0]._replace(copies=len(pocket) // len(left[0].shape))
            pieces = [needed] if is_alone else left
            part = Tiling(
                pocket, pieces, grid=self.grid_name, turns=self.turns, spares=not is_alone
            )
            yield part, Reason("pocket", pocket, numbers=(len(pocket),))

    def concerns(self, move: PieceMove, subject: Subject) -> bool:
        if subject.kind == "piece":
            return move.piece == subject.name
        return super().concerns(move, subject)

    def rests(self, move: PieceMove, on: Iterable[PieceMove]) -> bool:
        if self.dimensions == 2:
            return True
        empty = set(self.board).difference(*(other.cells for other in on))
        return any(empty.isdisjoint(self.grid.under(cell)) for cell in move.cells)

    def builder(self, placed: Sequence[PieceMove]) -> SolidBuilder | None:
        if not isinstance(self.grid, SolidGrid):
            return None
        return SolidBuilder(Site(self.grid, self.board, placed))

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

    def _encode(self, deadline: Deadline) -> TilingEncoding:
        return TilingEncoding(self, deadline)


def _fewest(piece: Piece, spares: bool) -> int:
    usual = 0 if spares else piece.copies
    return usual if piece.fewest is None else piece.fewest


def _in_one_spelling(piece: Piece, spares: bool) -> Piece:
    plain = piece._replace(fewest=None)
    return plain if _fewest(plain, spares) == piece.fewest else piece


def _fits_in_box(box: Cell, extent: Cell) -> int:
    return prod(max(0, spare + 1) for spare in map(sub, box, extent))
