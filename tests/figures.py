"""Large puzzles of our own making, from seeds: the hard kinds, for tests and the benchmark."""

import math
from itertools import product

from oracle import point
from py_solver.core.puzzle import State
from py_solver.families.edges.rules import Edges
from py_solver.families.tiling.rules import Piece, Tiling
from py_solver.generation.dice import Dice
from py_solver.grids import GRIDS

DOMINO = (0, 0), (0, 1)


def polyforms(grid_name, size, turns):
    """Every shape of so many cells, once."""
    grid = GRIDS[grid_name]
    shapes = {((0,) * grid.dimensions,)}
    for _ in range(size - 1):
        grown = ({*shape, near} for shape in shapes for c in shape for near in grid.neighbours(c))
        longer = {grid.normalise(cells) for cells in grown if len(cells) > len(min(shapes))}
        shapes = {min(grid.orientations(shape, turns)) for shape in longer}
    return [Piece(str(number), shape) for number, shape in enumerate(sorted(shapes))]


def figure(grid, size, turns, seed):
    """An oval or a ring with a few holes, for a whole set of pieces. It may have no solution."""
    dice, pieces = Dice(seed), polyforms(grid, size, turns)
    area = size * len(pieces)
    reach = 30 if grid != "cube" else 8
    stretch, hollow = 1 + dice.below(20) / 10, dice.pick([0, 0, 0.4, 0.6]) * math.sqrt(area)
    hollow *= {"cube": 0.5, "triangle": 0.66}.get(grid, 1)
    middle = [dice.below(4) / 4 for _ in range(3)]

    def distance(cell):
        *others, last = (a - b for a, b in zip(point(grid, cell), middle, strict=False))
        return abs(math.hypot(*others, last / stretch) - hollow / math.sqrt(stretch)), cell

    box = product(*[range(-2 * reach, 2 * reach)] * GRIDS[grid].dimensions)
    holes = dice.below(5)
    cells = sorted(box, key=distance)[: area + holes]
    board = set(cells) - set(dice.shuffled(cells[: area // 2])[:holes])
    return State(Tiling(GRIDS[grid].normalise(board), pieces, grid=grid, turns=turns))


def dominoes_with_holes(side, seed):
    """As many dark holes as light ones."""
    cells = Dice(seed).shuffled(product(range(side), repeat=2))
    dark, light = ([cell for cell in cells if sum(cell) % 2 == shade] for shade in (0, 1))
    board = dark[side:] + light[side:]
    return State(Tiling(board, [Piece("D", DOMINO, len(board) // 2)]))


def framed_edges(side, labels, seed=1):
    dice, solved = Dice(seed), {}
    for row, column in product(range(side), repeat=2):
        north = solved[row - 1, column][2] if row else "0"
        west = solved[row, column - 1][1] if column else "0"
        east, south = (
            str(1 + dice.below(labels)) if at < side - 1 else "0" for at in (column, row)
        )
        solved[row, column] = north, east, south, west
    return State(Edges(side, side, dice.shuffled(solved.values()), border="0"))
