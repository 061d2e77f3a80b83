"""A region board in the making: one solution, and regions around it whose borders can move."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from ....coach.candidates import OptionIndex, as_bits
from ....coach.grading import Grade, grade
from ....core.puzzle import Cell, Subject
from ....engine.jobs import Deadline, Job
from ....engine.model import Model
from ....engine.search import Engine
from ....generation.dice import Dice
from ....generation.givens import some_solutions
from ....grids import SQUARES
from ....grids.base import shifted
from ..rules import Queens, region_name
from ..techniques import ONE_STAR, SEVERAL_STARS
from .symmetry import Symmetry

_LARGEST_SHARE = 2.6  # of an average region
_ROOMY_LINES_PER_STAR = 6  # from here on, regions of like size leave far too many solutions


class OpenBoard:
    """A model with every region on every square. Trying a layout only bans the other options."""

    def __init__(self, size: int, stars: int) -> None:
        self.size, self.stars = size, stars
        self.is_roomy = stars > 1 and size >= _ROOMY_LINES_PER_STAR * stars
        self.cells: list[Cell] = list(product(range(size), repeat=2))
        inside = set(self.cells)
        self.beside = {c: [n for n in SQUARES.neighbours(c) if n in inside] for c in self.cells}
        model = Model([stars] * 3 * size, [1] * (size + 1) ** 2)
        for (row, column), region in product(self.cells, range(size)):
            top = 3 * size + row * (size + 1) + column
            corners = top, top + 1, top + size + 1, top + size + 2
            model.add_option((row, size + column, 2 * size + region, *corners))
        subjects = [Subject(kind, "") for kind in ("row", "column", "region") for _ in range(size)]
        self.engine = Engine(model)
        self.index = OptionIndex(
            model, subjects, ONE_STAR if stars == 1 else SEVERAL_STARS, Deadline()
        )
        self._options = frozenset(range(len(model)))

    def options_of(self, owners: Iterable[tuple[Cell, int]]) -> list[int]:
        return [(row * self.size + column) * self.size + region for (row, column), region in owners]

    def cells_of(self, options: Iterable[int]) -> list[Cell]:
        return [self.cells[option // self.size] for option in options]

    def solutions(
        self, owners: Iterable[tuple[Cell, int]], wanted: int, dice: Dice
    ) -> Job[list[list[int]] | None]:
        return some_solutions(self.engine, wanted, banned=self.all_but(owners), seed=dice.seed())

    def all_but(self, owners: Iterable[tuple[Cell, int]]) -> list[int]:
        return sorted(self._options.difference(self.options_of(owners)))


open_board = lru_cache(maxsize=2)(OpenBoard)


class Layout:
    def __init__(
        self, board: OpenBoard, queens: Sequence[Cell], owner: dict[Cell, int], dice: Dice
    ) -> None:
        self.board, self.queens, self.owner, self.dice = board, queens, owner, dice
        self.smallest = 1  # no region gives up squares below this
        self.largest = _LARGEST_SHARE * board.size
        self.drawn: set[int] = set()  # the regions of a design, which never change
        self.symmetry: Symmetry | None = None
        self.blocked: frozenset[Cell] = frozenset()
        self.scattered: set[int] = set()  # the regions that need not hang together

    def open_squares(self) -> list[tuple[Cell, int]]:
        return [each for each in self.owner.items() if each[0] not in self.blocked]

    def orbit(self, cell: Cell, region: int) -> dict[Cell, int]:
        """This square and its images, with their new regions. Empty if the symmetry forbids it."""
        return self.symmetry.orbit(cell, region) if self.symmetry else {cell: region}

    def kept_cells(self) -> set[Cell]:
        """The solution's squares, and their images, which hold a solution too."""
        return {image for cell in self.queens for image in self.orbit(cell, self.owner[cell])}

    def grow(self, rates: Sequence[float], *, in_strips: bool = False) -> None:
        """Regions grow at their own rates, and prefer squares that they already wrap around."""
        owner, beside, area = self.owner, self.board.beside, Counter(self.owner.values())
        touches = Counter(
            (n, owner[c]) for c in owner if owner[c] not in self.drawn for n in beside[c]
        )
        while offers := [offer for offer in touches if offer[0] not in owner]:
            start, taker = max(
                offers,
                key=lambda o: rates[o[1]] / area[o[1]] * touches[o] * (1 + self.dice.share()),
            )
            del touches[start, taker]
            for step in self._strip(start, taker) if in_strips else [start]:
                if step in owner or not (orbit := self.orbit(step, taker)):
                    break
                for cell, region in orbit.items():
                    owner[cell] = region
                    area[region] += 1
                    touches.update((other, region) for other in beside[cell])

    def _strip(self, start: Cell, region: int) -> list[Cell]:
        """The free squares along one side of a region. Taking all keeps its border straight."""
        owner, beside = self.owner, self.board.beside
        base = self.dice.pick([cell for cell in beside[start] if owner.get(cell) == region])
        back, strip = (base[0] - start[0], base[1] - start[1]), [start]
        for cell in strip:
            free = (other for other in beside[cell] if other not in owner and other not in strip)
            strip += [other for other in free if owner.get(shifted(other, back)) == region]
        return strip

    def join_patches(self) -> bool:
        """Make regions of patches that have one star each. False if some patch is left alone."""
        owner, beside = self.owner, self.board.beside
        free: dict[int, set[int]] = {patch: set() for patch in range(len(self.queens))}
        for cell, patch in owner.items():
            free[patch].update(owner[other] for other in beside[cell] if owner[other] != patch)
        region_of = {}
        for region in range(self.board.size):
            reach = set(free)
            for count in range(self.board.stars):
                if not reach:
                    return False
                patch = min(sorted(reach), key=lambda each: len(free[each]) + self.dice.share())
                region_of[patch], others = region, free.pop(patch)
                reach = (reach - {patch} if count else set()) | others
                for other in others:
                    free[other].remove(patch)
        self.owner = {cell: region_of[patch] for cell, patch in owner.items()}
        return True

    def pare(self) -> None:
        """Leave each region only the shortest paths from its first star to its others."""
        owner, self.owner = self.owner, {}
        for region in range(self.board.size):
            first, *others = (cell for cell in self.queens if owner[cell] == region)
            paths, reached = {first: [first]}, [first]
            for cell in reached:
                for near in self.board.beside[cell]:
                    if owner[near] == region and near not in paths:
                        paths[near] = [*paths[cell], near]
                        reached.append(near)
            self.owner |= {cell: region for star in others for cell in paths[star]}

    def hand_over(self, cells: Iterable[Cell]) -> bool:
        """Give one of these squares to a region beside it, if one can go."""
        return any(self.give(cell, region) for cell, region in self.offers(cells))

    def offer(self, cell: Cell, region: int) -> bool:
        """Give this square to that region, if it is beside it and the square can go."""
        return (cell, region) in self.offers([cell]) and self.give(cell, region)

    def offers(self, cells: Iterable[Cell]) -> list[tuple[Cell, int]]:
        """Each of these squares with each region that might take it; smooth borders first."""
        owner, beside = self.owner, self.board.beside
        area, kept = Counter(owner.values()), self.kept_cells()
        offers = []
        for cell in cells:
            giver = owner[cell]
            if cell not in kept and giver not in self.drawn and area[giver] > self.smallest:
                touches = Counter(owner[other] for other in beside[cell])
                for region in touches.keys() - self.drawn - {giver}:
                    if (area[region] > 1 or self.smallest > 1) and area[region] < self.largest:
                        roughness = touches[giver] - touches[region]
                        offers.append((roughness + 2.5 * self.dice.share(), cell, region))
        return [(cell, region) for _, cell, region in sorted(offers)]

    def give(self, cell: Cell, region: int) -> bool:
        """Move a square to a region, with the squares that this cuts off. False if refused."""
        if not (orbit := self.orbit(cell, region)):
            return False
        after, giver = self.owner | orbit, self.owner[cell]
        if self.symmetry:
            # Once an edit has broken the symmetry, only one of the two regions may split.
            changed = {*orbit.values(), *(self.owner[each] for each in orbit)}
            if changed & self.drawn or not changed.issubset(after.values()):
                return False
            if any(self._cut_off(after, each) for each in sorted(changed)):
                return False
        elif rest := self._cut_off(after, giver):
            left = sum(each == giver for each in after.values()) - len(rest)
            if not self.drawn or left < self.smallest or not rest.isdisjoint(self.queens):
                return False
            after |= dict.fromkeys(rest, region)
        self.owner = after
        return True

    def _cut_off(self, owner: dict[Cell, int], region: int) -> set[Cell]:
        """The squares of a region that can't be reached from its first queen, or square."""
        if region in self.scattered:
            return set()
        rest = {cell for cell, each in owner.items() if each == region}
        reached = [next((cell for cell in self.queens if cell in rest), None) or min(rest)]
        rest.remove(reached[0])
        for cell in reached:
            reached += (found := rest.intersection(self.board.beside[cell]))
            rest -= found
        return rest

    def corners(self) -> int:
        """How often the borders bend. The fewer bends, the tidier the board looks."""
        owner, bends = self.owner, 0
        for row, column in product(range(self.board.size - 1), repeat=2):
            a, b, c, d = (owner[row + r, column + k] for r in (0, 1) for k in (0, 1))
            bends += (a != b or c != d) and (a != c or b != d)
        return bends

    def solutions(self, wanted: int) -> Job[list[list[int]] | None]:
        return self.board.solutions(self.open_squares(), wanted, self.dice)

    def grade(self, ceiling: int) -> Grade:
        used = as_bits(self.board.options_of(self.open_squares()))
        right = as_bits(self.board.options_of((cell, self.owner[cell]) for cell in self.queens))
        return grade(self.board.index.start().without(~used), ceiling, ~right)

    def puzzle(self) -> Queens:
        names: dict[int, str] = {}
        for cell in self.board.cells:
            names.setdefault(self.owner[cell], region_name(len(names)))
        span = range(self.board.size)
        regions = [[names[self.owner[row, column]] for column in span] for row in span]
        return Queens(len(span), regions=regions, stars=self.board.stars)
