"""The shape of a new board, and where its dominoes lie."""

from collections.abc import Callable, Collection, Mapping
from itertools import product

from ....core.puzzle import Cell
from ....generation.dice import Dice
from ....grids import SQUARES
from ....notation.drawings import cells_by_name
from .drawings import PICTURES

Pair = tuple[Cell, Cell]

LONGEST_SIDE = 7  # more would be small on a phone
_FULLEST, _EMPTIEST = 0.9, 0.55  # the share of its rectangle that a board covers
_MOST_STUBS = 2
_CELLS_TO_A_NOOK = 4  # at most
_CARVINGS_OF_A_SYMMETRY = 60
_PICTURE_SHARE, _HOLE_SHARE = 0.25, 0.35
# The images of a cell, given the last row and column.
_SYMMETRIES: Mapping[str, Callable[[int, int, int, int], list[Cell]]] = {
    "mirror": lambda r, c, h, w: [(r, w - c)],
    "two-mirrors": lambda r, c, h, w: [(r, w - c), (h - r, c), (h - r, w - c)],
    "half-turn": lambda r, c, h, w: [(h - r, w - c)],
    "quarter-turn": lambda r, c, h, w: [(c, h - r), (h - r, w - c), (w - c, r)],
}
_DECK = "mirror", "mirror", "mirror", "two-mirrors", "half-turn", "quarter-turn"
_DRAWN = {name: cells_by_name(rows.split("/"), holes=".")["#"] for name, rows in PICTURES.items()}


def silhouette(dominoes: int, dice: Dice) -> tuple[str, list[Cell]]:
    """The name of a picture or a symmetry, and the cells of a board that dominoes can cover."""
    pictures = [name for name, cells in _DRAWN.items() if len(cells) == 2 * dominoes]
    if pictures and dice.share() < _PICTURE_SHARE:
        name = dice.pick(pictures)
        return name, [*_DRAWN[name]]
    while True:
        name = dice.pick(_DECK)
        for _ in range(_CARVINGS_OF_A_SYMMETRY):
            cells = _carved(2 * dominoes, name, dice)
            if cells and _is_handsome(cells) and paired(cells, dice):
                return name, [*SQUARES.normalise(cells)]


def paired(cells: Collection[Cell], dice: Dice) -> list[Pair] | None:
    """A random way to cover the cells with dominoes, if there is one."""
    if not cells:
        return []
    if sum(map(SQUARES.shade, cells)):
        return None
    first = min(cells)
    for second in dice.shuffled(near for near in SQUARES.neighbours(first) if near in cells):
        if (rest := paired({*cells} - {first, second}, dice)) is not None:
            return [(first, second), *rest]
    return None


def _carved(area: int, symmetry: str, dice: Dice) -> set[Cell] | None:
    """A rectangle with notches and holes, and its corners worn away."""
    boxes = [
        (height, width)
        for height, width in product(range(2, LONGEST_SIDE + 1), repeat=2)
        if _EMPTIEST <= area / (height * width) <= _FULLEST
        and abs(height - width) <= 2 * (symmetry != "quarter-turn")
    ]
    if not boxes:
        return None
    height, width = dice.pick(boxes)
    cells: set[Cell] = {*product(range(height), range(width))}

    def cut(cell: Cell) -> None:
        images = _SYMMETRIES[symmetry](cell[0], cell[1], height - 1, width - 1)
        cells.difference_update([cell, *images])

    if dice.share() < _HOLE_SHARE:
        cut((1 + dice.below(height - 2), 1 + dice.below(width - 2)))
    for _ in range(dice.below(3)):
        cut((dice.pick([0, height // 2, height - 1]), dice.pick([0, width // 2, width // 2])))
    while len(cells) > area:
        cut(min(sorted(cells), key=lambda cell: _company(cell, cells) + 1.6 * dice.share()))
    return cells if len(cells) == area else None


def _company(cell: Cell, cells: set[Cell]) -> int:
    return len(cells.intersection(SQUARES.neighbours(cell)))


def _is_handsome(cells: set[Cell]) -> bool:
    """In one piece and not a mere lump, with few stubs and no two corners that just touch."""
    blocks = [
        [(row + down, column + across) in cells for down, across in product((0, 1), repeat=2)]
        for row, column in product(range(LONGEST_SIDE), repeat=2)
    ]
    is_pinched = any(a == d != b == c for a, b, c, d in blocks)
    nooks = sum(sum(block) == 3 for block in blocks)
    return (
        not is_pinched
        and nooks >= len(cells) // _CELLS_TO_A_NOOK
        and sum(_company(cell, cells) < 2 for cell in cells) <= _MOST_STUBS
        and len(SQUARES.parts(cells)) == 1
    )
