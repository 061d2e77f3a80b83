"""A first example: find the rows of a matrix whose values keep rising."""

from collections.abc import Iterator, Sequence

from .problem import Choice, Objection, Path, Problem


def promising(values: list[int]) -> bool:
    return len(values) < 2 or values[-2] < values[-1]


class RisingRows(Problem):
    def __init__(self, matrix: Sequence[Sequence[int]]) -> None:
        self.matrix = matrix

    def candidates(self, path: Path) -> Iterator[Choice]:
        # At the root, any row may be begun. After that, only its next value can follow.
        rows = [path[0].cell[0]] if path else range(len(self.matrix))
        for row in rows:
            yield Choice(str(self.matrix[row][len(path)]), (row, len(path)))

    def objection(self, path: Path) -> Objection | None:
        row, column = path[-1].cell
        if promising([*self.matrix[row][: column + 1]]):
            return None
        return Objection("not_rising", ((row, column - 1),))

    def is_goal(self, path: Path) -> bool:
        return bool(path) and len(path) == len(self.matrix[path[0].cell[0]])
