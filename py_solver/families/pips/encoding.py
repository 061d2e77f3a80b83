"""Number dominoes as a model."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from ...core.puzzle import Cell, Encoding, Note, Subject
from ...engine.jobs import Deadline
from ...engine.model import Model
from ...grids import SQUARES
from .dominoes import DominoMove, domino_name, either_way
from .links import Links
from .notes import NotedOptions
from .techniques import LADDER

if TYPE_CHECKING:
    from .rules import Pips

_Lay = tuple[tuple[Cell, ...], tuple[int, ...]]  # a move's cells and pips, far quicker to make


class PipsEncoding(Encoding[DominoMove]):
    """The items are the cells, the dominoes, and then those of the `Links`.

    The options for moves come first, and `moves[option]` is the move of each. A move has none if
    it breaks a rule at a glance. All that takes some thought is left to the links, and to hints.
    """

    takes_notes = True

    def __init__(self, puzzle: "Pips", deadline: Deadline) -> None:
        self.ladder = LADDER
        self._puzzle = puzzle
        board, stock = puzzle.board, puzzle.stock
        links = Links(puzzle, len(board) + len(stock), deadline)
        linking = links.end - len(board) - len(stock)
        self.subjects = [
            *map(Subject.of_cell, board),
            *(Subject("piece", domino_name(domino)) for domino in stock),
            *[None] * linking,
        ]
        required = [*[1] * len(board), *stock.values(), *[1] * linking]
        self.model = Model(required, [1] * links.optional)
        self.lays: list[_Lay] = []
        self._add_moves(links, deadline)
        self.first_helper = len(self.model)
        self.model.add_options(links.options)

    def _add_moves(self, links: Links, deadline: Deadline) -> None:
        puzzle = self._puzzle
        item_of = {cell: item for item, cell in enumerate(puzzle.board)}
        dominoes = enumerate(puzzle.stock, len(puzzle.board))
        every_way = [(item, pips) for item, domino in dominoes for pips in either_way(domino)]

        @cache
        def ways_inside(name: str) -> list[tuple[int, tuple[int, int]]]:
            if not (rule := puzzle.rule_of.get(name)):
                return every_way
            empty = len(puzzle.cells_of[name]) - 2
            return [(item, pips) for item, pips in every_way if rule.may_allow(pips, empty)]

        for cells in deadline.paced(puzzle.pairs):
            first, second = map(links.claims.__getitem__, cells)
            name, other_name = map(puzzle.region_at.__getitem__, cells)
            covered, options = tuple(map(item_of.__getitem__, cells)), []
            for item, pips in ways_inside(name) if name == other_name else every_way:
                if pips[0] in first and pips[1] in second:
                    self.lays.append((cells, pips))
                    options.append((*covered, item, *first[pips[0]], *second[pips[1]]))
            self.model.add_options(options)

    @cached_property
    def moves(self) -> list[DominoMove]:
        return [DominoMove(*lay) for lay in self.lays]

    @cached_property
    def _option(self) -> dict[_Lay, int]:
        return {lay: option for option, lay in enumerate(self.lays)}

    @cached_property
    def _noted(self) -> NotedOptions:
        return NotedOptions(self.lays)

    def options_of_note(self, note: Note) -> frozenset[int]:
        return self._noted.of(note)

    def option_of(self, move: DominoMove) -> int | None:
        return self._option.get((move.cells, move.pips))

    def moves_of(self, options: Iterable[int], placed: Sequence[DominoMove]) -> list[DominoMove]:
        return [DominoMove(*self.lays[o]) for o in sorted(options) if o < len(self.lays)]

    def item_names(self) -> list[str]:
        names = [Subject.of_cell(cell).name for cell in self._puzzle.board]
        names += (f"d{low},{high}" for low, high in self._puzzle.stock)
        return names + [f"r{n}" for n in range(len(self.model.copies) - len(names))]

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        puzzle = self._puzzle
        regions = {(frozenset(c), puzzle.rule_of[name]) for name, c in puzzle.cells_of.items()}
        for _, image in SQUARES.symmetries(puzzle.board):
            if regions == {(frozenset(map(image.get, cells)), rule) for cells, rule in regions}:
                turned = (((image[a], image[b]), pips) for (a, b), pips in self.lays)
                images = (
                    self._option[
                        (cells, pips) if cells[0] < cells[1] else (cells[::-1], pips[::-1])
                    ]
                    for cells, pips in deadline.paced(turned)
                )
                yield [*images, *range(len(self.lays), len(self.model))]
