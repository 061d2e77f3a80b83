"""Chooses the steps of a hint on a promising position."""

from collections.abc import Sequence

from ..core.building import Builder
from ..core.puzzle import Cell, State, Subject
from ..engine.jobs import Deadline, Job
from .building import easiest_solution
from .candidates import Candidates, as_bits, candidates_in
from .crosses import crossed_options
from .deductions import Deduction, deductions_of, with_fitting
from .inference import Inference
from .notes import open_notes, steps_from_notes
from .reasoner import Reasoner
from .searcher import Searcher


class Adviser:
    """Gives reasons where the ladder has them, and else turns to the search."""

    def __init__(self, state: State, witness: frozenset[int], deadline: Deadline) -> None:
        self.state, self.deadline = state, deadline
        self.encoding = state.puzzle.encoding
        self.searcher = Searcher(state, witness, deadline)
        self.spare: list[Inference] = []
        self.candidates = candidates_in(state, deadline)

    @property
    def reasoner(self) -> Reasoner:
        searcher = self.searcher
        return Reasoner(self.deadline, ~as_bits(searcher.possible), is_unique=searcher.is_unique)

    def prepare(self) -> Job[tuple[Cell, ...]]:
        """Build on those of the player's crosses that are proved right, and return them."""
        if not self.candidates:
            return ()
        yield from self._sample_solutions()
        right = {}
        for option, cell in crossed_options(self.state).items():
            is_live = self.candidates.live >> option & 1
            if not is_live or (yield from self.searcher.is_possible(option)) is False:
                right[option] = cell
        self.candidates = self.candidates.without(as_bits(right))
        return tuple(right.values())

    def play(self, steps: Sequence[Deduction]) -> Job[None]:
        """Go on from the position after the steps of `next_move`."""
        moves = steps[-1].place
        options = self.encoding.options_of(moves)
        if self.candidates:
            ruled_out = self.encoding.options_of(move for step in steps for move in step.rule_out)
            self.candidates = self.candidates.without(as_bits(ruled_out))
            self.candidates = self.candidates.noting(note for step in steps for note in step.notes)
            for option in options:
                self.candidates = self.candidates.after(option)
        self.searcher = yield from self.searcher.after(moves)
        self.state = self.searcher.state
        yield from self._sample_solutions()

    def next_move(self) -> Job[Sequence[Deduction]]:
        if builder := self.state.puzzle.builder(self.state.placed):
            return [(yield from self._next_to_build(builder))]
        found: Sequence[Deduction] = ()
        if self.candidates:
            steps, self.spare = yield from self.reasoner.to_a_move(self.candidates, self.spare)
            found = deductions_of(self.state, self.candidates, steps)
        return (
            found
            if found and found[-1].place
            else [*found, (yield from self.searcher.best_move(self.candidates))]
        )

    def next_hint(self) -> Job[Sequence[Deduction]]:
        if builder := self.state.puzzle.builder(self.state.placed):
            return [(yield from self._next_to_build(builder))]
        if candidates := self.candidates:
            steps = yield from self._by_notes(candidates)
            if steps := steps or (yield from self.reasoner.next_hint(candidates)):
                return deductions_of(self.state, candidates, steps)
        return [(yield from self.searcher.best_move(self.candidates))]

    def answer(self, about: Subject) -> Job[Sequence[Deduction]]:
        """Empty if time runs out first."""
        options = self.searcher.options_for(about)
        if self.candidates and (steps := (yield from self._steps_about(about, options))):
            return [with_fitting(self.state, step) for step in steps]
        found = yield from self.searcher.answer(about, options)
        return [with_fitting(self.state, found)] if found else []

    def _steps_about(self, about: Subject, options: Sequence[int]) -> Job[Sequence[Deduction]]:
        found = yield from self._inference_about(about, options)
        return (
            deductions_of(self.state, self.candidates, [found]) if found and self.candidates else ()
        )

    def _inference_about(self, about: Subject, options: Sequence[int]) -> Job[Inference | None]:
        if not (candidates := self.candidates) or not as_bits(options) & candidates.live:
            return None
        if self.encoding.takes_crosses:
            return (yield from self.reasoner.about_option(candidates, options[0]))
        own = (i for i in candidates.open_items if candidates.index.subjects[i].kind == about.kind)
        items = [item for item in own if candidates.of(item) == as_bits(options)]
        if items and (whole := (yield from self.reasoner.by_insight(candidates, items))):
            return whole
        for technique in self.encoding.ladder.techniques if items else ():
            if found := next((f for f in technique(candidates) if f.items[0] in items), None):
                return found
            yield
        return None

    def _by_notes(self, candidates: Candidates) -> Job[list[Inference]]:
        """Steps from the notes that are proved right, unless a move is plainly forced."""
        notes = open_notes(self.state).values()
        if not notes or next(self.encoding.ladder.techniques[0](candidates), None):
            return []
        right = []
        for options in notes:
            if (yield from self.searcher.is_needed(options)):
                right.append(as_bits(options))
        return steps_from_notes(right, candidates)

    def _next_to_build(self, builder: Builder) -> Job[Deduction]:
        """A forced move waits until its piece can go in, so the move is chosen first."""
        state = self.state
        solution = yield from easiest_solution(state, builder, self.searcher.witness, self.deadline)
        moves = builder.first_moves(solution)
        options = self.encoding.options_of(moves)
        if self.candidates and (found := (yield from self._placing(self.candidates, options))):
            return with_fitting(state, deductions_of(state, self.candidates, [found])[0])
        subjects, items = self.encoding.subjects, self.encoding.model.rows_of(options[0])
        own = (subject for item in items if item < len(subjects) and (subject := subjects[item]))
        subject = next(own, Subject.of_cell(moves[0].cells[0]))
        return with_fitting(state, Deduction("known_solution", (subject,), (moves[0],)))

    def _placing(self, candidates: Candidates, options: Sequence[int]) -> Job[Inference | None]:
        """The easiest inference that places one of these."""
        wanted = as_bits(options)
        items = [item for item in candidates.open_items if candidates.of(item) & wanted]
        whole = yield from self.reasoner.by_insight(candidates, items)
        if whole and whole.place & wanted:
            return whole
        for technique in self.encoding.ladder.techniques:
            for found in technique(candidates):
                if found.place & wanted:
                    return found
                if self.deadline.passed:
                    return None
                yield
        return None

    def _sample_solutions(self) -> Job[None]:
        """Where what-ifs are costly, learn which moves need none."""
        if self.candidates and self.encoding.ladder.inside_what_ifs:
            yield from self.searcher.sample()
