"""Mends a setter's puzzle: tries many answers, and keeps the one that changes the fewest rules."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from ....core.puzzle import Cell, PuzzleError, State
from ....engine.jobs import Job
from ....family import Mended, Mending, MendOrder, UnmendableError
from ....generation.dice import Dice
from ....generation.givens import some_solutions
from ....notation.table import quoted
from ..dominoes import DominoMove, numbers_of
from ..rules import Pips
from ..techniques import LADDER
from .changes import Cost, changed_cells, changes, cost_of, other_rules, regions_of, with_regions
from .regions import Region
from .rivals import has_twin
from .setter import Finding, Setter

Answer = tuple[DominoMove, ...]

# Effort is counted, not timed, so that a seed gives the same puzzle on every machine.
_MOST_SLICES = 1200
_SLICES_TO_IMPROVE = 400  # once some mend is known
_ANSWERS_IN_A_ROUND, _TRIED_IN_A_ROUND = 30, 2
_ANSWERS_TO_SEE_ALL = 50
_RULES_SET_ASIDE = 0, 1, 1, 1, 2, 1, 1, 3  # in each round, to reach answers that they forbid
_ONE_RULE = Cost(0, 1)
_TWINS = (
    "wherever these dominoes may lie, they can show the same numbers in a second way, "
    "and no rule can tell the two apart"
)


def mend(state: State, order: MendOrder) -> Mending:
    puzzle = state.puzzle
    assert isinstance(puzzle, Pips)
    if unknown := sorted(order.pinned.difference(puzzle.rules)):
        raise PuzzleError(f"there is no region {quoted(unknown[0])} to pin")
    mender = _Mender(puzzle, order.level, Dice(order.seed), order.pinned)
    spent, left = 0.0, _MOST_SLICES
    for _ in mender.search():
        left = min(left, _SLICES_TO_IMPROVE) if mender.best else left
        if left == 1 or order.deadline.passed:
            break
        yield (spent := spent + (1 - spent) / left)
        left -= 1
    if not mender.best:
        return None
    mended = mender.best[1]
    return Mended(State(mended), changed_cells(puzzle, mended))


class _Mender:
    def __init__(
        self, puzzle: Pips, level: int | None, dice: Dice, pinned: Collection[str]
    ) -> None:
        self._puzzle, self._level, self._dice = puzzle, level, dice
        regions = regions_of(puzzle)
        self._drawn = [*regions.values()]
        self._pinned = [region for name, region in regions.items() if name in pinned]
        self.best: tuple[Cost, Pips] | None = None

    def search(self) -> Job[None]:
        """It ends only if no mend could be smaller than `best`."""
        yield from self._refuse_the_hopeless()
        for turn in count():
            free = self._dice.shuffled(each for each in self._drawn if each not in self._pinned)
            if self.best and self._dice.below(2):
                # Other answers for the regions that had to be redrawn may spare them.
                shapes = {region.cells for region in regions_of(self.best[1]).values()}
                free.sort(key=lambda region: region.cells in shapes)
            aside = _RULES_SET_ASIDE[turn % len(_RULES_SET_ASIDE)]
            answers = self._dice.shuffled((yield from self._answers_near(free[aside:])))
            for answer in sorted(answers, key=self._least_cost)[:_TRIED_IN_A_ROUND]:
                yield from self._try(answer)
                if self.best and self.best[0] <= _ONE_RULE:
                    return

    def _refuse_the_hopeless(self) -> Job[None]:
        answers = yield from self._answers([], _ANSWERS_TO_SEE_ALL)
        if answers == []:
            raise UnmendableError("cover", "dominoes can't cover this board, whatever its rules")
        has_one_number = len({number for pips in self._puzzle.dominoes for number in pips}) == 1
        if answers and (has_one_number or _are_all(answers)) and all(map(has_twin, answers)):
            raise UnmendableError("twins", _TWINS)
        answers = yield from self._answers(self._pinned, _ANSWERS_TO_SEE_ALL)
        if answers is not None and _are_all(answers) and all(map(self._has_sure_rival, answers)):
            raise UnmendableError("pinned", "with these regions pinned, it has no single solution")

    def _has_sure_rival(self, answer: Answer) -> bool:
        return bool(_with_whole_domino(self._pinned, answer)) or has_twin(answer)

    def _answers(self, regions: Iterable[Region], most: int) -> Job[list[Answer] | None]:
        """Some that keep these rules. None if that takes too long to settle."""
        yield
        puzzle = with_regions(self._puzzle, regions)
        if puzzle.obstacle(()):
            return []
        encoding = puzzle.encoding
        found = yield from some_solutions(encoding.engine, most, seed=self._dice.seed())
        return None if found is None else [(*encoding.moves_of(each, ()),) for each in found]

    def _answers_near(self, wanted: Sequence[Region]) -> Job[list[Answer]]:
        """They keep the pinned rules, and each wanted one that the earlier ones leave possible."""
        if answers := (yield from self._answers([*self._pinned, *wanted], _ANSWERS_IN_A_ROUND)):
            return answers
        kept, answers = [*self._pinned], []
        for region in wanted:
            if answers and region.is_kept_by(numbers_of(answers[0])):
                kept.append(region)
            elif closer := (yield from self._answers([*kept, region], 1)):
                kept, answers = [*kept, region], closer
        return answers or (yield from self._answers(kept, _ANSWERS_IN_A_ROUND)) or []

    def _least_cost(self, answer: Answer) -> Cost:
        number_at, split = numbers_of(answer), _with_whole_domino(self._drawn, answer)
        broken = {old for old in self._drawn if not old.is_kept_by(number_at)}
        return Cost(len(split), len(split | broken) + len(split))

    def _try(self, answer: Answer) -> Job[None]:
        if (self.best and self._least_cost(answer) >= self.best[0]) or self._has_sure_rival(answer):
            return
        number_at = numbers_of(answer)
        start = [
            region if region.is_kept_by(number_at) else other_rules(region, number_at)[0]
            for region in self._drawn
        ]
        setter = _ThriftySetter(answer, start, self._level, self._dice, self._drawn, self._pinned)
        if (yield from setter.choose()):
            cost = cost_of(self._drawn, setter.regions)
            if not self.best or cost < self.best[0]:
                self.best = cost, with_regions(self._puzzle, setter.regions)


def _are_all(answers: Sequence[Answer]) -> bool:
    return len(answers) < _ANSWERS_TO_SEE_ALL


def _with_whole_domino(regions: Iterable[Region], answer: Answer) -> set[Region]:
    """These must be split, since no rule of theirs could keep it from being turned round."""
    turnable = [{*move.cells} for move in answer if move.pips[0] != move.pips[1]]
    return {region for region in regions if any(c.issubset(region.cells) for c in turnable)}


class _ThriftySetter(Setter):
    """Takes the generator's steps, but only as far as it must, and never on a pinned region."""

    def __init__(
        self,
        answer: Answer,
        start: Sequence[Region],
        level: int | None,
        dice: Dice,
        drawn: Sequence[Region],
        pinned: Collection[Region],
    ) -> None:
        super().__init__(answer, start, level or 0, dice, LADDER)
        self._takes_any_level, self._drawn, self._pinned = level is None, drawn, {*pinned}

    def choose(self) -> Job[bool]:
        if not (yield from self.tighten()):
            return False
        yield from self._take_back_changes()
        if self.needs < self._level:
            yield from self.blur_sums()
            yield from self.drop_rules()
            yield from self.join_regions()
            if self.needs == self._level:
                yield from self._take_back_changes()
        return self.needs == self._level

    def _take_back_changes(self) -> Job[None]:
        for gone, come in self._dice.shuffled(changes(self._drawn, self.regions)):
            if all(region.is_kept_by(self._number_at) for region in gone):
                regions = self._replaced(come, gone)
                level = (yield from self._examine(regions)).level
                if level is not None and level >= self.needs:
                    self.regions, self.needs = regions, level

    def _tighter(self, loose: Sequence[Cell]) -> list[Region] | None:
        """The cheapest way that shuts out some rivals, and of those the one that leaves fewest."""
        ways = [way for cell in loose for way in self._fix(cell)]
        for region in self.regions:
            if region in self._drawn and {*region.cells} & {*loose}:
                tests = "equal", "different", "sum", region.rule.test
                others = (r for r in other_rules(region, self._number_at) if r.rule.test in tests)
                ways += (self._replaced([region], [other]) for other in others)
        before = len(self._rivals.let_in(self.regions))

        def rank(way: list[Region]) -> tuple[bool, Cost, int]:
            left = len(self._rivals.let_in(way))
            return left >= max(1, before), cost_of(self._drawn, way), left

        allowed = self._dice.shuffled(way for way in ways if self._pinned.issubset(way))
        return min(allowed, key=rank, default=None)

    def _try(self, old: Sequence[Region], new: Iterable[Region]) -> Job[None]:
        if self.needs < self._level and self._pinned.isdisjoint(old):
            yield from super()._try(old, new)

    def _grade(self, puzzle: Pips) -> Finding:
        return Finding(self._level) if self._takes_any_level else super()._grade(puzzle)
