"""The textbook's search for edge matching."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

from ...core.puzzle import Cell
from ...grids import SQUARES
from ...textbook.lowest_cell import LowestCellProblem
from ...textbook.problem import Choice, Moves, Objection, Path
from .rules import Edges, Labels, TileMove, turned


class EdgesProblem(LowestCellProblem):
    ends_by_length = True

    def __init__(self, puzzle: Edges, placed: Moves, by_columns: bool, detect: bool) -> None:
        super().__init__(puzzle.board, placed, by_columns, detect)
        self.puzzle = puzzle
        self.designs: dict[int, Labels] = {}  # tile -> the same for all that are identical
        self.turns: dict[int, list[int]] = {}  # tile -> its turns that look different
        for tile, labels in enumerate(puzzle.tiles, 1):
            looks = [turned(labels, turn) for turn in puzzle.allowed_turns]
            self.designs[tile] = min(looks)
            self.turns[tile] = [
                turn for turn, look in enumerate(looks) if looks.index(look) == turn
            ]
        is_simple = puzzle.turns == "none" and not placed
        if is_simple and len(set(puzzle.tiles)) == len(puzzle.tiles):
            self.orders = len(puzzle.tiles)

    def _unused(self, moves: list[Any]) -> dict[Labels, list[int]]:
        used = {move.tile for move in moves}
        unused: dict[Labels, list[int]] = {}
        for tile, design in self.designs.items():
            if tile not in used:
                unused.setdefault(design, []).append(tile)
        return unused

    def choices_at(self, cell: Cell, moves: list[Any]) -> Iterator[Choice]:
        for tile, *_ in self._unused(moves).values():
            for letter, turn in zip(ascii_lowercase, self.turns[tile], strict=False):
                yield Choice(f"{tile}{letter}", cell, TileMove(cell, tile, turn))

    def misfit(self, choice: Choice, path: Path) -> Objection | None:
        puzzle, lying = self.puzzle, {move.cell: move for move in self.moves(path)}
        labels = puzzle.facing(choice.move)
        for side, beside in enumerate(SQUARES.neighbours(choice.cell)):
            if not puzzle.holds(beside) and puzzle.border not in (None, labels[side]):
                return Objection("border")
            mate = puzzle.mate(labels[side])
            if beside in lying and puzzle.facing(lying[beside])[side - 2] != mate:
                return Objection("mismatch", (beside,))
        return None

    def is_goal(self, path: Path) -> bool:
        return len(self.placed) + len(path) == len(self.board)

    def stock(self) -> list[tuple[int, int]]:
        unused = self._unused(self.placed).values()
        return [(len(same), len(self.turns[same[0]])) for same in unused]
