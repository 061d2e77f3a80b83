"""Judges a student's code on every size: it must find just the true solutions."""

from itertools import islice
from typing import Any

from ...engine.jobs import Deadline, Job
from ...textbook.backtrack import Step
from ...textbook.programs import ProgramName, program
from ...textbook.routine import watched_steps
from ..learn_messages import Fault, FaultKind, Marking, MarkRequest
from .code import StudentCode
from .hand_in import hand_in
from .meaning import meaning, spelling
from .pictures import picture_of
from .problems import ProgramProblem, check_size, sizes_of, student_problem

MOST_CHECKED = 200_000
MARK_SECONDS = 20  # for each size
_PICTURES_TRIED = 500  # so that a fault in `picture` is told before any tree is drawn
_Solutions = dict[str, list[Any]]  # by meaning
_true_solutions: dict[tuple[ProgramName, int], _Solutions] = {}


class _Run:
    """One whole search, and what it does with each start of a true solution."""

    def __init__(self, name: ProgramName, problem: ProgramProblem, true: _Solutions | None) -> None:
        self.name, self.problem, self.true = name, problem, true
        self.checked = self.promising = 1
        self.reported = 0  # a solution counts each time that it is reached
        self.complete = False
        self.solutions: _Solutions = {}
        paths = true.values() if true else ()
        self._starts = {spelling(path[:end]) for path in paths for end in range(len(path) + 1)}
        self._fates = {spelling([]): "place"}  # the kind of the last step that judged it
        self._depth_on_track = 0
        self._first_wrong: Fault | None = None

    def search(self, deadline: Deadline) -> Job[None]:
        problem = self.problem
        for step, _ in watched_steps(
            problem.candidates, problem.objection, problem.is_goal, self._note
        ):
            if step.kind == "try":
                if self.checked >= MOST_CHECKED or deadline.passed:
                    return
                self.checked += 1
                yield
            self.promising += step.kind == "place"
            self.reported += step.kind == "solution"
        self.complete = True

    def _note(self, step: Step) -> None:
        code, depth = self.problem.code, len(step.path)
        if step.kind == "backtrack":
            self._depth_on_track = min(self._depth_on_track, depth - 1)
        elif step.kind != "try" and self._starts and depth <= self._depth_on_track + 1:
            start = code.run(lambda: spelling(self.problem.values(step.path)))
            if start in self._starts:
                self._fates[start] = step.kind
                self._depth_on_track += step.kind == "place"
        if step.kind == "solution":
            path = self.problem.values(step.path)
            meant = code.run(lambda: meaning(self.name, path))
            self.solutions[meant] = path
            if self.true is not None and meant not in self.true:
                self._first_wrong = self._first_wrong or self._fault("wrong", path, self.problem)

    def fault(self) -> Fault | None:
        true = self.true if self.true and self.complete else {}
        causes = [self._cause(path) for meant, path in true.items() if meant not in self.solutions]
        if not (losses := [cause for cause in causes if cause[0] != "wrong"]):
            return self._first_wrong and {**self._first_wrong, "found": self._found()}
        kind, path = min(losses, key=lambda loss: len(loss[1]))
        # That path is in the worked program's terms, which the student may have changed.
        return self._fault(kind, path, _worked(self.name, self.problem.code.size))

    def _cause(self, missed: list[Any]) -> tuple[FaultKind, list[Any]]:
        """Why the search never reports this solution, and the start of it at which that happens."""
        causes: dict[str | None, FaultKind]
        causes = {None: "not_offered", "prune": "pruned", "solution": "wrong"}
        for end in range(len(missed) + 1):
            if kind := causes.get(self._fates.get(spelling(missed[:end]))):
                return kind, missed[:end]
        return "not_accepted", missed

    def _found(self) -> int:
        return len(self.solutions.keys() & (self.true or {}).keys())

    def _fault(self, kind: FaultKind, path: list[Any], drawer: ProgramProblem) -> Fault:
        code = drawer.code
        fault = Fault(
            kind=kind,
            size=code.size,
            path=code.written(path),
            found=self._found(),
            expected=len(self.true or {}),
        )
        if kind == "not_offered":
            fault |= {"path": code.written(path[:-1]), "choice": code.written(path[-1])}
        if self.problem.state:
            fault["columns"] = path
        else:
            fault["picture"] = picture_of(code, path)
        return fault


def mark(request: MarkRequest) -> Job[Marking]:
    search = request["search"]
    name: ProgramName = "queens" if search["kind"] == "student" else search["program"]
    asked = search["size"]
    check_size(search, asked)
    others = [] if name == "own" else [size for size in sizes_of(search) if size != asked]
    marking: Marking | None = None
    for size in asked, *others:
        true = None if name == "own" else (yield from _expected(name, size))
        problem = student_problem(search, size)
        run = _Run(name, problem, true)
        yield from run.search(Deadline(MARK_SECONDS))
        marking = marking or Marking(
            checked=run.checked,
            nodes=run.promising,
            solutions=run.reported,
            complete=True,
            fault=None,
            output=problem.code.output,
            hand_in="",
        )
        marking["fault"] = run.fault()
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

    def draw(step: Step) -> None:
        picture_of(problem.code, problem.values(step.path))

    steps = watched_steps(problem.candidates, problem.objection, problem.is_goal, draw)
    for _ in islice(steps, _PICTURES_TRIED):
        yield


def _expected(name: ProgramName, size: int) -> Job[_Solutions]:
    if (name, size) not in _true_solutions:
        run = _Run(name, _worked(name, size), None)
        yield from run.search(Deadline())
        _true_solutions[name, size] = run.solutions
    return _true_solutions[name, size]


def _worked(name: ProgramName, size: int) -> ProgramProblem:
    return ProgramProblem(StudentCode(program(name).code, size))
