"""Pieces on a grid: always cover the lowest-numbered free cell, by piece and then orientation."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb
from operator import sub
from string import ascii_lowercase
from typing import Any

from ..families.base import Cell
from ..families.edges import Edges, Labels, TileMove, turned
from ..families.grids import GRIDS, shifted
from ..families.tiles import PieceMove, Tiles
from .problem import Choice, Objection, Path, Problem

EMPTY = "–"


class LowestCellProblem(Problem):
    def __init__(
        self, board: Sequence[Cell], placed: Sequence[Any], by_columns: bool, detect: bool
    ) -> None:
        self.rank = (lambda cell: (*cell[:-2], cell[-1], cell[-2])) if by_columns else tuple
        self.board = sorted(board, key=self.rank)
        self._numbers = {cell: number for number, cell in enumerate(self.board, 1)}
        self.placed, self.detect_dead_ends = list(placed), detect
        self.gaps = 0  # cells that may stay empty

    def candidates(self, path: Path) -> Iterator[Choice]:
        for cell in self.free_cells(path)[:1]:
            yield from self.choices_at(cell, self.moves(path))
            if self.gaps_left(path):
                yield Choice(EMPTY, cell)

    def objection(self, path: Path) -> Objection | None:
        if path[-1].move and (misfit := self.misfit(path[-1], path[:-1])):
            return misfit
        if self.detect_dead_ends and len(lost := self.uncoverable(path)) > self.gaps_left(path):
            return Objection("dead_end", tuple(sorted(lost)))
        return None

    def uncoverable(self, path: Path) -> set[Cell]:
        free, moves = set(self.free_cells(path)), self.moves(path)
        uncovered = free.copy()
        for cell in free:
            for choice in self.choices_at(cell, moves):
                cells = choice.move.cells
                would_help = free.issuperset(cells) and not uncovered.isdisjoint(cells)
                if would_help and not self.misfit(choice, path):
                    uncovered.difference_update(cells)
        return uncovered

    @abstractmethod
    def choices_at(self, cell: Cell, moves: list[Any]) -> Iterator[Choice]:
        """Each kind of piece that is left, in each orientation, with its lowest cell on `cell`."""

    @abstractmethod
    def misfit(self, choice: Choice, path: Path) -> Objection | None: ...

    @abstractmethod
    def stock(self) -> list[tuple[int, int]]:
        """For each kind of piece at the start: its copies and its orientations."""

    def moves(self, path: Path) -> list[Any]:
        return self.placed + [choice.move for choice in path if choice.move]

    def taken_cells(self, path: Path) -> set[Cell]:
        covered = {cell for move in self.moves(path) for cell in move.cells}
        return covered.union(choice.cell for choice in path)

    def free_cells(self, path: Path) -> list[Cell]:
        taken = self.taken_cells(path)
        return [cell for cell in self.board if cell not in taken]

    def gaps_left(self, path: Path) -> int:
        return self.gaps and self.gaps - sum(not choice.move for choice in path)

    def place_name(self, cell: Cell) -> str:
        return f"cell {self._numbers[cell]}" if cell in self._numbers else super().place_name(cell)

    def is_try(self, choice: Choice) -> bool:
        return choice.move is not None

    def unpruned_nodes(self) -> int:
        runs = [1]  # by length: the runs of pieces that the kinds so far can make
        for copies, orientations in [*self.stock(), (self.gaps, 1)]:
            longer = [0] * (len(runs) + copies)
            for length, ways in enumerate(runs):
                for more in range(copies + 1):
                    longer[length + more] += ways * comb(length + more, more) * orientations**more
            runs = longer
        return sum(runs)


class TilesProblem(LowestCellProblem):
    def __init__(
        self,
        puzzle: Tiles,
        placed: Sequence[PieceMove] = (),
        *,
        by_columns: bool = False,
        detect_dead_ends: bool = False,
    ) -> None:
        super().__init__(puzzle.board, placed, by_columns, detect_dead_ends)
        self.puzzle, self.on_board = puzzle, set(puzzle.board)
        pieces = puzzle.pieces.values()
        spare_cells = len(self.board) - sum(len(piece.shape) * piece.copies for piece in pieces)
        self.gaps = max(0, spare_cells) if puzzle.gaps else 0
        is_simple = puzzle.turns == "none" and not (placed or spare_cells)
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
        if self.puzzle.grid_name == "triangle":
            shape = self.puzzle.orientations[choice.move.piece][ord(choice.label[-1]) - ord("a")]
            if self.puzzle.grid.facing(shape[0]) != self.puzzle.grid.facing(cells[0]):
                return Objection("wrong_way")
        if outside := [cell for cell in cells if cell not in self.on_board]:
            return Objection("off_board", tuple(outside))
        if shared := self.taken_cells(path).intersection(cells):
            return Objection("overlap", tuple(sorted(shared)))
        return None

    def is_goal(self, path: Path) -> bool:
        return self.puzzle.is_complete(self.moves(path))

    def stock(self) -> list[tuple[int, int]]:
        used = Counter(move.piece for move in self.placed)
        return [
            (piece.copies - used[name], len(self.puzzle.orientations[name]))
            for name, piece in self.puzzle.pieces.items()
        ]


class EdgesProblem(LowestCellProblem):
    def __init__(
        self,
        puzzle: Edges,
        placed: Sequence[TileMove] = (),
        *,
        by_columns: bool = False,
        detect_dead_ends: bool = False,
    ) -> None:
        super().__init__(puzzle.board, placed, by_columns, detect_dead_ends)
        self.puzzle = puzzle
        turns = range(4 if puzzle.turns == "rotate" else 1)
        self.kinds: dict[int, Labels] = {}  # tile -> the same for all that are identical
        self.turns: dict[int, list[int]] = {}  # tile -> its turns that look different
        for tile, labels in enumerate(puzzle.tiles, 1):
            looks = [turned(labels, turn) for turn in turns]
            self.kinds[tile] = min(looks)
            self.turns[tile] = [turn for turn in turns if looks.index(looks[turn]) == turn]
        is_simple = puzzle.turns == "none" and not placed
        if is_simple and len(set(puzzle.tiles)) == len(puzzle.tiles):
            self.orders = len(puzzle.tiles)

    def _unused(self, moves: list[Any]) -> dict[Labels, list[int]]:
        used = {move.tile for move in moves}
        unused: dict[Labels, list[int]] = {}
        for tile, kind in self.kinds.items():
            if tile not in used:
                unused.setdefault(kind, []).append(tile)
        return unused

    def choices_at(self, cell: Cell, moves: list[Any]) -> Iterator[Choice]:
        for tile, *_ in self._unused(moves).values():
            for letter, turn in zip(ascii_lowercase, self.turns[tile], strict=False):
                yield Choice(f"{tile}{letter}", cell, TileMove(cell, tile, turn))

    def misfit(self, choice: Choice, path: Path) -> Objection | None:
        puzzle, lying = self.puzzle, {move.cell: move for move in self.moves(path)}
        labels = puzzle.facing(choice.move)
        for side, beside in enumerate(GRIDS["square"].neighbours(choice.cell)):
            if not puzzle.holds(beside) and puzzle.border not in (None, labels[side]):
                return Objection("border")
            if beside in lying and puzzle.facing(lying[beside])[side - 2] != puzzle.mate(
                labels[side]
            ):
                return Objection("mismatch", (beside,))
        return None

    def is_goal(self, path: Path) -> bool:
        return len(self.placed) + len(path) == len(self.board)

    def stock(self) -> list[tuple[int, int]]:
        return [
            (len(same), len(self.turns[same[0]])) for same in self._unused(self.placed).values()
        ]
