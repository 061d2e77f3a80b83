"""Starts a board from a design: a symmetry, or a motif with other regions grown around it."""

from math import dist
from typing import NamedTuple

from ....core.puzzle import Cell
from ....engine.jobs import Job
from ....generation.dice import Dice
from ....grids import SQUARES
from .drawings import PICTURES
from .layout import Layout, OpenBoard
from .motifs import MOTIFS
from .symmetry import SYMMETRIES, seeded

# A picture takes hundreds of tries, which only the bank has time for.
QUICK_DESIGNS = tuple(name for name in (*MOTIFS, *SYMMETRIES) if name not in PICTURES)
_FIGURES = *PICTURES, "letters", "islands"  # these show best on a plain ground
_BACKGROUND_RATE = 20


class Design(NamedTuple):
    name: str
    seed: int  # for the motif alone, so that several tries can start from one drawing


def designed_layout(board: OpenBoard, design: Design, dice: Dice) -> Job[Layout | None]:
    """The regions come first, and then a solution that happens to fit them."""
    layout = Layout(board, [], {}, dice)
    if design.name in SYMMETRIES:
        layout.symmetry, layout.owner = seeded(design.name, board.size, dice)
    else:
        shapes = MOTIFS[design.name](board.size, Dice(design.seed))
        layout.owner, layout.drawn = _seeds_around(shapes, board, dice), set(range(len(shapes)))
    if not layout.owner:
        return None
    if layout.drawn:
        layout.largest = len(board.cells)  # one region may be the background
    # Several stars need room in every region, and a symmetry shows best in regions of like size.
    least_rate = 0.1 if layout.drawn and board.stars == 1 else 1
    rates = [least_rate + dice.share() ** 3 for _ in range(board.size)]
    if design.name in _FIGURES and board.stars == 1:
        rates[len(layout.drawn)] = _BACKGROUND_RATE
    layout.grow(rates, in_strips=True)
    if len(layout.owner) < len(board.cells) or not (found := (yield from layout.solutions(1))):
        return None
    layout.queens = board.cells_of(found[0])
    return layout


def _seeds_around(shapes: list[list[Cell]], board: OpenBoard, dice: Dice) -> dict[Cell, int]:
    """The motif's regions, and a first square for each other one: at least one in each space."""
    owner = {cell: region for region, shape in enumerate(shapes) for cell in shape}
    if not shapes or not owner.keys() <= board.beside.keys():
        return {}
    spaces = sorted(SQUARES.parts(board.beside.keys() - owner.keys()), key=len, reverse=True)
    least = 1 if board.stars == 1 else 2 * board.stars
    if len(shapes) + len(spaces) > board.size or min(map(len, [*shapes, *spaces])) < least:
        return {}
    if not spaces or any(len(SQUARES.parts(shape)) > 1 for shape in shapes):
        return {}
    seeds = [dice.pick(space) for space in spaces]
    free = [cell for space in spaces for cell in space]
    for _ in range(board.size - len(shapes) - len(spaces)):
        choices = [dice.pick(free) for _ in range(least**2)]
        seeds.append(max(choices, key=lambda cell: min(dist(cell, seed) for seed in seeds)))
    if len({*seeds}) < len(seeds):
        return {}
    return owner | {seed: region for region, seed in enumerate(seeds, len(shapes))}
