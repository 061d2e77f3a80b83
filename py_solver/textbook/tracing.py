"""Runs a textbook search on any position, and keeps count of what it does."""

from collections.abc import Iterator
from math import factorial
from typing import Any, NamedTuple

from ..families.base import PuzzleError, State
from ..families.edges import Edges
from ..families.queens import Queens
from ..families.tiles import Tiles
from .backtrack import Step
from .pieces import EdgesProblem, TilesProblem
from .problem import Problem
from .queens import DEEPEST, QueensProblem

_PROBLEMS: dict[type, Any] = {Queens: QueensProblem, Tiles: TilesProblem, Edges: EdgesProblem}


class Counters(NamedTuple):
    nodes: int = 1  # candidates that pass the test, and the root
    tries: int = 0
    solutions: int = 0
    skipped_orders: int | None = None


def problem_of(
    state: State, *, by_columns: bool = False, detect_dead_ends: bool = False
) -> Problem:
    if state.puzzle.clashes(state.placed):
        raise PuzzleError("the placed moves break a rule, so there is nothing to search")
    problem: Problem = _PROBLEMS[type(state.puzzle)](
        state.puzzle, state.placed, by_columns=by_columns, detect_dead_ends=detect_dead_ends
    )
    return problem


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
