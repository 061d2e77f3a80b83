"""Answers the Learn view's requests, with steps from the real textbook searches."""

import json
from collections import deque
from collections.abc import Generator
from itertools import tee
from typing import NamedTuple

from ..coach.verdict import judge, judge_without_search
from ..core.puzzle import PuzzleError, State
from ..engine.jobs import Deadline, Job
from ..engine.solving import find_solution
from ..families import problem_of
from ..formats.json_form import move_to_json, position_from_json
from ..textbook.backtrack import Step
from ..textbook.problem import Choice, Counters, Path, Problem, counted
from ..textbook.rising_rows import RisingRows
from ..textbook.routine import watched_steps
from . import learn_messages as learn
from .race import race
from .student.code import StudentError
from .student.marking import mark
from .student.pictures import picture_of
from .student.problems import ProgramProblem, student_problem

TRACE_SECONDS = 20
_SECONDS_TO_JUDGE_A_NODE = 0.05

Answers = Generator[learn.LearnAnswer | None, None, None]
_Pictures = tuple[learn.PathPicture, ...]


class _CountedStep(NamedTuple):
    step: Step
    counters: Counters
    line: int
    checked: int
    pictures: _Pictures  # of each start of the path, each from its latest step


class _Cursor:
    """A search that is kept between requests, so that the next batch goes on from the last."""

    def __init__(self, search: learn.TextbookSearch) -> None:
        self.key, self.index = json.dumps(search), 0
        self.state: State | None = None
        self._program: ProgramProblem | None = None
        test = None
        if search["kind"] == "rising_rows":
            self.problem: Problem = RisingRows(search["matrix"])
        elif search["kind"] == "student" or search["kind"] == "program":
            self.problem = student = student_problem(search, search["size"])
            self.state, self._program = student.state, None if student.state else student
        else:
            self.state = position_from_json(search["position"])
            by_columns, detect = search["by_columns"], search["detect_dead_ends"]
            self.problem = problem_of(self.state, by_columns=by_columns, dead_ends=detect)
            if search.get("no_pruning"):
                if not self.problem.ends_by_length:
                    raise PuzzleError("this puzzle has no search without pruning")
                test = self.problem.late_objection
        problem, self.tests_late = self.problem, test is not None
        self.root_picture = picture_of(self._program.code, []) if self._program else None
        self._drawn: deque[learn.PathPicture] = deque()  # for the steps that the search is ahead by
        self._pictures: _Pictures = ()
        test = test or problem.objection
        watched = watched_steps(problem.candidates, test, problem.is_goal, self._draw)
        steps, self._lines = tee(watched)
        self._counted, self._checked = counted(problem, (step for step, _ in steps)), 1
        self._doom: list[tuple[Choice | None, bool]] = []  # along the path last asked about

    def advance(self) -> _CountedStep | None:
        if not (taken := next(self._counted, None)):
            return None
        self.index += 1
        self._checked += taken[0].kind == "try"
        if self._program and (depth := len(taken[0].path)):
            self._pictures = (*self._pictures[: depth - 1], self._drawn.popleft())
        return _CountedStep(*taken, next(self._lines)[1], self._checked, self._pictures)

    def _draw(self, step: Step) -> None:
        """It can't wait, since a picture may show what the search changes, like the best so far."""
        if self._program and step.path:
            self._drawn.append(picture_of(self._program.code, self._program.values(step.path)))

    def dooms(self, path: Path) -> Job[list[bool]]:
        """Whether the root, and each node along the path, is proved to have no solution below."""
        for depth, choice in enumerate((None, *path)):
            if depth >= len(self._doom) or self._doom[depth][0] is not choice:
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
        outcome = yield from find_solution(encoding.engine, chosen, deadline, banned)
        return outcome.settled and outcome.solution is None


_kept_cursors: list[_Cursor] = []  # at most one


def answers(request: learn.LearnRequest) -> Answers:
    try:
        if request["type"] == "trace":
            yield from _trace(request)
        elif request["type"] == "race":
            yield from race(position_from_json(request["position"]))
        else:
            yield (yield from mark(request))
    except StudentError as error:
        yield error.answer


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
    path, pictures = (window[0].step.path, window[0].pictures) if window else ((), ())
    if window and window[0].step.kind not in ("backtrack", "solution"):
        path = path[:-1]  # the first step is about this choice, so it is not yet placed
    root_doomed, *path_doomed = yield from cursor.dooms(path)
    trace = learn.Trace(
        start=cursor.index - len(window),
        path=[_choice(path, pictures, at) for at in range(len(path))],
        path_doomed=path_doomed,
        root_doomed=root_doomed,
        steps=[],
        last=latest is None,
        orders=cursor.problem.orders,
    )
    if cursor.root_picture:
        trace["root_picture"] = cursor.root_picture
    for taken in window:
        trace["steps"].append(_step(taken, cursor))
        if taken.step.kind == "place":
            trace["steps"][-1]["doomed"] = (yield from cursor.dooms(taken.step.path))[-1]
        yield None
    _kept_cursors[:] = [cursor]
    yield trace


def _choice(path: Path, pictures: _Pictures, at: int) -> learn.TraceChoice:
    label, cell, move = path[at]
    if pictures:
        return {"label": label, "cell": [], "move": None, "picture": pictures[at]}
    return {"label": label, "cell": list(cell), "move": move and move_to_json(move)}


def _step(counted_step: _CountedStep, cursor: _Cursor) -> learn.TraceStep:
    (kind, path, reason), counters, line, checked, pictures = counted_step
    step = learn.TraceStep(
        kind=kind,
        depth=len(path),
        choice=_choice(path, pictures, -1) if path else None,
        line=line,
        checked=checked,
        nodes=counters.nodes,
        tries=counters.tries,
        solutions=counters.solutions,
    )
    if counters.skipped_orders is not None:
        step["skipped_orders"] = str(counters.skipped_orders)
    if reason:
        step["prune_code"], step["prune_cells"] = reason.code, [*map(list, reason.cells)]
    if cursor.tests_late and reason:
        depths = range(1, len(path) + 1)
        step["prune_depth"] = next(end for end in depths if cursor.problem.objection(path[:end]))
    elif cursor.tests_late and kind == "place":
        step["untested"] = not cursor.problem.is_goal(path)
    return step
