"""One step of reasoning, and how to keep only the steps that an argument needs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ..core.puzzle import Cell
from ..core.terms import Rule
from .candidates import Candidates, Notes, members

Groups = Sequence[tuple[int, int]]  # sets of options, and how many of each are chosen


class Trial(NamedTuple):
    """Suppose this option. The steps follow from it, and the last is a failure."""

    option: int
    steps: tuple["Inference", ...]

    @property
    def supposes(self) -> int:
        """The most moves that it has on the board at once."""
        most = placed = 1
        for step in self.steps:
            placed += step.place.bit_count()
            most = max(most, placed + step.supposes)
        return most


class Inference(NamedTuple):
    """A `Deduction` in items and options. With no outcome, it is a failure."""

    rule: Rule
    items: tuple[int, ...]
    again: Callable[[Candidates], "Inference | None"]  # the same argument, in another position
    place: int = 0
    rules_out: int = 0
    needs: int = 1
    within: tuple[int, ...] = ()
    total: int = 0
    others: int = 0
    groups: Groups = ()
    trials: tuple[Trial, ...] = ()
    marked: tuple[Cell, ...] = ()
    ways: int = 0
    notes: Notes = MappingProxyType({})
    numbers: tuple[int, ...] = ()
    sums: tuple[tuple[int, ...], ...] = ()
    areas: Sequence[tuple[tuple[Cell, ...], int]] = ()  # `groups` that are cells, and not options

    @property
    def fails(self) -> bool:
        return not (self.place or self.rules_out or self.notes)

    @property
    def supposes(self) -> int:
        return max((trial.supposes for trial in self.trials), default=0)

    def apply(self, candidates: Candidates) -> Candidates:
        for option in members(self.place):
            candidates = candidates.after(option)
        if self.notes:
            return candidates.noting(self.notes.values())
        return candidates.without(self.rules_out) if self.rules_out else candidates

    def reargued(self, candidates: Candidates) -> "Inference | None":
        """The same argument in another position, if it still has this outcome."""
        found = self.again(candidates)
        if not found or found.fails != self.fails:
            return None
        is_kept = not (self.place & ~found.place or self.rules_out & ~found.rules_out)
        return found._replace(place=self.place, rules_out=self.rules_out) if is_kept else None

    def placing(self, option: int) -> "Inference":
        """The same, but for only one of the moves that it places."""

        def again(candidates: Candidates) -> Inference | None:
            found = self.again(candidates)
            if found and found.place >> option & 1:
                return found.placing(option)
            return found if found and found.fails else None

        return self._replace(place=1 << option, again=again)

    def only_about(self, topics: Collection[tuple[Cell, ...]]) -> "Inference | None":
        """The same, but for only its notes about these cells."""

        def again(candidates: Candidates) -> Inference | None:
            found = self.again(candidates)
            return found.only_about(topics) if found and found.notes else found

        notes = {cells: note for cells, note in self.notes.items() if cells in topics}
        return self._replace(notes=notes, again=again) if notes else None


Technique = Callable[[Candidates], Iterator[Inference]]
IsGoal = Callable[[Inference], object]


def length(steps: Iterable[Inference]) -> int:
    """How many pictures it takes to show these."""
    return sum(1 + sum(1 + length(trial.steps) for trial in step.trials) for step in steps)


def replay(steps: Iterable[Inference], candidates: Candidates, is_goal: IsGoal) -> list[Inference]:
    """Argue these steps again, up to the goal, and leave out those that no longer give anything."""
    found = []
    for step in steps:
        if inference := step.again(candidates):
            found.append(inference)
            if is_goal(inference):
                break
            candidates = inference.apply(candidates)
    return found


def needed(steps: Sequence[Inference], candidates: Candidates, is_goal: IsGoal) -> list[Inference]:
    """Drop each step that the last, the goal, can do without. Each must hold after those before."""
    before = [candidates]
    for step in steps[:-2]:
        before.append(step.apply(before[-1]))
    kept = [steps[-1]]
    for step, position in reversed([*zip(steps[:-1], before, strict=False)]):
        shorter = replay(kept, position, is_goal)
        kept = shorter if shorter and is_goal(shorter[-1]) else [step, *kept]
    return kept


def lean(steps: Sequence[Inference], candidates: Candidates, is_goal: IsGoal) -> list[Inference]:
    """Drop each note that the last step, the goal, can do without, unless it is definite."""
    steps, noting = [*steps], candidates.index.ladder.noting
    at = 0
    while noting and at < len(steps) - 1:
        for cells, note in steps[at].notes.items():
            fewer = steps[at].only_about(steps[at].notes.keys() - {cells})
            if fewer and not noting.is_definite(note):
                rest = replay(steps[at + 1 :], fewer.apply(candidates), is_goal)
                if rest and is_goal(rest[-1]):
                    steps[at:] = fewer, *rest
        candidates, at = steps[at].apply(candidates), at + 1
    return steps
