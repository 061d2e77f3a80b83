"""Chooses the rules for a solved board: tightens them to one answer, then loosens what it can."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ....coach.candidates import as_bits, candidates_in
from ....coach.grading import grade
from ....coach.ladder import Ladder
from ....core.puzzle import Cell, State
from ....engine.jobs import Job
from ....generation.dice import Dice
from ....grids import SQUARES
from ..dominoes import DominoMove, numbers_of
from ..region_rules import Test
from ..rules import Pips
from ..techniques import LADDER
from .regions import HIGHEST, Region, puzzle_of, region_of
from .rivals import Rivals, has_twin

_LARGEST_JOIN = 4  # in cells
_JOINED_TESTS: Sequence[Test] = "equal", "different", "sum"
# Sums are the commonest rules, so they are the first to be split or dropped.
_RARITY = {"sum": 0, "less": 0.5, "more": 0.5, "equal": 0.7, "different": 2}


class Finding(NamedTuple):
    level: int | None  # None if it has a second answer, or is too hard
    loose: Sequence[Cell] = ()  # then, the cells that a further rule might settle


def choose_rules(
    solution: Sequence[DominoMove],
    regions: Sequence[Region],
    level: int,
    dice: Dice,
    ladder: Ladder = LADDER,
) -> Job[Pips | None]:
    """A puzzle of this level with this one answer, and with no rule to spare.

    It starts from these regions, whose rules the answer must keep. They need not cover the board.
    """
    if has_twin(solution):
        return None
    setter = Setter(solution, regions, level, dice, ladder)
    if not (yield from setter.tighten()):
        return None
    yield from setter.drop_rules()
    yield from setter.join_regions()
    yield from setter.blur_sums()
    if setter.needs == level:
        yield from setter.drop_rules()
    return puzzle_of(solution, setter.regions) if setter.needs == level else None


class Setter:
    """The steps of `choose_rules`. Each changes `regions`, and keeps `needs` at their level."""

    def __init__(
        self,
        solution: Sequence[DominoMove],
        regions: Sequence[Region],
        level: int,
        dice: Dice,
        ladder: Ladder,
    ) -> None:
        self._ladder = ladder
        self._solution, self._level, self._dice = solution, level, dice
        self._number_at, self._rivals = numbers_of(solution), Rivals(solution)
        self._findings: dict[frozenset[Region], Finding] = {}
        self.regions, self.needs = [*regions], level

    def tighten(self) -> Job[bool]:
        """Until the techniques of the level find the one answer."""
        while (finding := (yield from self._examine(self.regions))).level is None:
            if not (tighter := self._tighter(finding.loose)):
                return False
            self.regions = tighter
        self.needs = finding.level
        return True

    def drop_rules(self) -> Job[None]:
        """Until a whole round drops none, since a puzzle can get easier by losing a rule."""
        before = None
        while before != (before := self.regions):
            for region in sorted(self.regions, key=lambda each: self._worth(each.rule.test)):
                yield from self._try([region], [])

    def join_regions(self) -> Job[None]:
        """Wherever one rule will do for two neighbours."""
        tried = set()
        while joins := [join for join in self._joins() if join not in tried]:
            tried.add(join := self._dice.pick(joins))
            yield from self._try(join[:2], join[2:])

    def blur_sums(self) -> Job[None]:
        """Turn sums into bounds, until the puzzle needs the level."""
        for region in self._dice.shuffled(self.regions):
            if self.needs < self._level and region.rule.test == "sum":
                is_low = 2 * region.rule.target < HIGHEST * len(region.cells)
                bound = region_of("less" if is_low else "more", region.cells, self._number_at)
                yield from self._try([region], [bound])

    def _tighter(self, loose: Sequence[Cell]) -> list[Region] | None:
        test_at = {cell: region.rule.test for region in self.regions for cell in region.cells}
        cells = sorted(loose, key=lambda cell: self._worth(test_at.get(cell, "sum")))
        return next((way for cell in cells for way in self._fix(cell)), None)

    def _joins(self) -> Iterator[tuple[Region, Region, Region]]:
        """Two regions, and one that says no more than they do."""
        for pair in combinations(sorted(self.regions), 2):
            cells = pair[0].cells + pair[1].cells
            if len(cells) <= _LARGEST_JOIN and len(SQUARES.parts(cells)) == 1:
                tests = {r.rule.test for r in pair if len(r.cells) > 1 or r.rule.test != "sum"}
                for test in _JOINED_TESTS:
                    joined = region_of(test, cells, self._number_at)
                    if tests <= {test} and joined.is_kept_by(self._number_at):
                        yield *pair, joined

    def _worth(self, test: Test) -> float:
        return _RARITY[test] + self._dice.share()

    def _fix(self, cell: Cell) -> Iterator[list[Region]]:
        """The regions with a stricter rule on this cell, unless its number is plain already."""
        region = next((each for each in self.regions if cell in each.cells), None)
        alone = region_of("sum", [cell], self._number_at)
        if not region:
            yield [*self.regions, alone]
        elif region.rule.test in ("less", "more"):
            yield self._replaced([region], [region_of("sum", region.cells, self._number_at)])
        elif region != alone:
            parts = SQUARES.parts({*region.cells} - {cell})
            rest = (region_of(region.rule.test, part, self._number_at) for part in parts)
            yield self._replaced([region], [alone, *rest])

    def _replaced(self, old: Sequence[Region], new: Iterable[Region]) -> list[Region]:
        return [*(region for region in self.regions if region not in old), *new]

    def _try(self, old: Sequence[Region], new: Iterable[Region]) -> Job[None]:
        regions = self._replaced(old, new)
        if (level := (yield from self._examine(regions)).level) is not None:
            self.regions, self.needs = regions, level

    def _examine(self, regions: Sequence[Region]) -> Job[Finding]:
        if rival := self._rivals.known(regions):
            return Finding(None, [*rival])
        if (key := frozenset(regions)) not in self._findings:
            yield
            puzzle = puzzle_of(self._solution, regions)
            rival = yield from self._rivals.search(puzzle)
            self._findings[key] = self._grade(puzzle) if rival is None else Finding(None, [*rival])
        return self._findings[key]

    def _grade(self, puzzle: Pips) -> Finding:
        puzzle.encoding.ladder = self._ladder
        start = candidates_in(State(puzzle))
        assert start
        suspects = ~as_bits(puzzle.encoding.options_of(self._solution))
        level, _, end, _ = grade(start, self._level, suspects)
        if level <= self._level:
            return Finding(level)
        subjects = (end.index.subjects[item] for item in end.open_items)
        return Finding(None, sorted({cell for subject in subjects for cell in subject.cells}))
