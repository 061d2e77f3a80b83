"""The verdict on an exact-cover problem, and at a dead end the items that are to blame.

A set of items *fails* if no choice of options covers them all, even where the other items may stay
uncovered. No item may be used too often, or in two colours. Only the engine says that a set fails.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..core.terms import Verdict
from ..engine.jobs import Deadline, OutOfTimeError
from ..engine.outcome import Outcome
from ..engine.search import Engine
from ..engine.solving import find_solution
from ..notation.table import quoted
from .cover_model import Bounds, Option, cover_of

# Work is counted in slices, so that every machine blames the same items.
_SLICES_FOR_A_SET, _SLICES_IN_ALL = 32, 500
_ENTRIES_IN_A_SLICE = 4_000  # of a model that is being built
_MOST_ENTRIES = 400_000  # building a model can't be interrupted
_MOST_NAMED = 30


class NamedCover(NamedTuple):
    primary: Bounds
    secondary: Collection[Hashable]
    options: Sequence[Option]


@dataclass(frozen=True, kw_only=True)
class CoverCheck:
    verdict: Verdict
    reason: str  # "witness", "no_option", "exhausted" or "budget"
    text: str
    items: tuple[Hashable, ...] = ()  # at a dead end: these can't all be covered
    minimal: bool = True  # false if the search stopped before it proved that each is needed


def check_cover(problem: NamedCover, engine: Engine, deadline: Deadline) -> CoverCheck:
    outcome, slices = _search(engine, deadline)
    if not outcome.settled:
        text = "Unknown: the search stopped before it could tell."
        return CoverCheck(verdict="unknown", reason="budget", text=text)
    if outcome.solution is not None:
        return CoverCheck(
            verdict="promising", reason="witness", text="Promising: it has a solution."
        )
    blame = _Blame(problem, deadline, slices)
    with suppress(OutOfTimeError):
        blame.narrow()
    blamed = set(blame.items)
    needs = {item: least for item, (least, _) in problem.primary.items() if item in blamed}
    minimal = blame.is_minimal or len(needs) == 1
    return CoverCheck(
        verdict="dead_end",
        reason="no_option" if [*needs.values()] == [1] else "exhausted",
        text=f"Dead end: {_failure_text(needs)}."
        + " Fewer may be to blame: the search stopped early." * (not minimal),
        items=(*needs,),
        minimal=minimal,
    )


def _search(
    engine: Engine, deadline: Deadline, most_slices: int | None = None
) -> tuple[Outcome, int]:
    slices = 0
    with closing(find_solution(engine, (), deadline)) as job:
        try:
            while slices != most_slices:
                next(job)
                slices += 1
        except StopIteration as stop:
            return stop.value, slices
    return Outcome(False), slices


class _Blame:
    """Narrows down the items of a problem that has no solution. At any time, `items` fail."""

    def __init__(self, problem: NamedCover, deadline: Deadline, verdict_slices: int) -> None:
        self._primary, _, self._options = problem
        self._deadline = deadline
        self._slices_for_a_set = _SLICES_FOR_A_SET + verdict_slices
        self._slices_left: float = _SLICES_IN_ALL + 2 * verdict_slices
        self._columns: dict[Hashable, list[int]] = defaultdict(list)  # item -> its options
        self._has_doubts = self.is_minimal = False
        self.items = [item for item, (least, _) in self._primary.items() if least]

    def narrow(self) -> None:
        """Raises `OutOfTimeError` once the time or the work is spent."""
        banned = {item for item, (_, most) in self._primary.items() if not most}
        for at, option in enumerate(self._deadline.paced(self._options)):
            if banned.isdisjoint(option):
                for item in option:
                    self._columns[item].append(at)
        spare = {
            item: len(self._columns[item]) - self._primary[item][0]
            for item in self._deadline.paced(self.items)
        }
        self.items.sort(key=spare.__getitem__)
        if spare[self.items[0]] < 0:
            del self.items[1:]
            return
        if not self._try(self._forced_to_fail(spare)):
            size = 1
            while size < len(self.items) and not self._try(self.items[:size]):
                size *= 2
        run = len(self.items)
        while run > 1:  # leave out ever shorter runs, those with the most options first
            run, self._has_doubts = run // 2, False
            for at in reversed(range(0, len(self.items), run)):
                self._try(self.items[:at] + self.items[at + run :])
        self.is_minimal = not self._has_doubts

    def _try(self, items: list[Hashable]) -> bool:
        """Keep only these, if they are proved to fail."""
        if not items:
            return False
        if self._slices_left <= 0 or self._deadline.passed:
            raise OutOfTimeError
        numbers = {at for item in self._deadline.paced(items) for at in self._columns[item]}
        options = [self._options[at] for at in sorted(numbers)]
        entries = sum(map(len, options))
        outcome, slices = Outcome(False), 0
        if entries <= _MOST_ENTRIES:
            engine = self._engine_for(items, options)
            outcome, slices = _search(engine, self._deadline, self._slices_for_a_set)
        self._slices_left -= slices + entries / _ENTRIES_IN_A_SLICE
        self._has_doubts |= not outcome.settled
        if fails := outcome.settled and outcome.solution is None:
            self.items = items
        return fails

    def _engine_for(self, items: list[Hashable], options: list[Option]) -> Engine:
        primary = {item: self._primary[item] for item in items}
        others = {i: self._most(i) for option in options for i in option if i not in primary}
        primary |= {item: (0, most) for item, most in others.items() if most > 1}
        secondary = dict.fromkeys(item for item, most in others.items() if most == 1)
        return Engine(cover_of(primary, secondary, options).model)

    def _most(self, item: Hashable) -> int:
        return self._primary[item][1] if item in self._primary else 1

    def _forced_to_fail(self, spare: dict[Hashable, int]) -> list[Hashable]:
        """Choose the options that items can't do without, until one is left with too few.

        Return it and the items that led there, or none. The shortest chains are followed first.
        """
        chosen: set[int] = set()
        users: dict[Hashable, list[Hashable]] = defaultdict(list)  # item -> those that used it up
        causes: dict[int, list[Hashable]] = {}  # option -> the items that ruled it out
        forced = [item for item in self.items if not spare[item]]
        paced = self._deadline.paced
        for needy, at in paced((item, at) for item in forced for at in self._columns[item]):
            if at in chosen or at in causes:
                continue
            chosen.add(at)
            for item, colour in self._options[at].items():
                users[item].append(needy)
                if len(users[item]) != self._most(item):
                    continue
                for rival in paced(self._columns[item]):
                    agrees = colour is not None and colour == self._options[rival][item]
                    if agrees or rival in chosen or rival in causes:
                        continue
                    causes[rival] = users[item][:1] if colour is not None else users[item]
                    for loser in filter(spare.__contains__, self._options[rival]):
                        spare[loser] -= 1
                        if spare[loser] < 0:
                            return self._with_causes(loser, causes)
                        if not spare[loser]:
                            forced.append(loser)
        return []

    def _with_causes(self, first: Hashable, causes: dict[int, list[Hashable]]) -> list[Hashable]:
        items, seen = [first], {first}
        each = (cause for i in items for at in self._columns[i] for cause in causes.pop(at, ()))
        for cause in self._deadline.paced(each):
            if cause not in seen:
                seen.add(cause)
                items.append(cause)
        return items


def _failure_text(needs: dict[Hashable, int]) -> str:
    if len(needs) == 1:
        ((item, least),) = needs.items()
        if least == 1:
            return f"nothing can cover {quoted(item)}"
        return f"{quoted(item)} can't be covered {least:,} times"
    named = [*needs.items()][:_MOST_NAMED]
    names = [quoted(item) + f" ({least:,} times)" * (least > 1) for item, least in named]
    if len(needs) == 2:
        return f"{names[0]} and {names[1]} can't both be covered"
    last = f"{len(needs) - len(names):,} more" if len(needs) > len(names) else names.pop()
    return f"these {len(needs):,} items can't all be covered: {', '.join(names)} and {last}"
