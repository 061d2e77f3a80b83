"""Answers the Learn view's requests, with steps from the real textbook searches."""

import json
from collections import deque
from collections.abc import Generator
from typing import Any, NamedTuple

from ..coach.verdict import judge, judge_without_search
from ..core.puzzle import State
from ..engine.jobs import Deadline, Job
from ..engine.restarts import find_solution
from ..families import problem_of
from ..formats.json_form import move_to_json, position_from_json
from ..textbook.backtrack import Step, backtrack
from ..textbook.problem import Choice, Counters, Path, Problem, counted
from ..textbook.rising_rows import RisingRows
from . import learn_messages as learn
from .exercise import StudentError, StudentTest, mark
from .race import race

TRACE_SECONDS = 20
_SECONDS_TO_JUDGE_A_NODE = 0.05

Answers = Generator[learn.LearnAnswer | None, None, None]


class _CountedStep(NamedTuple):
    step: Step
    counters: Counters
    line: int


class _Cursor:
    """A search that is kept between requests, so that the next batch goes on from the last."""

    def __init__(self, search: learn.TextbookSearch) -> None:
        self.key, self.index = json.dumps(search), 0
        self.state: State | None = None
        test = None
        if search["kind"] == "rising_rows":
            self.problem: Problem = RisingRows(search["matrix"])
        elif search["kind"] == "student":
            student = StudentTest(search)
            self.state, test = student.state, student.objection
            self.problem = problem_of(self.state)
        else:
            self.state = position_from_json(search["position"])
            by_columns, detect = search["by_columns"], search["detect_dead_ends"]
            self.problem = problem_of(self.state, by_columns=by_columns, dead_ends=detect)
        self._search = self.problem.steps(test)
        self._counted = counted(self.problem, self._search)
        self._doom: list[tuple[Choice | None, bool]] = []  # along the path last asked about

    def advance(self) -> _CountedStep | None:
        if not (taken := next(self._counted, None)):
            return None
        self.index += 1
        return _CountedStep(*taken, _line_reached(self._search))

    def dooms(self, path: Path) -> Job[list[bool]]:
        """Whether the root, and each node along the path, is proved to have no solution below."""
        for depth, choice in enumerate((None, *path)):
            if [known for known, _ in self._doom[depth : depth + 1]] != [choice]:
                del self._doom[depth:]
                inherited = depth > 0 and self._doom[-1][1]
                self._doom.append((choice, inherited or (yield from self._is_doomed(path[:depth]))))
        return [doomed for _, doomed in self._doom[: len(path) + 1]]

    def _is_doomed(self, path: Path) -> Job[bool]:
        if not self.state:
            return False
        state = self.state.played(choice.move for choice in path if choice.move)
        deadline = Deadline(_SECONDS_TO_JUDGE_A_NODE)
        empty = {choice.cell for choice in path if not choice.move}
        if not empty or judge_without_search(state):
            return (yield from judge(state, deadline)).verdict in ("dead_end", "conflict")
        encoding = state.puzzle.encoding
        banned = [
            option
            for option in range(len(encoding.model))
            if any(empty.intersection(move.cells) for move in encoding.moves_of([option], ()))
        ]
        chosen = encoding.options_of(state.placed)
        finding = yield from find_solution(encoding.engine, chosen, deadline, banned)
        return finding.settled and finding.solution is None


_kept_cursors: list[_Cursor] = []  # at most one


def answers(request: learn.LearnRequest) -> Answers:
    try:
        if request["type"] == "trace":
            yield from _trace(request)
        elif request["type"] == "race":
            yield from race(position_from_json(request["position"]))
        else:
            yield (yield from mark(StudentTest(request["search"])))
    except StudentError as error:
        yield learn.CodeError(message=str(error), line=error.line)


def _line_reached(search: Any) -> int:
    """The line of `backtrack` where its innermost call has stopped."""
    while search.gi_yieldfrom:
        search = search.gi_yieldfrom
    return int(search.gi_frame.f_lineno) - backtrack.__code__.co_firstlineno + 1


def _trace(request: learn.TraceRequest) -> Answers:
    cursor = _kept_cursors.pop() if _kept_cursors else None
    if not cursor or cursor.key != json.dumps(request["search"]) or cursor.index > request["start"]:
        cursor = _Cursor(request["search"])
    deadline, to_solution = Deadline(TRACE_SECONDS), request.get("to_solution", False)
    window: deque[_CountedStep] = deque(maxlen=request["limit"])
    while latest := cursor.advance():
        window.append(latest)
        wanted = cursor.index - request["start"]
        is_solution = wanted > 0 and latest.step.kind == "solution"
        is_enough = is_solution if to_solution else wanted >= request["limit"]
        if is_enough or deadline.passed:
            break
        yield None
    # Steps before the start are given only if there is nothing else to give.
    while cursor.index > request["start"] > cursor.index - len(window):
        window.popleft()
    path: Path = window[0].step.path if window else ()
    if window and window[0].step.kind not in ("backtrack", "solution"):
        path = path[:-1]  # the first step is about this choice, so it is not yet placed
    trace = learn.Trace(
        start=cursor.index - len(window),
        path=[*map(_choice, path)],
        path_doomed=(yield from cursor.dooms(path))[1:],
        steps=[],
        last=latest is None,
        orders=cursor.problem.orders,
    )
    for taken in window:
        trace["steps"].append(_step(taken))
        if taken.step.kind == "place":
            trace["steps"][-1]["doomed"] = (yield from cursor.dooms(taken.step.path))[-1]
        yield None
    _kept_cursors[:] = [cursor]
    yield trace


def _choice(choice: Choice) -> learn.TraceChoice:
    move = choice.move and move_to_json(choice.move)
    return {"label": choice.label, "cell": list(choice.cell), "move": move}


def _step(counted_step: _CountedStep) -> learn.TraceStep:
    (kind, path, reason), counters, line = counted_step
    step = learn.TraceStep(
        kind=kind,
        depth=len(path),
        choice=_choice(path[-1]) if path else None,
        line=line,
        nodes=counters.nodes,
        tries=counters.tries,
        solutions=counters.solutions,
    )
    if counters.skipped_orders is not None:
        step["skipped_orders"] = str(counters.skipped_orders)
    if reason:
        step["prune_code"], step["prune_cells"] = reason.code, [*map(list, reason.cells)]
    return step
