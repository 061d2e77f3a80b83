"""The textbook's search for a tiling."""

from collections import Counter
from collections.abc import Iterator
from operator import sub
from string import ascii_lowercase
from typing import Any

from ...core.puzzle import Cell
from ...grids.base import shifted
from ...textbook.lowest_cell import LowestCellProblem
from ...textbook.problem import Choice, Moves, Objection, Path
from .rules import PieceMove, Tiling


class TilingProblem(LowestCellProblem):
    def __init__(self, puzzle: Tiling, placed: Moves, by_columns: bool, detect: bool) -> None:
        super().__init__(puzzle.board, placed, by_columns, detect)
        self.puzzle, self.on_board = puzzle, set(puzzle.board)
        pieces = puzzle.pieces.values()
        spare_cells = len(self.board) - sum(len(piece.shape) * piece.copies for piece in pieces)
        needed = sum(len(piece.shape) * puzzle.fewest[piece.name] for piece in pieces)
        self.gaps = max(0, len(self.board) - needed) if puzzle.gaps else 0
        is_simple = puzzle.turns == "none" and not (placed or spare_cells or puzzle.is_open_ended)
        if is_simple and all(piece.copies == 1 for piece in pieces):
            self.orders = len(pieces)
        self._choices: dict[tuple[Cell, str], list[Choice]] = {}

    def choices_at(self, cell: Cell, moves: list[Any]) -> Iterator[Choice]:
        used = Counter(move.piece for move in moves)
        for number, piece in enumerate(self.puzzle.pieces.values(), 1):
            if used[piece.name] < piece.copies:
                if (cell, piece.name) not in self._choices:
                    self._choices[cell, piece.name] = [*self._lay(number, piece.name, cell)]
                yield from self._choices[cell, piece.name]

    def _lay(self, number: int, name: str, cell: Cell) -> Iterator[Choice]:
        for letter, shape in zip(ascii_lowercase, self.puzzle.orientations[name], strict=False):
            offset = tuple(map(sub, cell, min(shape, key=self.rank)))
            cells = tuple(shifted(part, offset) for part in shape)
            yield Choice(f"{number}{letter}", cell, PieceMove(name, cells))

    def misfit(self, choice: Choice, path: Path) -> Objection | None:
        cells = choice.move.cells
        if self.puzzle.grid.has_facings:
            shape = self.puzzle.orientations[choice.move.piece][ord(choice.label[-1]) - ord("a")]
            if self.puzzle.grid.facing(shape[0]) != self.puzzle.grid.facing(cells[0]):
                return Objection("wrong_way")
        if outside := [cell for cell in cells if cell not in self.on_board]:
            return Objection("off_board", tuple(outside))
        if shared := self.taken_cells(path).intersection(cells):
            return Objection("overlap", tuple(sorted(shared)))
        return None

    def is_goal(self, path: Path) -> bool:
        if self.puzzle.is_open_ended and self.free_cells(path):
            return False  # more pieces may fit, and those solutions count too
        return self.puzzle.is_complete(self.moves(path))

    def stock(self) -> list[tuple[int, int]]:
        used = Counter(move.piece for move in self.placed)
        return [
            (piece.copies - used[name], len(self.puzzle.orientations[name]))
            for name, piece in self.puzzle.pieces.items()
        ]
