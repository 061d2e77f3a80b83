"""Tilings for the bank: some of the pentominoes, on a symmetric board.

A code is `tiles:ROW/ROW/…`: the solved board, with a letter for each piece. A capital is a given.
The toys' climbs take their starts from here too.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, prod, sqrt
from statistics import fmean

from ...core.puzzle import Cell, State
from ...engine.jobs import finish
from ...generation.dice import Dice
from ...generation.givens import some_solutions, thin_out
from ...generation.series import Draft, Look, Series, piece_chapters
from ...grids import SQUARES
from ...grids.base import SolidGrid
from ...notation.drawings import cells_by_name
from .building import building_order
from .rules import Piece, PieceMove, Tiling

_PENTOMINOES = (
    *(".ff/ff./.f.", "iiiii", "llll/l", "nnn/..nn", "ppp/pp", "ttt/.t/.t"),
    *("u.u/uuu", "v/v/vvv", "w/ww/.ww", ".x/xxx/.x", "yyyy/.y", "zz/.z/.zz"),
)
_PIECE_CELLS = 5
_WIDEST = 8  # more would be small on a phone


def read_code(fields: Sequence[str]) -> State:
    drawn = cells_by_name(fields[0].split("/"), holes=".")
    pieces = _pieces(drawn)
    given = (PieceMove(name, tuple(drawn[name])) for name in sorted(drawn) if name.isupper())
    return State(Tiling((cell for cells in drawn.values() for cell in cells), pieces), (*given,))


def _pieces(drawn: dict[str, list[Cell]]) -> list[Piece]:
    """Each rests the same way however it lies in the answer, so the tray gives nothing away."""
    return sorted(
        Piece(letter.upper(), min(SQUARES.orientations(SQUARES.normalise(cells), "flip")))
        for letter, cells in drawn.items()
    )


def _code(solution: Sequence[PieceMove], given: Iterable[PieceMove]) -> str:
    letters = {
        cell: move.piece if move in given else move.piece.lower()
        for move in solution
        for cell in move.cells
    }
    rows, columns = (range(max(axis) + 1) for axis in zip(*letters, strict=True))
    return "tiles:" + "/".join("".join(letters.get((r, c), ".") for c in columns) for r in rows)


def _silhouette(area: int, dice: Dice) -> set[Cell] | None:
    """A rectangle with its corners worn away, and perhaps a hole, alike on the left and right."""
    width = min(_WIDEST, ceil(sqrt(area)) + dice.below(3))
    height = ceil(area / width) + dice.below(2)
    is_fourfold = dice.below(2)
    cells: set[Cell] = {*product(range(height), range(width))}

    def images(cell: Cell) -> set[Cell]:
        rows = {cell[0], height - 1 - cell[0]} if is_fourfold else {cell[0]}
        return {*product(rows, {cell[1], width - 1 - cell[1]})}

    def company(cell: Cell) -> int:
        return len(cells.intersection(SQUARES.neighbours(cell)))

    if not dice.below(3):
        cells -= images((dice.pick([height // 2, height - 1]), width // 2))
    while len(cells) > area:
        cells -= images(min(sorted(cells), key=lambda cell: company(cell) + 1.3 * dice.share()))
    if len(cells) < area or len(SQUARES.parts(cells)) > 1:
        return None
    is_plain = area == prod(len({*axis}) for axis in zip(*cells, strict=True))
    stubs = sum(company(cell) < 2 for cell in cells)
    return None if is_plain or stubs > 2 else {*SQUARES.normalise(cells)}


def _attempt(size: int, level: int, look: Look, dice: Dice) -> Draft | None:
    """The size is the number of pieces."""
    if not (board := _silhouette(size * _PIECE_CELLS, Dice(look.seed))):
        return None
    pentominoes = _pieces(cells_by_name("/".join(_PENTOMINOES).split("/"), holes="."))
    # With all twelve to choose from, the easiest shapes would be in nearly every puzzle.
    any_of = Tiling(board, dice.shuffled(pentominoes)[: size + 2], spares=True).encoding
    if not (found := finish(some_solutions(any_of.engine, 1, seed=dice.seed()))):
        return None
    solution = any_of.moves_of(found[0], ())
    used = {move.piece for move in solution}
    puzzle = Tiling(board, [piece for piece in pentominoes if piece.name in used])
    state = finish(thin_out(puzzle, solution, level, dice, 0))
    if not state or len(state.given) > max(1, size // 3):
        return None
    return Draft(_code(solution, state.given))


SERIES = {
    "tiles": Series(
        _attempt,
        week=(5, 6, 6, 7, 7, 8, 9),
        chapters=piece_chapters(
            [4] * 4 + [5] * 5 + [6] * 3,
            [4] * 2 + [5] * 5 + [6] * 5,
            [5] * 4 + [6] * 5 + [7] * 3,
            [6] * 4 + [7] * 4 + [8] * 4,
        ),
    )
}


def copying_order(puzzle: Tiling, solution: Sequence[PieceMove]) -> list[PieceMove] | None:
    """A solid as it can be built, if it can. A flat board from one end to the other."""
    if isinstance(puzzle.grid, SolidGrid):
        return building_order(puzzle, solution)
    height, width = (len({*axis}) for axis in zip(*puzzle.board, strict=True))
    along = int(width > height)
    return sorted(solution, key=lambda move: (fmean(c[along] for c in move.cells), move.cells))


def awkwardness(puzzle: Tiling, given: Sequence[PieceMove]) -> tuple[int, ...]:
    """Least for a start in one block, with no overhang, and one gap that is in front."""
    grid, covered = puzzle.grid, {cell for move in given for cell in move.cells}
    gap = set(puzzle.board) - covered
    parts = len(grid.parts(gap)), len(grid.parts(covered))
    if not isinstance(grid, SolidGrid):
        return parts
    overhang = sum(not gap.isdisjoint(grid.under(cell)) for cell in covered)
    # The page first shows a solid from the corner of its last row and column.
    hole, whole = (fmean(sum(grid.from_above(c)) for c in cells) for cells in (gap, puzzle.board))
    return *parts, overhang, hole <= whole
