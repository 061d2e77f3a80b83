"""A tiling in a booklet. Each piece has a letter and a pattern, and a solid goes by layers."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, count, groupby
from math import dist

from ...core.puzzle import Cell
from ...grids.base import Point, SolidGrid
from ...notation.patterns import draw_patterned
from ...notation.pictures import Canvas, centre
from ...notation.printing import DARK, LIGHT, WHITE, Part, Print, Printing
from .pieces_picture import clearest_shape, draw_piece, piece_fills
from .rules import PieceMove, Tiling
from .solid_picture import Placing

_TURNS = {
    "flip": "Pieces may be turned and flipped.",
    "rotate": "Pieces may be turned, but not flipped.",
    "none": "Pieces may not be turned.",
}
_DISC = 0.3  # the radius of the ground on which a letter stands


def _board(puzzle: Tiling, wanted: Print) -> list[Part]:
    cells = [*puzzle.board, *puzzle.toy.blockers]
    if puzzle.dimensions == 2:
        return [Part(_layer(puzzle, wanted, cells))]
    layers = [_layer(puzzle, wanted, [*own]) for _, own in groupby(cells, lambda cell: cell[0])]
    boxes = [layer.box for layer in layers]
    # One frame shows what lies above what. A pyramid's layers share a centre, and need none.
    if any(dist(centre(box), centre(boxes[0])) > 0.01 for box in boxes):
        for layer in layers:
            layer.include(chain.from_iterable(boxes))
    names = (wanted.layer_words.replace("{}", str(number)) for number in count(1))
    return [*map(Part, layers, names)]


def _layer(puzzle: Tiling, wanted: Print, cells: Sequence[Cell]) -> Canvas:
    canvas, moves = wanted.canvas(), [*wanted.given, *wanted.answer]
    corners = {cell: _corners(puzzle, cell) for cell in cells}
    owners = {cell: move for move in moves for cell in move.cells}
    for cell, points in corners.items():
        if cell in owners:
            _draw_covered(canvas, puzzle, wanted, owners[cell], points)
            continue
        canvas.polygon(points, DARK if cell in puzzle.toy.blockers else WHITE)
        if cell not in puzzle.toy.labels:  # or it might be taken for a hole
            canvas.disc(centre(points), 0.05, DARK)
    is_round = isinstance(puzzle.grid, SolidGrid) and puzzle.grid.is_round
    groups = [(owners.get(cell), points) for cell, points in corners.items()]
    canvas.outline(groups, width=0.04 if is_round else None)  # each ball is outlined alone
    for cell, text in puzzle.toy.labels.items():
        if cell not in owners:
            ink = WHITE if cell in puzzle.toy.blockers else None
            canvas.text(centre(corners[cell]), text, min(0.38, 1.2 / len(text)), ink)
    for move in moves if len(puzzle.pieces) > 1 else ():
        middles = [centre(corners[cell]) for cell in move.cells if cell in corners]
        letter = wanted.letters.get(move.piece, move.piece)
        for middle in middles if puzzle.dimensions == 3 else _innermost(middles):
            if not wanted.answer or wanted.in_colour:
                canvas.disc(middle, _DISC, WHITE)
            canvas.text(middle, letter, min(0.56 if wanted.answer else 0.46, 0.9 / len(letter)))
    return canvas


def _corners(puzzle: Tiling, cell: Cell) -> list[Point]:
    grid = puzzle.grid
    shift = 0.0
    if isinstance(grid, SolidGrid):  # a layer of balls lies in the hollows of the one below
        shift = grid.from_above((cell[0], 0, 0))[0]
    return [(x + shift, y + shift) for x, y in grid.polygon(*cell[-2:])]


def _innermost(points: Sequence[Point]) -> list[Point]:
    return sorted(points, key=lambda point: sum(dist(point, other) for other in points))[:1]


def _draw_covered(
    canvas: Canvas, puzzle: Tiling, wanted: Print, move: PieceMove, corners: Sequence[Point]
) -> None:
    """Patterns would blur in a small answer, which only shades the starting pieces."""
    if wanted.in_colour or wanted.answer:
        plain = LIGHT if move in wanted.given else WHITE
        canvas.polygon(corners, canvas.tint(piece_fills(puzzle)[move.piece], plain))
    else:
        draw_patterned(canvas, corners, [*puzzle.pieces].index(move.piece))


def _pieces(puzzle: Tiling, wanted: Print) -> list[Part]:
    used, fills, parts = Counter(move.piece for move in wanted.given), piece_fills(puzzle), []
    for name, piece in puzzle.pieces.items():
        most = piece.copies - used[name]
        fewest = max(0, puzzle.fewest[name] - used[name]) if puzzle.has_ranges else most
        if most > 0:
            canvas = wanted.canvas()
            fill = canvas.tint(fills[name], LIGHT)
            draw_piece(canvas, puzzle, clearest_shape(puzzle, name), fill, Placing())
            copies = f" ×{fewest}–{most}" if fewest < most else f" ×{most}" * (most > 1)
            parts.append(Part(canvas, wanted.letters.get(name, name) + copies))
    return sorted(parts, key=lambda part: part.caption) if wanted.letters else parts


def _rules(puzzle: Tiling) -> tuple[str, str]:
    is_solid = puzzle.dimensions == 3
    board = "solid" if is_solid else "board"
    if puzzle.has_ranges:
        cells = "Cells may stay empty." if puzzle.gaps else f"Fill the {board}."
        goal = f"{cells} The numbers say how many of each piece to use."
    elif puzzle.gaps:
        goal = "Lay pieces until no more fit." if puzzle.spares else "Place all the pieces shown."
        goal += " Cells may stay empty."
    else:
        goal = f"Fill the {board} with {'some of ' * puzzle.spares}the pieces shown."
    if not is_solid:
        return "Tiling", f"{goal} {_TURNS[puzzle.turns]}"
    turns = _TURNS["none"] if puzzle.turns == "none" else "Pieces may be turned any way."
    return "Solid", f"{goal} {turns} Each layer is seen from above, and layer 1 is the bottom."


PRINTING = Printing(
    _board,
    _rules,
    least_cell=4,
    largest_cell=13,
    pieces=_pieces,
    piece_scale=0.55,
    per_page=lambda puzzle: 4 if puzzle.dimensions == 2 else 2,
)
