"""A student's own promising test for queens. The page runs it in a worker of its own."""

import traceback
from collections.abc import Callable

from ..engine.jobs import Job
from ..families.base import PuzzleError
from ..families.queens import Queens
from ..learn_messages import Marking
from .problem import Objection, Path
from .queens import QueensProblem, solve_n_queens

LARGEST = 6  # a test that lets everything pass must still end
_FILE_NAME = "<promising>"


class StudentError(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class StudentQueens(QueensProblem):
    """`promising(columns)` gets the column of each queen so far, from 0, with the newest last."""

    def __init__(self, size: int, code: str) -> None:
        if not 1 <= size <= LARGEST:
            raise PuzzleError(f"the size must be from 1 to {LARGEST}")
        super().__init__(Queens(size))
        self._names: dict[str, object] = {"n": size}
        _blaming_the_student(lambda: exec(compile(code, _FILE_NAME, "exec"), self._names))

    def passes(self, columns: list[int]) -> bool:
        promising = self._names.get("promising")
        if not callable(promising):
            raise StudentError("there is no function named promising")
        answer = _blaming_the_student(lambda: promising(columns.copy()))
        if not isinstance(answer, bool):
            raise StudentError(f"promising({columns}) must give True or False, not {answer!r:.40}")
        return answer

    def objection(self, path: Path) -> Objection | None:
        return None if self.passes([choice.cell[1] for choice in path]) else Objection("your_test")


def _blaming_the_student(run: Callable[[], object]) -> object:
    try:
        return run()
    except SyntaxError as error:
        raise StudentError(f"{type(error).__name__}: {error.msg}", error.lineno) from None
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == _FILE_NAME]
        raise StudentError(f"{type(error).__name__}: {error}", (None, *lines)[-1]) from None


def mark(problem: StudentQueens) -> Job[Marking]:
    expected = solve_n_queens(problem.puzzle.size)
    starts = {tuple(columns[:end]) for columns in expected for end in range(len(columns) + 1)}
    nodes, found, lost, wrong = 1, 0, None, None
    for step in problem.steps():
        columns = [choice.cell[1] for choice in step.path]
        nodes += step.kind == "place"
        if step.kind == "prune" and tuple(columns) in starts:
            lost = min(lost or columns, columns, key=len)
        elif step.kind == "solution" and columns in expected:
            found += 1
        elif step.kind == "solution":
            wrong = wrong or columns
        yield
    return Marking(nodes=nodes, found=found, expected=len(expected), lost=lost, wrong=wrong)
