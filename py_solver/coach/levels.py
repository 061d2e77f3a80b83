"""The level of any puzzle that has one solution up to symmetry, and the steps that set it."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple, get_args

from ..core.puzzle import Cell, Note, State
from ..core.terms import Level, Rule
from ..engine.jobs import Deadline, Job, OutOfTimeError
from .candidates import Candidates, as_bits, candidates_in, members
from .deductions import Deduction, deductions_of
from .grading import grading
from .inference import Inference, length
from .ladder import EASY, HARD, SUPPOSED_BY_LEVEL
from .reasoner import within
from .solutions import Tally, symmetries_of, tallies
from .techniques.what_if import from_trials
from .verdict import judge

_LEVELS: tuple[Level, ...] = get_args(Level)
_SECONDS_TO_COUNT_RIVALS = 10  # with a second solution there is no level to wait for


class _Step(NamedTuple):
    level: int
    inference: Inference
    is_choice: bool = False  # it takes one of several moves that only symmetry tells apart

    @property
    def difficulty(self) -> tuple[int, int, int, bool]:
        step = self.inference
        return self.level, length([step]), len(step.items), not step.place


class HardestStep(NamedTuple):
    state: State  # with the moves, crosses and notes of the steps before it
    deduction: Deduction | None  # None where the techniques get stuck
    up_to_symmetry: bool = False  # its cases leave out the images of each other


class Way(NamedTuple):
    """How far the techniques get, with the easiest at each step."""

    state: State
    level: Level
    steps: Sequence[_Step] = ()
    is_stuck: bool = False  # the rest takes trial and error

    @property
    def techniques(self) -> list[Rule]:
        """Hardest first."""
        steps = sorted(self.steps, key=lambda step: step.difficulty, reverse=True)
        choice = ["choice"] * any(step.is_choice for step in steps)
        return [*dict.fromkeys([*(step.inference.rule for step in steps), *choice])]

    def hardest_step(self) -> HardestStep | None:
        """None if nothing has to be worked out."""
        steps = self.steps
        if self.is_stuck:
            return HardestStep(self._after(steps)[0], None)
        argued = (at for at, step in enumerate(steps) if step.inference.rule != "choice")
        at = max(argued, key=lambda at: steps[at].difficulty, default=None)
        if at is None:
            return None
        state, candidates = self._after(steps[:at])
        (deduction,) = deductions_of(state, candidates, [steps[at].inference])
        return HardestStep(state, deduction, steps[at].is_choice)

    def _after(self, steps: Sequence[_Step]) -> tuple[State, Candidates]:
        state, candidates = self.state, candidates_in(self.state)
        assert candidates
        encoding, crossed = state.puzzle.encoding, 0
        notes: dict[tuple[Cell, ...], Note] = {}
        for _, step, _ in steps:
            state = state.played(encoding.moves_of(members(step.place), state.placed))
            crossed |= step.rules_out
            notes.update(step.notes)
            candidates = step.apply(candidates)
        crosses = tuple(c for move in encoding.moves_of(members(crossed), ()) for c in move.cells)
        return state._replace(crosses=crosses, notes=(*notes.values(),)), candidates


class Graded(NamedTuple):
    tally: Tally  # with `distinct`
    way: Way | None  # None unless there is one solution up to symmetry, and time was enough


def grade_puzzle(state: State, deadline: Deadline) -> Job[Graded]:
    """Counts and grades the puzzle with its givens. The player's moves play no part."""
    start, patience = State(state.puzzle, state.given), Deadline(_SECONDS_TO_COUNT_RIVALS)
    with closing(tallies(start, deadline, distinct=True)) as growing:
        for tally in growing:
            if patience.passed and (tally.distinct or 0) > 1:
                break
            yield
    return Graded(tally, (yield from way_through(start, tally, deadline)))


def way_through(state: State, tally: Tally, deadline: Deadline) -> Job[Way | None]:
    """Given the distinct count. None too if the puzzle is too large, or time runs out."""
    if not (tally.complete and tally.distinct == 1):
        return None
    judgement = yield from judge(state, deadline)
    if judgement.verdict == "solved":
        return Way(state, _LEVELS[EASY])
    if judgement.verdict != "promising" or not (start := candidates_in(state, deadline)):
        return None
    try:
        symmetries = symmetries_of(state, deadline) if tally.solutions > 1 else []
    except OutOfTimeError:
        return None
    return (yield from within(deadline, _climb(state, start, judgement.witness, symmetries)))


def _climb(
    state: State, now: Candidates, witness: frozenset[int], symmetries: Sequence[Sequence[int]]
) -> Job[Way]:
    """The level rises only where neither its techniques nor a choice among images will do."""
    solutions = [as_bits(witness), *(as_bits(to[o] for o in witness) for to in symmetries)]
    steps: list[_Step] = []
    for level in range((now.index.ladder.what_if_level or HARD) + 1):
        while True:
            _, _, now, found = yield from grading(now, level, ~_in_any(solutions, now))
            steps += (_Step(*step) for step in found)
            if not now.open_items:
                return Way(state, _LEVELS[level], steps)
            right = _in_any(solutions, now)
            if not (choice := symmetries and (yield from _choice(now, level, right, symmetries))):
                break
            steps.append(choice)
            now = choice.inference.apply(now)
    return Way(state, _LEVELS[-1], steps, is_stuck=True)


def _in_any(solutions: Sequence[int], now: Candidates) -> int:
    """The options of those solutions that are still open."""
    chosen, options = as_bits(now.chosen), 0
    for solution in solutions:
        options |= solution if solution & chosen == chosen else 0
    return options


def _choice(
    now: Candidates, ceiling: int, right: int, symmetries: Sequence[Sequence[int]]
) -> Job[_Step | None]:
    """No move is forced while a turned answer would do too, so one has to be picked."""
    for item in now.tightest_first:
        if not (options := now.of(item)) & ~right:
            pick = Inference("choice", (item,), lambda _: None, 1 << next(members(options)))
            return _Step(EASY, pick, is_choice=True)
    if now.index.ladder.has_what_ifs:
        return None  # its own steps rule the wrong moves out, one by one
    chosen = set(now.chosen)
    kept = [to for to in symmetries if {to[option] for option in chosen} == chosen]
    for level, most_moves in SUPPOSED_BY_LEVEL.items():
        for item in now.tightest_first if level <= ceiling else ():
            own = {*members(now.of(item))}
            images = as_bits(o for o in own if any(to[o] < o and to[o] in own for to in kept))
            found = now.room[item] == 1 and from_trials(item, most_moves, 1, now.without(images))
            if found:
                return _Step(level, found, is_choice=True)
            yield
    return None
