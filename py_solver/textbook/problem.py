"""A problem for the textbook's search, and the counts that the search runs up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import factorial
from typing import Any, NamedTuple

from ..core.puzzle import Cell, PuzzleError
from ..core.terms import PruneCode
from .backtrack import Step, backtrack

DEEPEST = 500  # each level is a Python call


class Choice(NamedTuple):
    label: str  # as in the tree: "2a" is piece 2 in its first orientation
    cell: Cell  # the one that it is tried for
    move: Any = None  # None for a value of the rising rows, or a cell left empty


class Objection(NamedTuple):
    code: PruneCode
    cells: tuple[Cell, ...] = ()


Path = tuple[Choice, ...]
Moves = Sequence[Any]


class Problem(ABC):
    orders: int | None = None  # k, if the search is a walk through the k! orders of k pieces
    ends_by_length = False  # whether every path goes on until it has the length of a solution

    @abstractmethod
    def candidates(self, path: Path) -> Iterable[Choice]: ...

    @abstractmethod
    def objection(self, path: Path) -> Objection | None: ...

    @abstractmethod
    def is_goal(self, path: Path) -> bool: ...

    def unpruned_nodes(self) -> int:
        """The size of the tree if no candidate were tested until it is complete."""
        raise PuzzleError("this search has no race")

    def place_name(self, cell: Cell) -> str:
        return str(list(cell))

    def is_try(self, choice: Choice) -> bool:
        return True

    def late_objection(self, path: Path) -> Objection | None:
        """The test of a search with no pruning, which looks only at a complete path."""
        ends = range(1, len(path) + 1) if self.is_goal(path) else ()
        return next(filter(None, (self.objection(path[:end]) for end in ends)), None)

    def steps(self) -> Iterator[Step]:
        return backtrack(self.candidates, self.objection, self.is_goal)


class Counters(NamedTuple):
    nodes: int = 1  # candidates that pass the test, and the root
    tries: int = 0
    solutions: int = 0
    skipped_orders: int | None = None


def start_of(problem: Problem) -> Counters:
    return Counters(skipped_orders=None if problem.orders is None else 0)


def counted(problem: Problem, steps: Iterator[Step]) -> Iterator[tuple[Step, Counters]]:
    """Each step, with the counts that include it."""
    nodes, tries, solutions, skipped = start_of(problem)
    for step in steps:
        if step.kind == "try":
            tries += problem.is_try(step.path[-1])
            if len(step.path) > DEEPEST:
                raise PuzzleError(f"the search is past the limit of {DEEPEST} moves deep")
        elif step.kind == "prune" and problem.orders is not None and skipped is not None:
            skipped += factorial(problem.orders - len(step.path))
        nodes += step.kind == "place"
        solutions += step.kind == "solution"
        yield step, Counters(nodes, tries, solutions, skipped)
