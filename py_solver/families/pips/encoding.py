"""Number dominoes as a model."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ...coach.ladder import ELIMINATION
from ...core.puzzle import Cell, Encoding, Subject
from ...engine.jobs import Deadline
from ...engine.model import Model
from .dominoes import DominoMove, domino_name

if TYPE_CHECKING:
    from .rules import Pips


class PipsEncoding(Encoding[DominoMove]):
    """Cells and dominoes are required, and each cell has an item that its number colours.

    A region is a chain with a link for each cell, which passes on the numbers' running state.
    The options for moves come first, and `moves[option]` is the move of each.
    """

    def __init__(self, puzzle: "Pips", deadline: Deadline) -> None:
        self.ladder = ELIMINATION
        self._puzzle = puzzle
        board, stock = puzzle.board, puzzle.stock
        self._item = {cell: item for item, cell in enumerate(board)}
        self.subjects = [
            *map(Subject.of_cell, board),
            *(Subject("piece", domino_name(domino)) for domino in stock),
            *[None] * len(board),
        ]
        self.model = Model(
            [*[1] * len(board), *stock.values(), *[1] * len(board)], [1] * 2 * len(board)
        )
        self._colour = cache(lambda item, value: self.model.add_colour(item))
        self.moves: list[DominoMove] = []
        self._add_moves(deadline)
        self._option = {move: option for option, move in enumerate(self.moves)}
        self._add_links(deadline)

    def _holds(self, cell: Cell, number: int) -> int:
        return self._colour(self.model.required + self._item[cell], number)

    def _add_moves(self, deadline: Deadline) -> None:
        puzzle = self._puzzle
        for first in deadline.paced(puzzle.board):
            for second in {(first[0], first[1] + 1), (first[0] + 1, first[1])} & self._item.keys():
                for item, domino in enumerate(puzzle.stock, len(puzzle.board)):
                    for pips in dict.fromkeys([domino, domino[::-1]]):
                        self.moves.append(move := DominoMove((first, second), pips))
                        cells = map(self._item.__getitem__, move.cells)
                        self.model.add_option([*cells, item, *map(self._holds, move.cells, pips)])

    def _add_links(self, deadline: Deadline) -> None:
        puzzle, model = self._puzzle, self.model
        first_link, first_state = (
            model.required - len(puzzle.board),
            model.required + len(puzzle.board),
        )
        numbers = sorted({number for domino in puzzle.stock for number in domino})
        for cell in puzzle.board:
            if puzzle.region_at[cell] not in puzzle.rule_of:
                model.add_option([first_link + self._item[cell]])
        for name, cells in deadline.paced([*puzzle.cells_of.items()]):
            rule = puzzle.rule_of[name]
            states: set[tuple[int, ...]] = {()}
            for at, cell in enumerate(cells):
                before, states = states, set()
                for state in sorted(before):
                    for number in numbers:
                        after = (*state, number)
                        if rule.allows(after, len(cells) - at - 1, puzzle.highest):
                            after = (sum(after),) if rule.is_about_the_sum else (*sorted({*after}),)
                            states.add(after)
                            rows = [first_link + self._item[cell], self._holds(cell, number)]
                            rows.append(self._colour(first_state + self._item[cell], after))
                            if at:
                                rows.append(
                                    self._colour(first_state + self._item[cells[at - 1]], state)
                                )
                            model.add_option(rows)

    def option_of(self, move: DominoMove) -> int | None:
        return self._option.get(move)

    def moves_of(self, options: Iterable[int], placed: Sequence[DominoMove]) -> list[DominoMove]:
        return [self.moves[option] for option in sorted(options) if option < len(self.moves)]

    def item_names(self) -> list[str]:
        cells = [Subject.of_cell(cell).name for cell in self._puzzle.board]
        dominoes = (f"d{domino_name(domino)}" for domino in self._puzzle.stock)
        return [*cells, *dominoes, *(role + cell for role in "lns" for cell in cells)]

    def _find_symmetries(self, deadline: Deadline) -> Iterator[Sequence[int]]:
        yield from ()
