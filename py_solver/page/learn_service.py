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


class _CountedStep(NamedTuple):
    step: Step
    counters: Counters
    line: int
    checked: int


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
        watched = watched_steps(problem.candidates, test or problem.objection, problem.is_goal)
        steps, self._lines = tee(watched)
        self._counted, self._checked = counted(problem, (step for step, _ in steps)), 1
        self._doom: list[tuple[Choice | None, bool]] = []  # along the path last asked about

    def advance(self) -> _CountedStep | None:
        if not (taken := next(self._counted, None)):
            return None
        self.index += 1
        self._checked += taken[0].kind == "try"
        return _CountedStep(*taken, next(self._lines)[1], self._checked)

    def choice(self, path: Path) -> learn.TraceChoice:
        """The last one of the path."""
        label, cell, move = path[-1]
        if picture := self.picture(path):
            return {"label": label, "cell": [], "move": None, "picture": picture}
        return {"label": label, "cell": list(cell), "move": move and move_to_json(move)}

    def picture(self, path: Path) -> learn.PathPicture | None:
        program = self._program
        return picture_of(program.code, program.values(path)) if program else None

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
    path: Path = window[0].step.path if window else ()
    if window and window[0].step.kind not in ("backtrack", "solution"):
        path = path[:-1]  # the first step is about this choice, so it is not yet placed
    root_doomed, *path_doomed = yield from cursor.dooms(path)
    trace = learn.Trace(
        start=cursor.index - len(window),
        path=[cursor.choice(path[:end]) for end in range(1, len(path) + 1)],
        path_doomed=path_doomed,
        root_doomed=root_doomed,
        steps=[],
        last=latest is None,
        orders=cursor.problem.orders,
    )
    if picture := cursor.picture(()):
        trace["root_picture"] = picture
    for taken in window:
        trace["steps"].append(_step(taken, cursor))
        if taken.step.kind == "place":
            trace["steps"][-1]["doomed"] = (yield from cursor.dooms(taken.step.path))[-1]
        yield None
    _kept_cursors[:] = [cursor]
    yield trace


def _step(counted_step: _CountedStep, cursor: _Cursor) -> learn.TraceStep:
    (kind, path, reason), counters, line, checked = counted_step
    step = learn.TraceStep(
        kind=kind,
        depth=len(path),
        choice=cursor.choice(path) if path else None,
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
