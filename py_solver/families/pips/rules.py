"""The rules of number dominoes."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase

from ...core.checks import clashes_by_sharing, refuse_past, refuse_unprintable
from ...core.puzzle import Cell, Clash, Puzzle, PuzzleError, Reason, Subject
from ...engine.jobs import Deadline
from ...grids import SQUARES
from ...notation.drawings import cells_by_name
from .dominoes import Domino, DominoMove, as_pips, domino_name, domino_of, numbers_of
from .encoding import PipsEncoding
from .obstacles import obstacles
from .region_rules import parse_rule

# A double-twelve set fits.
MOST_DOMINOES, MOST_CELLS, LONGEST_SIDE = 100, 200, 40
NO_RULE, NO_CELL = "#", "."
SEPARATOR = re.compile(r"[\s,;|]")  # between the names in a drawing
_LETTERS = ascii_uppercase + ascii_lowercase
_GIVE_A_RULE = f"give it one under [rules], or draw it as '{NO_RULE}'"
_USUAL_HIGHEST = 6


class Pips(Puzzle[DominoMove]):
    kind = "pips"
    move_type = DominoMove

    def __init__(
        self,
        regions: Sequence[Sequence[str]],
        rules: Mapping[str, object],
        dominoes: Sequence[Sequence[int]],
    ) -> None:
        width = max(map(len, regions), default=0)
        refuse_past(LONGEST_SIDE, max(len(regions), width), "rows or columns")
        refuse_past(MOST_DOMINOES, len(dominoes), "dominoes")
        self.regions = tuple((*row, *[NO_CELL] * (width - len(row))) for row in regions)
        self.dominoes = tuple(map(as_pips, dominoes))
        self.stock = Counter(map(domino_of, self.dominoes))
        self.highest = max([_USUAL_HIGHEST, *map(max, self.dominoes)])
        cells_of = cells_by_name(self.regions, holes=[NO_CELL])
        self.region_at = {cell: name for name, cells in cells_of.items() for cell in cells}
        self.board = tuple(sorted(self.region_at))
        refuse_past(MOST_CELLS, len(self.board), "cells")
        if not self.board:
            raise PuzzleError("regions has no cell")
        self.cells_of = {name: (*cells,) for name, cells in cells_of.items() if name != NO_RULE}
        _check_names(self.cells_of, rules)
        self.rule_of = {name: parse_rule(name, rules[name]) for name in self.cells_of}
        self.rules = {name: str(rule) for name, rule in self.rule_of.items()}

    @cached_property
    def pairs(self) -> list[tuple[Cell, Cell]]:
        """The places for a domino, in reading order."""
        beside = (((r, c), to) for r, c in self.board for to in ((r, c + 1), (r + 1, c)))
        return [cells for cells in beside if cells[1] in self.region_at]

    def dominoes_left(self, moves: Sequence[DominoMove]) -> Counter[Domino]:
        return self.stock - Counter(domino_of(move.pips) for move in moves)

    def clashes(self, moves: Sequence[DominoMove]) -> list[Clash]:
        clashes = []
        for index, move in enumerate(moves):
            if outside := tuple(cell for cell in move.cells if cell not in self.region_at):
                clashes.append(Clash("off_board", (index,), outside))
            elif move.cells[1] not in SQUARES.neighbours(move.cells[0]):
                clashes.append(Clash("wrong_shape", (index,), move.cells))
        clashes += clashes_by_sharing("overlap", moves, (move.cells for move in moves))
        used = ([domino_of(move.pips)] for move in moves)
        clashes += clashes_by_sharing("too_many", moves, used, self.stock.__getitem__)
        number_at = numbers_of(moves)
        for name, cells in self.cells_of.items():
            if self.is_broken(name, number_at):
                inside = (i for i, move in enumerate(moves) if {*move.cells} & {*cells})
                clashes.append(Clash("broken_rule", (*inside,), cells))
        return clashes

    def is_broken(self, region: str, number_at: Mapping[Cell, int]) -> bool:
        """An empty region breaks no rule. If its rule can't be kept, that is a dead end."""
        cells = self.cells_of.get(region, ())
        if not (numbers := [number_at[cell] for cell in cells if cell in number_at]):
            return False
        return not self.rule_of[region].allows(numbers, len(cells) - len(numbers), self.highest)

    def is_complete(self, moves: Sequence[DominoMove]) -> bool:
        return 2 * len(moves) == len(self.board) == 2 * len(self.dominoes)

    def obstacle(self, moves: Sequence[DominoMove]) -> Reason | None:
        return next(obstacles(self, moves), None)

    def concerns(self, move: DominoMove, subject: Subject) -> bool:
        if subject.kind == "piece":
            return domino_name(domino_of(move.pips)) == subject.name
        return super().concerns(move, subject)

    def _encode(self, deadline: Deadline) -> PipsEncoding:
        return PipsEncoding(self, deadline)


def region_names() -> Iterator[str]:
    """Letters, and then pairs of them, without end."""
    return ("".join(name) for length in count(1) for name in product(_LETTERS, repeat=length))


def _check_names(regions: Collection[str], rules: Collection[str]) -> None:
    refuse_unprintable([*regions, *rules], "regions")
    spare = [name for name in rules if name not in regions]
    for name in regions:
        if SEPARATOR.search(name):
            raise PuzzleError(f"regions: the name {name!r:.40} has a space or a separator in it")
        if name not in rules:
            twin = next((other for other in spare if other.lower() == name.lower()), None)
            cure = f"{twin:.40} has one, but letter case counts" if twin else _GIVE_A_RULE
            raise PuzzleError(f"region {name:.40} has no rule: {cure}")
    if spare:
        why = f": '{NO_RULE}' is for cells that have none" * (spare[0] == NO_RULE)
        raise PuzzleError(f"there is a rule for {spare[0]:.40}, but no such region{why}")
