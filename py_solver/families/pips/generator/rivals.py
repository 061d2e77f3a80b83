"""Other answers that a puzzle's rules must shut out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from ....core.puzzle import Cell
from ....engine.jobs import Job
from ....generation.givens import some_solutions
from ....grids import SQUARES
from ..dominoes import Domino, DominoMove, domino_of, numbers_of
from ..rules import Pips
from .regions import Region

Change = dict[Cell, int]  # the cells in which a rival differs from the answer


def has_twin(solution: Sequence[DominoMove]) -> bool:
    """Whether the dominoes can show the same numbers in another way, which no rule could forbid."""
    number_at = numbers_of(solution)

    def ways(cells: set[Cell], tray: Counter[Domino]) -> int:
        """It stops counting at two."""
        if not cells:
            return 1
        first, count = min(cells), 0
        for second in cells.intersection(SQUARES.neighbours(first)):
            if count < 2 and tray[domino := domino_of([number_at[first], number_at[second]])]:
                count += ways(cells - {first, second}, tray - Counter([domino]))
        return count

    return ways({*number_at}, Counter(domino_of(move.pips) for move in solution)) > 1


class Rivals:
    """Most sets of rules let in a rival that is known already, and so need no search."""

    def __init__(self, solution: Sequence[DominoMove]) -> None:
        self._solution, self._number_at = {*solution}, numbers_of(solution)
        self._known: list[Change] = []
        self._changing: dict[Cell, set[int]] = {cell: set() for cell in self._number_at}
        self._shut_out: dict[Region, set[int]] = {}
        for move in solution:
            self._note(zip(move.cells, move.pips[::-1], strict=True))
        for one, other in combinations(solution, 2):
            for here in _both_ways(other.pips):
                for there in _both_ways(one.pips):
                    self._note(zip(one.cells + other.cells, here + there, strict=True))

    def known(self, regions: Sequence[Region]) -> Change | None:
        return self._known[min(left)] if (left := self.let_in(regions)) else None

    def let_in(self, regions: Sequence[Region]) -> set[int]:
        """The numbers of the known rivals that keep all these rules."""
        return set(range(len(self._known))).difference(*map(self._shut_out_by, regions))

    def search(self, puzzle: Pips) -> Job[Change | None]:
        """None if there is no rival, and empty if the search is too long."""
        encoding = puzzle.encoding
        found = yield from some_solutions(encoding.engine, 2)
        if found is None:
            return {}
        for options in found:
            if {*(moves := encoding.moves_of(options, ()))} != self._solution:
                return self._note(iter(numbers_of(moves).items()))
        return None

    def _note(self, numbers: Iterator[tuple[Cell, int]]) -> Change:
        change = {cell: number for cell, number in numbers if number != self._number_at[cell]}
        if change:
            for cell in change:
                self._changing[cell].add(len(self._known))
            for region, rivals in self._shut_out.items():
                if not region.is_kept_by(self._number_at | change):
                    rivals.add(len(self._known))
            self._known.append(change)
        return change

    def _shut_out_by(self, region: Region) -> set[int]:
        if region not in self._shut_out:
            inside = {cell: self._number_at[cell] for cell in region.cells}
            near = set[int]().union(*map(self._changing.__getitem__, region.cells))
            self._shut_out[region] = {
                rival for rival in near if not region.is_kept_by(inside | self._known[rival])
            }
        return self._shut_out[region]


def _both_ways(pips: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [*dict.fromkeys([pips, pips[::-1]])]
