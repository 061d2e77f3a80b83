"""How many nodes each way of searching checks for all the solutions of one position."""

import random
from collections.abc import Iterator

from ..core.puzzle import State
from ..engine.jobs import Deadline, Job
from ..families import problem_of
from ..textbook.problem import Path, Problem
from .learn_messages import Method, Race, Racer, RaceResult

_SECONDS_TO_RUN = 2.0
_SECONDS_TO_ESTIMATE = 1.0
_FEWEST_DESCENTS = 10


def race(state: State) -> Iterator[Race | None]:
    """Yield the results so far as each is known, and None between slices."""
    textbook, wary = problem_of(state), problem_of(state, dead_ends=True)
    unpruned = str(textbook.unpruned_nodes())
    results = [RaceResult(racer="no_pruning", checked=unpruned, method="computed")]
    jobs: dict[Racer, Job[tuple[int, Method]]] = {
        "textbook": _run_or_estimate(textbook),
        "dead_ends": _run_or_estimate(wary),
        "fewest_first": _fewest_first(state),
    }
    yield {"results": results.copy()}
    for racer, job in jobs.items():
        nodes, method = yield from job
        results.append({"racer": racer, "checked": str(nodes), "method": method})
        yield {"results": results.copy()}


def _run_or_estimate(problem: Problem) -> Job[tuple[int, Method]]:
    nodes, deadline = 1, Deadline(_SECONDS_TO_RUN)
    for step in problem.steps():
        nodes += step.kind == "try"
        if deadline.passed:
            return max(nodes, (yield from estimate(problem))), "estimated"
        yield
    return nodes, "run"


def estimate(problem: Problem) -> Job[int]:
    """Knuth's estimate: walk down at random, and suppose that every node branches as these do."""
    chance, deadline = random.Random(0), Deadline(_SECONDS_TO_ESTIMATE)
    total = descents = 0
    while descents < _FEWEST_DESCENTS or not deadline.passed:
        path: Path = ()
        width, total = 1, total + 1
        while width:
            children = []
            for choice in () if problem.is_goal(path) else problem.candidates(path):
                total += width
                if problem.objection((*path, choice)) is None:
                    children.append(choice)
                yield
            if width := width * len(children):
                path = (*path, chance.choice(children))
        descents += 1
    return total // descents


def _fewest_first(state: State) -> Job[tuple[int, Method]]:
    encoding, deadline = state.puzzle.encoding, Deadline(_SECONDS_TO_RUN)
    chosen = encoding.options_of(state.placed)
    if len(chosen) < len(state.placed):  # a move that the model knows to be hopeless
        return 1, "run"
    with encoding.engine.search(chosen) as search:
        while not (search.finished or deadline.passed):
            search.advance()
            yield
        if search.finished:
            return max(1, search.nodes), "run"
        return int(search.nodes / (search.progress or 1)), "estimated"
