"""Chooses the steps of a hint where the techniques end in notes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from operator import attrgetter

from ..core.puzzle import Note, Subject
from ..engine.jobs import Job
from ..engine.solving import find_solution
from .adviser import Adviser
from .candidates import Candidates, as_bits, members
from .deductions import Deduction, deductions_of, move_of
from .inference import Inference, IsGoal, lean, length, needed
from .ladder import easiest_to_follow
from .notes import open_notes
from .reasoner import within
from .techniques import cases

_MOST_IN_A_HINT, _MOST_IN_AN_ANSWER = 4, 6  # steps
_LONGEST_WHAT_IF = 80  # pictures
# With several solutions, a what-if may not be there to find, and the player can simply choose.
_SLICES_IF_SEVERAL = 1_500

_places = attrgetter("place")


class NoteAdviser(Adviser):
    """What holds in every solution comes first. Only then does it say that there is a choice."""

    @cached_property
    def _what_ifs(self) -> dict[int, Inference | None]:
        """By the moves that are left, since an explanation may come there more than once."""
        return {}

    def next_move(self) -> Job[Sequence[Deduction]]:
        if not (start := self.candidates):
            return (yield from super().next_move())
        if steps := (yield from self._derive(start, _places)):
            return deductions_of(self.state, start, steps)
        told: list[Deduction] = []
        while not (told and told[-1].place):
            steps = yield from self._derive(start, self._is_definite)
            more = deductions_of(self.state, start, steps) or [(yield from self._by_search(start))]
            told += more
            start = start.noting(note for step in more for note in step.notes)
        return told

    def next_hint(self) -> Job[Sequence[Deduction]]:
        """The steps up to a definite note. It looks ahead, for those that lead to a move."""
        if not self.candidates:
            return (yield from super().next_hint())
        start = yield from self._with_right_notes(self.candidates)
        # A note that holds in only some solutions is not built on, but is not told again either.
        believed = start.noting(self._notes)

        def is_news(step: Inference) -> bool:
            return bool(step.place) or not all(map(believed.knows, step.notes.values()))

        def is_useful(step: Inference) -> bool:
            definite = filter(self._is_definite_note, step.notes.values())
            return bool(step.place) or not all(map(believed.knows, definite))

        steps = yield from self._derive(start, _places, supposing=False)
        steps = steps or (yield from self._derive(start, is_useful))
        told = zip(steps, deductions_of(self.state, start, steps), strict=True)
        hint = []
        for step, deduction in told:
            if is_news(step):
                hint.append(deduction)
                if is_useful(step) or step.trials or len(hint) == _MOST_IN_A_HINT:
                    break
        return hint or [(yield from self._by_search(start))]

    def _steps_about(self, about: Subject, options: Sequence[int]) -> Job[Sequence[Deduction]]:
        """The way to its move, or else to a definite note on it, with no other move on the way."""
        assert self.candidates
        start = now = yield from self._with_right_notes(self.candidates)
        own, steps, answers = as_bits(options), [], []

        def is_noted(step: Inference) -> bool:
            notes = (note for cells, note in step.notes.items() if {*cells} & {*about.cells})
            return any(map(self._is_definite_note, notes))

        def is_placed(step: Inference) -> bool:
            return bool(step.place & own)

        def helpful(now: Candidates) -> Iterator[Inference]:
            for technique in self.encoding.ladder.techniques:
                found = [step for step in technique(now) if step.notes or is_placed(step)]
                yield from sorted(found, key=lambda step: (not is_placed(step), not is_noted(step)))

        while own and not self.deadline.passed and (step := next(helpful(now), None)):
            steps.append(step)
            for is_goal in (is_noted, is_placed):
                if is_goal(step):
                    answers.append(lean(needed(steps, start, is_goal), start, is_goal))
            if step.place:
                break
            now = step.apply(now)
            yield
        brief = [answer for answer in answers if len(answer) <= _MOST_IN_AN_ANSWER]
        return deductions_of(self.state, start, brief[-1]) if brief else ()

    @property
    def _notes(self) -> dict[Note, frozenset[int]]:
        return {note: options for note, options in open_notes(self.state).items() if options}

    def _is_definite_note(self, note: Note) -> bool:
        noting = self.encoding.ladder.noting
        return bool(noting and noting.is_definite(note))

    def _is_definite(self, step: Inference) -> bool:
        return bool(step.place) or any(map(self._is_definite_note, step.notes.values()))

    def _with_right_notes(self, candidates: Candidates) -> Job[Candidates]:
        """With those of the player's that hold in every solution."""
        right = []
        for note, options in self._notes.items():
            yield from self.searcher.sample()
            if (yield from self.searcher.is_needed(options)):
                right.append(note)
        return candidates.noting(right)

    def _derive(
        self, start: Candidates, is_goal: IsGoal, *, supposing: bool = True
    ) -> Job[list[Inference]]:
        """The steps that the first to be a goal needs. Empty if there is none. A move is one."""
        steps, now = list[Inference](), start
        while not (steps and self.deadline.passed):
            found = easiest_to_follow(now)
            if not found and supposing:
                found = yield from within(self.deadline, self._suppose(now))
            if not found:
                break
            steps.append(found)
            if is_goal(found):
                return lean(needed(steps, start, is_goal), start, is_goal)
            now = found.apply(now)
            yield
        return []

    def _suppose(self, now: Candidates) -> Job[Inference | None]:
        """None at once if all that is definite in every solution is already known."""
        note = yield from self._sure_note(now)
        return (yield from self._what_if(now, note)) if note else None

    def _sure_note(self, now: Candidates) -> Job[Note | None]:
        """A definite note that holds in every solution, and is not known yet."""
        searcher = self.searcher
        yield from searcher.sample()
        for option in members(as_bits(searcher.witness) & now.live):
            for note in now.shared_by(1 << option).values():
                if (yield from searcher.is_needed(self.encoding.options_of_note(note))):
                    return note
        return None

    def _what_if(self, now: Candidates, sure: Note) -> Job[Inference | None]:
        if now.live not in self._what_ifs:
            slices = inf if self.searcher.is_unique else _SLICES_IF_SEVERAL
            # A move that is in no sampled solution may yet be right. One against the note is not.
            for suspects in ~as_bits(self.searcher.possible), ~now.noting([sure]).live:
                search = cases.what_if(now, suspects, short=False)
                self._what_ifs[now.live] = yield from within(self.deadline, search, slices)
                if self._what_ifs[now.live] or self.searcher.is_unique:
                    break
        found = self._what_ifs[now.live]
        return found.again(now) if found and length([found]) <= _LONGEST_WHAT_IF else None

    def _by_search(self, now: Candidates) -> Job[Deduction]:
        """A move or a note that every solution has, or else a choice that suits the player."""
        searcher, witness = self.searcher, self.searcher.witness
        for option in members(as_bits(witness) & now.live):
            if (yield from searcher.is_needed(frozenset([option]))) or self.deadline.passed:
                item = next(item for item in now.open_items if now.of(item) >> option & 1)
                move = move_of(self.state, option)
                return Deduction("known_solution", (now.index.subjects[item],), (move,))
        if note := (yield from self._sure_note(now)):
            option = min(witness & self.encoding.options_of_note(note))
            cell = next(c for c in move_of(self.state, option).cells if c == note[0][: len(c)])
            return Deduction("known_solution", (Subject.of_cell(cell),), notes=(note,))
        unsuited = now.live & ~now.noting(self._notes).live
        if as_bits(witness) & unsuited:
            engine, banned = self.encoding.engine, [*members(unsuited)]
            outcome = yield from find_solution(engine, searcher.chosen, self.deadline, banned)
            witness = frozenset(outcome.solution or witness)
        # No move is in every solution, so each cell has two that are known to be in some.
        subjects, own = now.index.subjects, as_bits(witness)
        item = next(item for item in now.tightest_first if subjects[item].cells)
        others = now.of(item) & as_bits(searcher.possible) & ~own
        options = [*members(now.of(item) & own), *members(others)][:2]
        ways = tuple(move_of(self.state, option) for option in options)
        return Deduction(
            "choice" if others else "known_solution", (subjects[item],), ways[:1], ways=ways
        )
