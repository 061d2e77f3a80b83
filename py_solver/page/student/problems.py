"""A student's code as a problem for the textbook's search."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ...core.puzzle import PuzzleError, State
from ...families import problem_of
from ...formats.puzzle_file import parse_values
from ...textbook.problem import Choice, Objection, Path, Problem
from ...textbook.programs import program
from ..learn_messages import ProgramSearch, StudentSearch
from .code import StudentCode, clipped

QUEENS_SIZES = [4, 5, 6]  # a test that lets everything pass must still end


class ProgramProblem(Problem):
    """A choice's `move` is the student's own value."""

    state: State | None = None

    def __init__(self, code: StudentCode) -> None:
        self.code = code

    def values(self, path: Path) -> list[Any]:
        return [choice.move for choice in path]

    def candidates(self, path: Path) -> Iterator[Choice]:
        for value in self.code.candidates(self.values(path)):
            yield Choice(clipped(self.code.run(partial(str, value))), (), value)

    def objection(self, path: Path) -> Objection | None:
        return None if self.code.test("promising", self.values(path)) else Objection("your_test")

    def is_goal(self, path: Path) -> bool:
        return self.code.test("is_goal", self.values(path))


class QueensTest(ProgramProblem):
    """The search is ours, and only `promising(columns)` is the student's."""

    def __init__(self, code: StudentCode) -> None:
        super().__init__(code)
        self.state = parse_values({"kind": "queens", "size": code.size}).state
        self._queens = problem_of(self.state)

    def values(self, path: Path) -> list[Any]:
        return [choice.cell[1] for choice in path]

    def candidates(self, path: Path) -> Iterator[Choice]:
        return iter(self._queens.candidates(path))

    def is_goal(self, path: Path) -> bool:
        return self._queens.is_goal(path)


def sizes_of(search: StudentSearch | ProgramSearch) -> list[int]:
    return QUEENS_SIZES if search["kind"] == "student" else program(search["program"]).sizes


def check_size(search: StudentSearch | ProgramSearch, size: int) -> None:
    if size not in (sizes := sizes_of(search)):
        raise PuzzleError(f"the size must be one of {', '.join(map(str, sizes))}")


def student_problem(search: StudentSearch | ProgramSearch, size: int) -> ProgramProblem:
    check_size(search, size)
    kind = QueensTest if search["kind"] == "student" else ProgramProblem
    return kind(StudentCode(search["code"], size))
