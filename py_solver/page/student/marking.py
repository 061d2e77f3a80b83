"""Judges a student's code on every size: it must find just the true solutions."""

from itertools import islice
from typing import Any, NamedTuple

from ...engine.jobs import Deadline, Job
from ...textbook.problem import Path
from ...textbook.programs import ProgramName, program
from ...textbook.routine import watched_steps
from ..learn_messages import Fault, Marking, MarkRequest
from .code import StudentCode
from .hand_in import hand_in
from .pictures import picture_of
from .problems import ProgramProblem, sizes_of, student_problem

MOST_CHECKED = 200_000
MARK_SECONDS = 20  # for each size
_PICTURES_TRIED = 200  # so that a fault in `picture` is told before any tree is drawn
_Solutions = dict[str, list[Any]]  # by the way that Python writes them
_true_solutions: dict[tuple[ProgramName, int], _Solutions] = {}


class _Run(NamedTuple):
    checked: int
    promising: int
    reported: int  # a solution counts each time that it is reached
    solutions: _Solutions
    reached: set[str]  # those of the watched paths that passed
    complete: bool


def mark(request: MarkRequest) -> Job[Marking]:
    search = request["search"]
    name: ProgramName = "queens" if search["kind"] == "student" else search["program"]
    asked = search["size"]
    others = [] if name == "own" else [size for size in sizes_of(search) if size != asked]
    marking: Marking | None = None
    for size in asked, *others:
        problem = student_problem(search, size)
        expected = {} if name == "own" else (yield from _expected(name, size))
        run = yield from _run(problem, expected, Deadline(MARK_SECONDS))
        marking = marking or Marking(
            checked=run.checked,
            nodes=run.promising,
            solutions=run.reported,
            complete=True,
            fault=None,
            output=problem.code.output,
            hand_in="",
        )
        marking["fault"] = None if name == "own" else _fault(name, problem, run, expected)
        marking["complete"] = run.complete
        if marking["fault"] or not run.complete:
            break
    assert marking
    if search["kind"] == "program" and marking["complete"]:
        yield from _try_pictures(student_problem(search, asked))
    marking["hand_in"] = hand_in(request, name, marking)
    return marking


def _try_pictures(problem: ProgramProblem) -> Job[None]:
    if not problem.code.has("picture"):
        return
    picture_of(problem.code, [])
    steps = watched_steps(problem.candidates, problem.objection, problem.is_goal)
    for step in islice((step for step, _ in steps if step.kind == "try"), _PICTURES_TRIED):
        picture_of(problem.code, problem.values(step.path))
        yield


def _expected(name: ProgramName, size: int) -> Job[_Solutions]:
    if (name, size) not in _true_solutions:
        run = yield from _run(_worked(name, size), {}, Deadline())
        _true_solutions[name, size] = run.solutions
    return _true_solutions[name, size]


def _worked(name: ProgramName, size: int) -> ProgramProblem:
    return ProgramProblem(StudentCode(program(name).code, size))


def _run(problem: ProgramProblem, expected: _Solutions, deadline: Deadline) -> Job[_Run]:
    def written(path: Path) -> str:
        return problem.code.run(lambda: repr(problem.values(path)))

    starts = {repr(path[:end]) for path in expected.values() for end in range(len(path) + 1)}
    checked = promising = 1
    reported = 0
    solutions: _Solutions = {}
    reached, depth_on_track = {"[]"}, 0
    for step, _ in watched_steps(problem.candidates, problem.objection, problem.is_goal):
        if step.kind == "try":
            if checked >= MOST_CHECKED or deadline.passed:
                return _Run(checked, promising, reported, solutions, reached, False)
            checked += 1
            yield
        elif step.kind == "place":
            promising += 1
            depth_on_track = min(depth_on_track, len(step.path) - 1)
            is_next = depth_on_track + 1 == len(step.path)
            if starts and is_next and (start := written(step.path)) in starts:
                depth_on_track += 1
                reached.add(start)
        elif step.kind == "solution":
            reported += 1
            solutions[written(step.path)] = problem.values(step.path)
    return _Run(checked, promising, reported, solutions, reached, True)


def _fault(name: ProgramName, problem: ProgramProblem, run: _Run, true: _Solutions) -> Fault | None:
    missed = [path for key, path in true.items() if run.complete and key not in run.solutions]
    starts = (path[:end] for path in missed for end in range(len(path) + 1))
    unreached = [start for start in starts if repr(start) not in run.reached]
    wrong = [path for key, path in run.solutions.items() if key not in true]
    if not (missed or wrong):
        return None
    path = min(unreached or missed, key=len) if missed else wrong[0]
    fault = Fault(
        kind="lost" if missed else "wrong",
        size=problem.code.size,
        path=problem.code.written(path),
        found=len(run.solutions) - len(wrong),
        expected=len(true),
    )
    if problem.state:
        fault["columns"] = path
    else:  # a lost path is in the worked program's terms, which the student may have changed
        drawer = _worked(name, problem.code.size) if missed else problem
        fault["picture"] = picture_of(drawer.code, path)
    return fault
