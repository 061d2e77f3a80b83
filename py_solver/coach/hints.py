"""What to do next, and why."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ..core.building import Builder
from ..core.puzzle import Cell, Note, State, Subject
from ..engine.jobs import Deadline, Job
from ..engine.search import Survey
from ..engine.solving import each_solution, find_solution
from .building import easiest_solution
from .candidates import Candidates, as_bits, candidates_in
from .crosses import crossed_options, wrong_crosses
from .deductions import Deduction, deductions_of, move_of
from .inference import Inference
from .notes import open_notes, steps_from_notes, wrong_notes
from .reasoner import Reasoner, shortest_failure
from .solutions import estimates, quick_heat_map
from .suspects import suspects
from .take_back import WayOut, way_out
from .verdict import Judgement, judge, judge_and_explain

_SOLUTIONS_SAMPLED = 50
_SLICES_TO_SAMPLE = 200
_GUESSES_TRIED, _SLICES_FOR_A_GUESS = 3, 80


class Advice(NamedTuple):
    judgement: Judgement
    # Each builds on those before it. At a dead end they show why, and the last is a failure.
    deductions: Sequence[Deduction] = ()
    way_out: WayOut | None = None
    wrong_crosses: tuple[Cell, ...] = ()
    complete: bool = True  # false: time ran out, and the search gave the move
    suspects: tuple[Any, ...] = ()  # if the start has no solution: givens that may be miscopied
    wrong_notes: tuple[Note, ...] = ()

    @property
    def move(self) -> Any:
        if self.judgement.verdict != "promising" or not self.deductions:
            return None
        return next(iter(self.deductions[-1].place), None)


class Explanation(NamedTuple):
    judgement: Judgement
    steps: tuple[Deduction, ...] = ()
    crosses: tuple[Cell, ...] = ()  # those of the player's that the steps build on
    wrong_crosses: tuple[Cell, ...] = ()
    finished: bool = False
    complete: bool = True  # false: time ran out

    @property
    def is_reasoned(self) -> bool:
        """Whether reasons alone reach the solution, with no move taken from the search."""
        return self.finished and not any(map(_is_by_search, self.steps))


def _is_by_search(step: Deduction) -> bool:
    return step.rule in ("most_solutions", "known_solution")


def advise(
    state: State, deadline: Deadline, about: Subject | None = None, *, to_a_move: bool = True
) -> Job[Advice]:
    """On a promising position the advice ends in a move, unless it answers a question `about`.

    Without `to_a_move` it is one hint: the wrong crosses and notes, or else one technique.
    """
    judgement = yield from judge_and_explain(state, deadline)
    if judgement.verdict == "dead_end":
        out = yield from way_out(state, deadline)
        blamed = (yield from suspects(state, deadline)) if state.given and not out.take_back else ()
        wrong = yield from wrong_crosses(state, judgement, deadline)
        failure = yield from _failure(state, judgement, deadline)
        misnoted = yield from wrong_notes(state, judgement, wrong, deadline)
        return Advice(judgement, failure, out, wrong, suspects=blamed, wrong_notes=misnoted)
    if judgement.verdict != "promising":
        return Advice(judgement)
    wrong = () if about else (yield from wrong_crosses(state, judgement, deadline))
    if not (about or to_a_move):
        misnoted = yield from wrong_notes(state, judgement, wrong, deadline)
        if wrong or misnoted:
            return Advice(judgement, wrong_crosses=wrong, wrong_notes=misnoted)
    adviser = _Adviser(state, judgement.witness, deadline)
    yield from adviser.prepare()
    if about and (answer := (yield from adviser.answer(about))):
        return Advice(judgement, [_with_fitting(state, answer)])
    steps = yield from (adviser.next_move() if to_a_move else adviser.next_hint())
    is_hurried = deadline.passed and _is_by_search(steps[-1])
    return Advice(judgement, steps, wrong_crosses=wrong, complete=not is_hurried)


def explanations(state: State, deadline: Deadline) -> Generator[Explanation | None, None, None]:
    """The way to a solution, longer with each answer, and None between slices."""
    judgement = yield from judge_and_explain(state, deadline)
    wrong = yield from wrong_crosses(state, judgement, deadline)
    so_far = Explanation(judgement, wrong_crosses=wrong, finished=judgement.verdict == "solved")
    if judgement.verdict != "promising":
        yield so_far._replace(steps=(yield from _failure(state, judgement, deadline)))
        return
    adviser = _Adviser(state, judgement.witness, deadline)
    so_far = so_far._replace(crosses=(yield from adviser.prepare()))
    while not so_far.finished:
        steps = yield from adviser.next_move()
        yield from adviser.play(steps)
        finished = state.puzzle.is_complete(adviser.state.placed)
        if deadline.passed and (not finished or _is_by_search(steps[-1])):
            reasoned = (step for step in steps if not _is_by_search(step))
            yield so_far._replace(steps=(*so_far.steps, *reasoned), complete=False)
            return
        yield (so_far := so_far._replace(steps=(*so_far.steps, *steps), finished=finished))


def _failure(state: State, judgement: Judgement, deadline: Deadline) -> Job[tuple[Deduction, ...]]:
    """The other reasons for a dead end speak for themselves."""
    candidates = judgement.reason.code == "exhausted" and candidates_in(state, deadline)
    if not candidates:
        return ()
    return deductions_of(state, candidates, (yield from shortest_failure(candidates, deadline)))


def _with_fitting(state: State, step: Deduction) -> Deduction:
    builder = state.puzzle.builder(state.placed)
    return step._replace(fitting=builder.fitting(step.place[0])) if builder and step.place else step


class _Adviser:
    def __init__(self, state: State, witness: frozenset[int], deadline: Deadline) -> None:
        self.state, self.deadline = state, deadline
        self.encoding = state.puzzle.encoding
        self.chosen = self.encoding.options_of(state.placed)
        self.possible = set(witness.difference(self.chosen))  # options known to be in a solution
        self.witness = witness
        self.is_unique = False
        self.spare: list[Inference] = []
        self.candidates = candidates_in(state, deadline)

    @cached_property
    def survey(self) -> Survey:
        return self.encoding.engine.survey(self.chosen)

    @property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.deadline, ~as_bits(self.possible), is_unique=self.is_unique)

    def prepare(self) -> Job[tuple[Cell, ...]]:
        """Build on those of the player's crosses that are proved right, and return them."""
        if not self.candidates:
            return ()
        yield from self._sample_solutions()
        right = {}
        for option, cell in crossed_options(self.state).items():
            is_live = self.candidates.live >> option & 1
            if not is_live or (yield from self._is_possible(option)) is False:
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
            for option in options:
                self.candidates = self.candidates.after(option)
        self.state, self.chosen = self.state.played(moves), self.chosen + options
        vars(self).pop("survey", None)
        if self.is_unique:
            self.possible.difference_update(options)
        else:
            judgement = yield from judge(self.state, self.deadline)
            self.witness = judgement.witness or self.witness
            self.possible = set(judgement.witness.difference(self.chosen))
            yield from self._sample_solutions()

    def next_move(self) -> Job[Sequence[Deduction]]:
        if builder := self.state.puzzle.builder(self.state.placed):
            return [(yield from self._next_to_build(builder))]
        found: Sequence[Deduction] = ()
        if self.candidates:
            steps, self.spare = yield from self.reasoner.to_a_move(self.candidates, self.spare)
            found = deductions_of(self.state, self.candidates, steps)
        return found if found and found[-1].place else [*found, (yield from self._best_move())]

    def next_hint(self) -> Job[Sequence[Deduction]]:
        if builder := self.state.puzzle.builder(self.state.placed):
            return [(yield from self._next_to_build(builder))]
        if candidates := self.candidates:
            steps = yield from self._by_notes(candidates)
            if steps := steps or (yield from self.reasoner.next_hint(candidates)):
                return deductions_of(self.state, candidates, steps)
        return [(yield from self._best_move())]

    def _by_notes(self, candidates: Candidates) -> Job[list[Inference]]:
        """Steps from the notes that are proved right, unless a move is plainly forced."""
        notes = open_notes(self.state).values()
        if not notes or next(self.encoding.ladder.techniques[0](candidates), None):
            return []
        right = []
        for options in notes:
            if (yield from self._is_needed(options)):
                right.append(as_bits(options))
        return steps_from_notes(right, candidates)

    def _is_needed(self, options: frozenset[int]) -> Job[bool]:
        """Whether it is proved that every solution holds one of these."""
        if self.is_unique or self.witness.isdisjoint(options):
            return not self.witness.isdisjoint(options)
        engine = self.encoding.engine
        outcome = yield from find_solution(engine, self.chosen, self.deadline, [*options])
        return outcome.solution is None and outcome.settled

    def _next_to_build(self, builder: Builder) -> Job[Deduction]:
        """A forced move waits until its piece can go in, so the move is chosen first."""
        state = self.state
        solution = yield from easiest_solution(state, builder, self.witness, self.deadline)
        moves = builder.first_moves(solution)
        options = self.encoding.options_of(moves)
        if self.candidates and (found := (yield from self._placing(self.candidates, options))):
            return _with_fitting(state, deductions_of(state, self.candidates, [found])[0])
        subjects, items = self.encoding.subjects, self.encoding.model.rows_of(options[0])
        own = (subject for item in items if item < len(subjects) and (subject := subjects[item]))
        subject = next(own, Subject.of_cell(moves[0].cells[0]))
        return _with_fitting(state, Deduction("known_solution", (subject,), (moves[0],)))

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

    def _best_move(self) -> Job[Deduction]:
        # Out of time, a rule may yet force a move, so the hint must not say that none does.
        heat = (
            None if self.deadline.passed else (yield from quick_heat_map(self.state, self.deadline))
        )
        guessed = {} if heat or self.deadline.passed else (yield from self._likeliest())
        by_option = enumerate(heat.by_option) if heat else ((o, 1) for o in self.possible)
        kept = guessed or {option: solutions for option, solutions in by_option if solutions}
        # Among equals, a move for the tightest subject is the easiest to believe.
        ranked = sorted(
            (-kept[o], self.survey.left[item], o, item) for o, item in self._bests(kept)
        )
        if (candidates := self.candidates) and self.encoding.ladder.insights:
            # But the one that rules out the most lets the next hints have reasons.
            ranked.sort(key=lambda r: (r[0], -candidates.ruled_out_by(r[2]).bit_count()))
        most, left, option, item = ranked[0]
        subject, move = self.encoding.subjects[item], move_of(self.state, option)
        assert subject
        deduction = Deduction("only" if left == 1 else "known_solution", (subject,), (move,))
        if left == 1 and self.encoding.ladder.account:
            return deduction._replace(uses=(subject,))
        if heat and left > 1:
            return deduction._replace(rule="most_solutions", share=(-most, heat.tally.solutions))
        return deduction._replace(estimated=bool(guessed) and left > 1)

    def _likeliest(self) -> Job[dict[int, int]]:
        """The options known to be in a solution, ranked from 1 up by their estimated share."""
        shares = yield from estimates(self.state)
        moves = (o for o in sorted(shares, key=lambda o: -shares[o]) if move_of(self.state, o))
        for option in islice(moves, _GUESSES_TRIED):
            with closing(self._is_possible(option)) as search:
                yield from islice(search, _SLICES_FOR_A_GUESS)
            if option in self.possible:
                break
        ranked = sorted(self.possible & shares.keys(), key=lambda option: (shares[option], option))
        return {option: rank for rank, option in enumerate(ranked, 1)}

    def answer(self, about: Subject) -> Job[Deduction | None]:
        """None if time runs out first."""
        concerns = self.state.puzzle.concerns
        options = [option for option, move in self._live_moves() if concerns(move, about)]
        if self.candidates and (found := (yield from self._inference_about(about, options))):
            return deductions_of(self.state, self.candidates, [found])[0]
        can_cross = self.encoding.takes_crosses
        crossed = self.encoding.moves_of(options, self.state.placed) if can_cross else ()
        never = Deduction("never", (about,), rule_out=(*crossed,))
        if not can_cross and (heat := (yield from quick_heat_map(self.state, self.deadline))):
            best = max(options, key=heat.by_option.__getitem__, default=None)
            if best is None or not heat.by_option[best]:
                return never
            share = heat.by_option[best], heat.tally.solutions
            return Deduction("most_solutions", (about,), (move_of(self.state, best),), share=share)
        for option in sorted(options, key=lambda option: option not in self.possible):
            if possible := (yield from self._is_possible(option)):
                return Deduction("known_solution", (about,), (move_of(self.state, option),))
            if possible is None:
                return None
        return never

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

    def _sample_solutions(self) -> Job[None]:
        """Where what-ifs are costly, learn which moves need none, and if there is one solution."""
        if not (self.candidates and self.encoding.ladder.inside_what_ifs):
            return
        solutions = each_solution(self.encoding.engine, self.chosen, self.deadline, set)
        count = 0
        with closing(solutions):
            for _ in range(_SLICES_TO_SAMPLE):
                try:
                    if solution := next(solutions):
                        self.possible |= solution
                        count += 1
                except StopIteration as stop:
                    self.is_unique = count == 1 and stop.value
                    return
                if count == _SOLUTIONS_SAMPLED:
                    return
                yield

    def _live_moves(self) -> list[tuple[int, Any]]:
        live = (option for option, alive in enumerate(self.survey.alive) if alive)
        return [(option, move) for option in live if (move := move_of(self.state, option))]

    def _bests(self, kept: dict[int, int]) -> Iterator[tuple[int, int]]:
        """Each option with each subject's item for which no option keeps more solutions."""
        subjects, rows_of = self.encoding.subjects, self.encoding.model.rows_of
        most: dict[int, int] = {}
        for option in sorted(kept, key=kept.__getitem__, reverse=True):
            for item in rows_of(option):
                is_subject = item < len(subjects) and subjects[item]
                if is_subject and most.setdefault(item, kept[option]) == kept[option]:
                    yield option, item

    def _is_possible(self, option: int) -> Job[bool | None]:
        """Whether some solution holds the option; None if time runs out."""
        if option not in self.possible:
            if self.is_unique:
                return False
            engine, chosen = self.encoding.engine, [*self.chosen, option]
            outcome = yield from find_solution(engine, chosen, self.deadline)
            yield
            if outcome.solution is None:
                return False if outcome.settled else None
            self.possible.update(outcome.solution)
        return True
