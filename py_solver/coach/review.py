"""Looks back over a game: what each position had left, and what each move took."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..core.puzzle import Cell, Note, Reason, State
from ..core.terms import Rule
from ..engine.jobs import Deadline, Job, OutOfTimeError
from .candidates import Candidates, as_bits, candidates_in
from .crosses import wrong_crosses
from .ladder import easiest_first
from .notes import wrong_notes
from .reasoner import within
from .solutions import Tally, answer_tallies
from .techniques import cases
from .techniques.fewest_cases import fewest_cases
from .verdict import Judgement, judge

_GLANCE_SECONDS = 0.05  # each position gets this first, so that a hard one starves no other
_WINNABLE, _LOST = ("promising", "solved"), ("dead_end", "conflict")


@dataclass
class Assessment:
    """What is proved about one position so far."""

    state: State
    judgement: Judgement = Judgement("unknown", Reason("budget"))  # noqa: RUF009 (immutable)
    tally: Tally = Tally(0, False)  # noqa: RUF009


class Reviewer:
    """Works through the positions of one puzzle, in the order in which they were visited.

    All that it holds is true at any moment, so it can be read while `work` is under way.
    """

    def __init__(self, states: Sequence[State]) -> None:
        self._distinct: dict[Hashable, Assessment] = {}
        self._states = states
        self.assessments = [*map(self._assessment_of, states)]
        self._start = self._assessment_of(states[0]._replace(moves=()))
        # By the index of the position that the move led to, in a puzzle with one answer.
        self.techniques: dict[int, Rule] = {}
        # For each position that a take-back left lost: the fewest of its first moves that lose.
        self.lost_openings: dict[int, Assessment] = {}
        # Those of the last position. None until they have been looked for.
        self.wrong_crosses: tuple[Cell, ...] | None = None
        self.wrong_notes: tuple[Note, ...] = ()

    @property
    def mistakes(self) -> list[int]:
        """The positions that are proved lost, where the one before is proved not to be."""
        verdicts = pairwise(known.judgement.verdict for known in self.assessments)
        return [
            at for at, (was, now) in enumerate(verdicts, 1) if was in _WINNABLE and now in _LOST
        ]

    def work(self, deadline: Deadline) -> Job[None]:
        # Full boards are quick to search, and their solutions serve the emptier ones.
        order = sorted(self._distinct.values(), key=lambda known: -len(known.state.moves))
        with suppress(OutOfTimeError):
            self._start.state.puzzle.encoded(deadline)
        with suppress(OutOfTimeError):
            for known in deadline.paced(order):
                yield from self._judge(known, deadline.sooner(_GLANCE_SECONDS))
            for known in deadline.paced(order):
                if known.judgement.verdict == "unknown":
                    yield from self._judge(known, deadline)
            last = self._states[-1], self.assessments[-1].judgement
            miscrossed = yield from wrong_crosses(*last, deadline)
            self.wrong_notes = yield from wrong_notes(*last, miscrossed, deadline)
            self.wrong_crosses = miscrossed
            for at, (before, after) in deadline.paced(enumerate(pairwise(self.assessments), 1)):
                verdicts = (before.judgement.verdict, after.judgement.verdict)
                if all(verdict in _LOST for verdict in verdicts) and _beyond(before, after):
                    yield from self._find_lost_opening(at, deadline)
            for known in deadline.paced(order):
                if not known.tally.complete:
                    yield from self._count(known, deadline)
        self.pass_counts_back()
        start = self._start.tally
        has_one_answer = start.complete and (start.distinct or start.solutions) == 1
        if has_one_answer and self._start.judgement.verdict == "promising":
            yield from within(deadline, self._name_techniques(deadline))

    def _assessment_of(self, state: State) -> Assessment:
        return self._distinct.setdefault(frozenset(Counter(state.moves).items()), Assessment(state))

    def _judge(self, known: Assessment, deadline: Deadline) -> Job[None]:
        known.judgement = yield from judge(known.state, deadline)
        verdict = known.judgement.verdict
        puzzle, placed = known.state.puzzle, known.state.placed
        goes_on = verdict == "solved" and puzzle.for_counting(placed) is not puzzle
        is_counted = verdict not in ("promising", "unknown") and not goes_on
        known.tally = Tally(int(verdict in _WINNABLE), is_counted)
        yield

    def _find_lost_opening(self, at: int, deadline: Deadline) -> Job[None]:
        """Bisects, and gives an answer only if one move fewer is proved not to lose."""
        state = self._states[at]
        winnable, lost, found = -1, len(state.moves), self.assessments[at]
        while lost - winnable > 1:
            middle = (winnable + lost) // 2
            opening = self._assessment_of(state._replace(moves=state.moves[:middle]))
            if opening.judgement.verdict == "unknown":
                yield from self._judge(opening, deadline)
            if opening.judgement.verdict in _WINNABLE:
                winnable = middle
            elif opening.judgement.verdict in _LOST:
                lost, found = middle, opening
            else:
                return
        if lost > 0:
            self.lost_openings[at] = found

    def _count(self, known: Assessment, deadline: Deadline) -> Job[None]:
        if known.judgement.verdict not in _WINNABLE:
            return
        for tally in answer_tallies(known.state, deadline):
            known.tally = tally._replace(solutions=max(1, tally.solutions))
            yield

    def pass_counts_back(self) -> None:
        """A position that was not counted to the end has at least what a move from it kept."""
        for after, before in pairwise(reversed(self.assessments)):
            is_open = before.judgement.verdict == "promising" and not before.tally.complete
            is_more = after.tally.solutions > before.tally.solutions
            if is_open and is_more and not _beyond(before, after):
                before.tally = Tally(after.tally.solutions, False)

    def _name_techniques(self, deadline: Deadline) -> Job[None]:
        encoding = self._start.state.puzzle.encoding
        if not (start := candidates_in(self._start.state, deadline)):
            return
        # Where the answer may be turned as a whole, the first move is a free choice.
        least_before = int(self._start.tally.solutions > 1)
        for at, (before, after) in enumerate(pairwise(self.assessments), 1):
            added = _beyond(after, before)
            kept = tuple(move for move in after.state.moves if move not in added)
            is_right = after.judgement.verdict in _WINNABLE
            if is_right and len(added) == 1 and len(kept) >= least_before:
                candidates = start.index.start(encoding.options_of(after.state.given + kept))
                [option] = encoding.options_of(added)
                suspects = ~as_bits({option, *after.judgement.witness})
                self.techniques[at] = yield from _hardest_technique(candidates, option, suspects)


def _beyond(one: Assessment, other: Assessment) -> list[Any]:
    """The moves of one position that the other lacks."""
    return [*(Counter(one.state.moves) - Counter(other.state.moves)).elements()]


def _hardest_technique(candidates: Candidates, option: int, suspects: int) -> Job[Rule]:
    """Each is tried only when all easier ones are spent, so the hardest that is used is needed."""
    ladder = candidates.index.ladder
    hardest: tuple[int, Rule] = (-1, "only")
    while True:
        yield
        rung, found = next(easiest_first(candidates), (0, None))
        if not found and ladder.insights:
            rung = len(ladder.rungs)
            found = yield from fewest_cases(candidates, ladder.insights, suspects)
        if not found or found.fails:
            what_if = cases.RULE if ladder.noting else "chain"
            return what_if if ladder.has_what_ifs else "known_solution"
        if rung > hardest[0]:
            hardest = rung, found.rule
        if found.place >> option & 1:
            return hardest[1]
        candidates = found.apply(candidates)
