"""The part of a hint that comes from the search, and not from reasons."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from itertools import islice
from typing import Any

from ..core.puzzle import State, Subject
from ..engine.jobs import Deadline, Job
from ..engine.search import Survey
from ..engine.solving import each_solution, find_solution
from .candidates import Candidates
from .deductions import Deduction, move_of
from .reasoner import within
from .solutions import estimates, quick_heat_map
from .verdict import judge

_SOLUTIONS_SAMPLED = 50
_SLICES_TO_SAMPLE = 200
_GUESSES_TRIED, _SLICES_FOR_A_GUESS = 3, 80


class Searcher:
    """What the search knows about a promising position's solutions, and the moves it offers."""

    def __init__(self, state: State, witness: frozenset[int], deadline: Deadline) -> None:
        self.state, self.deadline = state, deadline
        self.encoding = state.puzzle.encoding
        self.chosen = self.encoding.options_of(state.placed)
        self.possible = set(witness.difference(self.chosen))  # options known to be in a solution
        self.witness = witness
        self._solutions = [witness]  # those that were met
        self._is_sampled = self._knows_all = False

    @property
    def is_unique(self) -> bool:
        """Whether that is proved."""
        return self._knows_all and len(self._solutions) == 1

    @cached_property
    def survey(self) -> Survey:
        return self.encoding.engine.survey(self.chosen)

    def after(self, moves: Sequence[Any]) -> Job["Searcher"]:
        state, witness = self.state.played(moves), self.witness
        if not self.is_unique:
            witness = (yield from judge(state, self.deadline)).witness or witness
        later = Searcher(state, witness, self.deadline)
        later._is_sampled = later._knows_all = self.is_unique
        return later

    def sample(self) -> Job[None]:
        """Learn of more options that are in a solution, and whether there is only one."""
        if self._is_sampled:
            return
        self._is_sampled = True
        solutions = each_solution(self.encoding.engine, self.chosen, self.deadline, set)
        count = 0
        with closing(solutions):
            for _ in range(_SLICES_TO_SAMPLE):
                try:
                    if solution := next(solutions):
                        self._meet(solution)
                        count += 1
                except StopIteration as stop:
                    self._knows_all = stop.value
                    return
                if count == _SOLUTIONS_SAMPLED:
                    return
                yield

    def is_possible(self, option: int) -> Job[bool | None]:
        """Whether some solution holds the option; None if time runs out."""
        if option not in self.possible:
            if self._knows_all:
                return False
            engine, chosen = self.encoding.engine, [*self.chosen, option]
            outcome = yield from find_solution(engine, chosen, self.deadline)
            yield
            if outcome.solution is None:
                return False if outcome.settled else None
            self._meet(outcome.solution)
        return True

    def is_needed(self, options: frozenset[int]) -> Job[bool]:
        """Whether it is proved that every solution holds one of these."""
        if any(map(options.isdisjoint, self._solutions)):
            return False
        if self._knows_all:
            return True
        engine = self.encoding.engine
        outcome = yield from find_solution(engine, self.chosen, self.deadline, [*options])
        if outcome.solution is not None:
            self._meet(outcome.solution)
        return outcome.solution is None and outcome.settled

    def _meet(self, solution: Collection[int]) -> None:
        self.possible.update(solution)
        if not self.witness.issuperset(solution):
            self._solutions.append(frozenset(solution))

    def best_move(self, candidates: Candidates | None) -> Job[Deduction]:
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
        if candidates and self.encoding.ladder.insights:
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

    def answer(self, about: Subject, options: Sequence[int]) -> Job[Deduction | None]:
        """Given the subject's options. None if time runs out first."""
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
            if possible := (yield from self.is_possible(option)):
                return Deduction("known_solution", (about,), (move_of(self.state, option),))
            if possible is None:
                return None
        return never

    def options_for(self, about: Subject) -> list[int]:
        live = (option for option, alive in enumerate(self.survey.alive) if alive)
        moves = ((option, move_of(self.state, option)) for option in live)
        return [o for o, move in moves if move and self.state.puzzle.concerns(move, about)]

    def _likeliest(self) -> Job[dict[int, int]]:
        """The options known to be in a solution, ranked from 1 up by their estimated share."""
        shares = yield from estimates(self.state)
        moves = (o for o in sorted(shares, key=lambda o: -shares[o]) if move_of(self.state, o))
        for option in islice(moves, _GUESSES_TRIED):
            with closing(self.is_possible(option)) as search:
                is_possible = yield from within(self.deadline, search, _SLICES_FOR_A_GUESS)
            if is_possible is not False:  # if this one is too hard to settle, so is the next
                break
        ranked = sorted(self.possible & shares.keys(), key=lambda option: (shares[option], option))
        return {option: rank for rank, option in enumerate(ranked, 1)}

    def _bests(self, kept: dict[int, int]) -> Iterator[tuple[int, int]]:
        """Each option with each subject's item for which no option keeps more solutions."""
        subjects, rows_of = self.encoding.subjects, self.encoding.model.rows_of
        most: dict[int, int] = {}
        for option in sorted(kept, key=kept.__getitem__, reverse=True):
            for item in rows_of(option):
                is_subject = item < len(subjects) and subjects[item]
                if is_subject and most.setdefault(item, kept[option]) == kept[option]:
                    yield option, item
