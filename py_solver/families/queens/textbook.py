"""N queens: one queen to a row, so a candidate is a list of columns."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from ...core.puzzle import Cell, PuzzleError
from ...textbook.problem import DEEPEST, Choice, Moves, Objection, Path, Problem
from .rules import QueenMove, Queens


def promising(columns: list[int]) -> bool:
    row = len(columns) - 1
    for earlier in range(row):
        across = abs(columns[earlier] - columns[row])
        if across == 0 or across == row - earlier:
            return False
    return True


class QueensProblem(Problem):
    """With `by_columns`, there is one queen to a column instead."""

    ends_by_length = True

    def __init__(self, puzzle: Queens, placed: Moves, by_columns: bool, detect: bool) -> None:
        self.puzzle, self.detect_dead_ends = puzzle, detect
        self.placed = [move.cell for move in placed]
        self.is_classic = not (puzzle.regions or puzzle.blocked or placed or by_columns or detect)
        span, taken = range(puzzle.size), {cell[by_columns] for cell in self.placed}
        free = (line for line in span if line not in taken)
        self.lines = [[(at, line) if by_columns else (line, at) for at in span] for line in free]

    def candidates(self, path: Path) -> Iterator[Choice]:
        for number, cell in enumerate(self.lines[len(path)], 1):
            yield Choice(str(number), cell, QueenMove(cell))

    def objection(self, path: Path) -> Objection | None:
        if self.is_classic and promising([choice.cell[1] for choice in path]):
            return None
        *earlier, newest = self.placed + [choice.cell for choice in path]
        if attack := self.attack_on(newest, earlier):
            return attack
        if self.detect_dead_ends:
            for line in self.lines[len(path) :]:
                if all(self.attack_on(cell, [*earlier, newest]) for cell in line):
                    return Objection("dead_end", tuple(line))
        return None

    def attack_on(self, cell: Cell, queens: list[Cell]) -> Objection | None:
        row, column = cell
        regions = self.puzzle.regions
        if cell in self.puzzle.blocked:
            return Objection("blocked")
        for queen in queens:
            down, across = abs(queen[0] - row), abs(queen[1] - column)
            if across == 0 or down == 0:
                return Objection("column" if across == 0 else "row", (queen,))
            if not regions and across == down:
                return Objection("diagonal", (queen,))
            if regions and across == down == 1:
                return Objection("touching", (queen,))
            if regions and regions[queen[0]][queen[1]] == regions[row][column]:
                return Objection("region", (queen,))
        return None

    def is_goal(self, path: Path) -> bool:
        return len(path) == len(self.lines)

    def unpruned_nodes(self) -> int:
        return sum(self.puzzle.size**depth for depth in range(len(self.lines) + 1))


class StarsProblem(QueensProblem):
    """One star to a level. A line's stars are placed in order, so that no set is tried twice."""

    def __init__(self, puzzle: Queens, placed: Moves, by_columns: bool, detect: bool) -> None:
        super().__init__(puzzle, (), by_columns, detect)
        self.placed = [move.cell for move in placed]
        taken = Counter(cell[by_columns] for cell in self.placed)
        self.needs = [puzzle.stars - taken[number] for number in range(puzzle.size)]
        self.lines = [
            line for line, n in zip(self.lines, self.needs, strict=True) for _ in range(n)
        ]

    def candidates(self, path: Path) -> Iterator[Choice]:
        goes_on = path and self.lines[len(path)] is self.lines[len(path) - 1]
        return (c for c in super().candidates(path) if not goes_on or c.cell > path[-1].cell)

    def attack_on(self, cell: Cell, queens: list[Cell]) -> Objection | None:
        row, column = cell
        regions, stars = self.puzzle.regions, self.puzzle.stars
        if cell in self.puzzle.blocked:
            return Objection("blocked")
        for r, c in queens:
            if abs(r - row) <= 1 and abs(c - column) <= 1:
                return Objection("touching", ((r, c),))
        if len(full := [(r, c) for r, c in queens if c == column]) == stars:
            return Objection("column", tuple(full))
        if len(full := [(r, c) for r, c in queens if r == row]) == stars:
            return Objection("row", tuple(full))
        if (
            len(full := [(r, c) for r, c in queens if regions[r][c] == regions[row][column]])
            == stars
        ):
            return Objection("region", tuple(full))
        return None

    def unpruned_nodes(self) -> int:
        nodes = above = 1
        for needs in self.needs:
            nodes += above * sum(comb(self.puzzle.size, n) for n in range(1, needs + 1))
            above *= comb(self.puzzle.size, needs)
        return nodes


def problem_of(puzzle: Queens, placed: Moves, by_columns: bool, detect: bool) -> Problem:
    problem = StarsProblem if puzzle.stars > 1 else QueensProblem
    return problem(puzzle, placed, by_columns, detect)


def solve_n_queens(n: int) -> list[list[int]]:
    """Every way to place n queens, as the column of each row's queen, in the textbook's order."""
    if type(n) is not int or not 1 <= n <= DEEPEST:
        raise PuzzleError(f"n must be a whole number from 1 to {DEEPEST}, not {n!r}")
    steps = QueensProblem(Queens(n), (), by_columns=False, detect=False).steps()
    return [[c.cell[1] for c in step.path] for step in steps if step.kind == "solution"]
