"""The textbook's search for number dominoes."""

from collections.abc import Iterator
from typing import Any

from ...core.puzzle import Cell
from ...textbook.lowest_cell import LowestCellProblem
from ...textbook.problem import Choice, Moves, Objection, Path
from .dominoes import DominoMove, either_way, numbers_of
from .rules import Pips


class PipsProblem(LowestCellProblem):
    def __init__(self, puzzle: Pips, placed: Moves, by_columns: bool, detect: bool) -> None:
        super().__init__(puzzle.board, placed, by_columns, detect)
        self.puzzle = puzzle

    def choices_at(self, cell: Cell, moves: list[Any]) -> Iterator[Choice]:
        row, column = cell
        for domino in self.puzzle.dominoes_left(moves):
            for arrow, other in ("→", (row, column + 1)), ("↓", (row + 1, column)):
                for here, there in either_way(domino):
                    move = DominoMove((cell, other), (here, there))
                    yield Choice(f"{here}{arrow}{there}", cell, move)

    def misfit(self, choice: Choice, path: Path) -> Objection | None:
        puzzle, other = self.puzzle, choice.move.cells[1]
        if other not in puzzle.region_at:
            return Objection("off_board", (other,))
        if other in self.taken_cells(path):
            return Objection("overlap", (other,))
        number_at = numbers_of([*self.moves(path), choice.move])
        for cell in choice.move.cells:
            if puzzle.is_broken(region := puzzle.region_at[cell], number_at):
                return Objection("broken_rule", puzzle.cells_of[region])
        return None

    def is_goal(self, path: Path) -> bool:
        return self.puzzle.is_complete(self.moves(path))

    def stock(self) -> list[tuple[int, int]]:
        left = self.puzzle.dominoes_left(self.placed)
        return [(copies, 2 * len(either_way(domino))) for domino, copies in left.items()]
