"""What a booklet holds: its puzzles, with their levels and answers, and its words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog import LEVELS
from ..coach.levels import grade_puzzle
from ..coach.solutions import completions
from ..core.puzzle import State
from ..core.terms import Level
from ..engine.jobs import Deadline, Job

_SECONDS_FOR_ONE = 20
_LEVEL_NAMES: dict[str, str] = {level: level.capitalize() for level in LEVELS}


class Words(NamedTuple):
    language: str = "en"
    rules: str = "Rules"
    answers: str = "Answers"
    levels: Mapping[str, str] = _LEVEL_NAMES
    layer: str = "Layer {}"
    scan: str = "Stuck? Scan a puzzle’s code to get a hint."
    no_answer: str = "No answer was found."
    one_of_several: str = "One of several answers"


class Entry(NamedTuple):
    state: State  # only its givens are printed
    kind: str  # heads its rules
    rules: str
    title: str = ""
    level: Level | None = None
    letters: Mapping[str, str] = {}  # a toy's own, by the piece's name
    qr: Sequence[str] = ()  # rows of "0" and "1"
    answer: Sequence[Any] | None = None
    has_other_answers: bool = False


def solved_in_order(entries: Sequence[Entry], deadline: Deadline) -> Iterator[float | list[Entry]]:
    """Yield the share that is done, and last the entries. Those with no level come last."""
    solved: list[Entry] = []
    for entry in entries:
        job = _solved(entry, deadline.sooner(_SECONDS_FOR_ONE))
        try:
            while True:
                yield len(solved) / len(entries)
                next(job)
        except StopIteration as stop:
            solved.append(stop.value)
    yield sorted(solved, key=lambda entry: [*LEVELS, None].index(entry.level))


def _solved(entry: Entry, deadline: Deadline) -> Job[Entry]:
    state = State(entry.state.puzzle, entry.state.given)
    answers = []
    for moves in completions(state, deadline, distinct=True):
        if moves is not None:
            answers.append(moves)
        if len(answers) > 1:
            break
        yield
    level, has_others = entry.level, len(answers) > 1
    if len(answers) == 1 and not level:
        tally, way = yield from grade_puzzle(state, deadline)
        level = way.level if way else None
        has_others = tally.solutions > 1 and not state.puzzle.turned_is_same
    answer = answers[0] if answers else None
    return entry._replace(level=level, answer=answer, has_other_answers=has_others)
