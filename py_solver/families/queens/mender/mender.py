"""One board that is being mended: its drawing, the attempts on it, and the best of them."""

from itertools import product

from ....core.puzzle import Cell
from ....engine.jobs import Job
from ....family import MendOrder
from ....generation.dice import Dice
from ....grids import SQUARES
from ..generator import harden, soften
from ..generator.layout import Layout, open_board
from ..generator.symmetry import Symmetry, symmetry_of
from ..rules import Queens
from .solutions import make_solvable, narrow

Owners = dict[Cell, int]  # each square's region
_COST_OF_A_FLAW = 4  # a square that breaks the symmetry is as bad as so many more that keep it
_SOLUTIONS_TO_SCAN = 500
_SHAKES_IN_DESPAIR = 10
_HARDENING_EDITS = 100


class Mender:
    def __init__(self, puzzle: Queens, order: MendOrder) -> None:
        self.puzzle, self.level, self._dice = puzzle, order.level, Dice(order.seed)
        self._board = board = open_board(puzzle.size, puzzle.stars)
        self._names = [*dict.fromkeys(name for row in puzzle.regions for name in row)]
        self.drawing = {c: self._names.index(puzzle.regions[c[0]][c[1]]) for c in board.cells}
        self._pinned = {*map(self._names.index, order.pinned)}
        self._scattered = {
            region
            for region in range(puzzle.size)
            if len(SQUARES.parts(c for c in board.cells if self.drawing[c] == region)) > 1
        }
        self._symmetry = symmetry_of(self.drawing, puzzle.size)
        self.best: Owners | None = None

    def layout(self, owner: Owners) -> Layout:
        layout = Layout(self._board, [], owner, self._dice)
        layout.drawn, layout.scattered = self._pinned, self._scattered
        layout.blocked, layout.largest = self.puzzle.blocked, len(owner)
        return layout

    def moved(self, owner: Owners) -> list[Cell]:
        return [cell for cell, region in self.drawing.items() if owner[cell] != region]

    def cost(self, owner: Owners) -> int:
        flaws = set()
        for cell in (moved := self.moved(owner)):
            orbit = (
                self._symmetry.orbit(cell, owner[cell]) if self._symmetry else {cell: owner[cell]}
            )
            if not (orbit and orbit.items() <= owner.items()):
                flaws.add(cell)
        return len(moved) + _COST_OF_A_FLAW * len(flaws)

    def redrawn(self, owner: Owners) -> Queens:
        puzzle, span = self.puzzle, range(self.puzzle.size)
        regions = [[self._names[owner[row, column]] for column in span] for row in span]
        return Queens(puzzle.size, puzzle.blocked, regions, puzzle.stars, puzzle.colours)

    def may_have_solution(self) -> Job[bool]:
        """False if no way to share out the squares that aren't pinned gives one."""
        squares = self.layout(self.drawing).open_squares()
        free = [cell for cell, region in squares if region not in self._pinned]
        regions = [region for region in range(self.puzzle.size) if region not in self._pinned]
        found = yield from self._board.solutions([*squares, *product(free, regions)], 1, self._dice)
        return found != []

    def attempt(self, shakes: int) -> Job[None]:
        layout = self._start(shakes)
        if (yield from self._make_unique(layout)) and (yield from self._reach_level(layout)):
            yield from self._give_back(layout)
            if not self.best or self.cost(layout.owner) <= self.cost(self.best):
                self.best = layout.owner
        yield

    def _start(self, shakes: int) -> Layout:
        """From a part of the best mend, or afresh with up to so many random edits."""
        layout, dice = self.layout(self.drawing), self._dice
        # A region of one square gives its star away, so it is a last resort.
        layout.smallest = 1 + dice.below(2) if shakes >= _SHAKES_IN_DESPAIR and not self.best else 2
        layout.symmetry = self._symmetry
        if self.best and dice.below(4):
            share = 1 / 3 if self._symmetry else 2 / 3  # an edit brings its images along
            kept = [cell for cell in self.moved(self.best) if dice.share() < share]
            for cell in kept * 2:  # one edit may open the way for another
                layout.offer(cell, self.best[cell])
        else:
            for _ in range(dice.below(shakes + 1)):
                layout.hand_over(dice.pick(self._board.cells) for _ in range(4))
        return layout

    def _symmetries(self) -> list[Symmetry | None]:
        """Each step goes as far as it can with the symmetry, and only then without."""
        return [self._symmetry, None] if self._symmetry else [None]

    def _make_unique(self, layout: Layout) -> Job[bool]:
        for layout.symmetry in self._symmetries():
            before = layout.owner
            if not (yield from make_solvable(layout)):
                layout.owner = before
                continue
            layout.queens = yield from self._own_image(layout)
            if (yield from narrow(layout)):
                return True
        return False

    def _own_image(self, layout: Layout) -> Job[list[Cell]]:
        """Only a solution that is its own image can be the one answer of a symmetric board."""
        if not (symmetry := layout.symmetry) or self._dice.below(2):
            return []
        found = yield from layout.solutions(_SOLUTIONS_TO_SCAN)
        solutions = map(self._board.cells_of, found or ())
        return next((cells for cells in solutions if symmetry.keeps({*cells})), [])

    def _reach_level(self, layout: Layout) -> Job[bool]:
        if self.level is None:
            return True
        if not (yield from self._find_answer(layout)):
            return False
        for layout.symmetry in self._symmetries():
            before = layout.owner
            needs = yield from soften(layout, self.level)
            if needs == self.level or (
                needs < self.level and (yield from harden(layout, self.level, _HARDENING_EDITS))
            ):
                return True
            layout.owner = before
        return False

    def _find_answer(self, layout: Layout) -> Job[bool]:
        """If there is just one solution, make it the layout's own."""
        found = yield from layout.solutions(2)
        yield
        if not found or len(found) > 1:
            return False
        layout.queens = self._board.cells_of(found[0])
        return True

    def _give_back(self, layout: Layout) -> Job[None]:
        """Later edits make some of the earlier ones needless."""
        start, layout.smallest = None, 1
        while layout.owner is not start:
            start = layout.owner
            for layout.symmetry in self._symmetries():
                for cell in self._dice.shuffled(self.moved(layout.owner)):
                    before, region, layout.queens = layout.owner, self.drawing[cell], []
                    if not (
                        layout.offer(cell, region)
                        and self.cost(layout.owner) < self.cost(before)
                        and (yield from self._find_answer(layout))
                        and (self.level is None or layout.grade(self.level).level == self.level)
                    ):
                        layout.owner = before
