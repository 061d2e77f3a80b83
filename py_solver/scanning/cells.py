"""Measures what is in a lattice: each cell's colour and mark, and the lines between cells."""

import math
from typing import NamedTuple

from .averages import mean, median
from .figures import INSET, Figure, compared, figure_in
from .lattice import Lattice
from .picture import Box, Colour, Picture

Cell = tuple[int, int]

# The colour is sampled in a ring, and mostly near the corners, where a mark seldom reaches.
_CORNER = (
    (0.17, 0.17),
    (0.22, 0.15),
    (0.15, 0.22),
    (0.3, 0.16),
    (0.16, 0.3),
    (0.4, 0.17),
    (0.17, 0.4),
)
_RING = [(x, y) for u, v in _CORNER for x in (u, 1 - u) for y in (v, 1 - v)]
_LINE_REACH = 0.14


class Appearance(NamedTuple):
    colour: Colour
    figure: Figure
    noise: float  # how far the cell's pixels stray from its colour


class Measurements(NamedTuple):
    size: int
    looks: dict[Cell, Appearance]  # row by row
    lines: dict[tuple[Cell, Cell], float]  # the ink between two neighbours

    @property
    def roughness(self) -> float:
        return median(look.noise for look in self.looks.values())


def measure(picture: Picture, lattice: Lattice) -> Measurements:
    span = range(lattice.size)
    looks = {(r, c): _look(picture, lattice.cell(r, c)) for r in span for c in span}
    figures = compared({cell: look.figure for cell, look in looks.items()})
    looks = {cell: look._replace(figure=figures[cell]) for cell, look in looks.items()}
    lines = {}
    for row, column in looks:
        for other in ((row, column + 1), (row + 1, column)):
            if other in looks:
                colours = looks[row, column].colour, looks[other].colour
                ink = _line_ink(picture, lattice.cell(*other), other[0] == row, colours)
                lines[(row, column), other] = ink
    return Measurements(lattice.size, looks, lines)


def _within(box: Box, left: float, top: float, right: float, bottom: float) -> Box:
    x, y, width, height = box.left, box.top, box.right - box.left, box.bottom - box.top
    return Box(x + left * width, y + top * height, x + right * width, y + bottom * height)


def _look(picture: Picture, box: Box) -> Appearance:
    width, height = box.right - box.left, box.bottom - box.top
    ring = [picture.colour(box.left + x * width, box.top + y * height) for x, y in _RING]
    middle = [median(channel) for channel in zip(*ring, strict=True)]
    ring.sort(key=lambda sample: math.dist(sample, middle))
    colour = tuple(round(mean(channel)) for channel in zip(*ring[: len(ring) // 2], strict=True))
    noise = math.dist(ring[len(ring) * 2 // 3], colour) / math.sqrt(3)
    inside = _within(box, INSET, INSET, 1 - INSET, 1 - INSET)
    patch = picture.part(inside, every=int(height // 40) + 1)
    return Appearance(colour, figure_in(patch, colour, noise), noise)


def _line_ink(
    picture: Picture, box: Box, is_upright: bool, colours: tuple[Colour, Colour]
) -> float:
    """The left or top line of a cell: its width, in hundredths of a cell, times its darkness."""
    inks = []
    for start in (0.22, 0.6):  # the tip of a star may reach the middle of a side
        before = -_LINE_REACH, start, 0, start + 0.18
        after = 0, start, _LINE_REACH, start + 0.18
        ink = 0.0
        for (left, top, right, bottom), colour in zip((before, after), colours, strict=True):
            shares = (left, top, right, bottom) if is_upright else (top, left, bottom, right)
            distances = picture.part(_within(box, *shares)).distances(colour)
            brightness = sum(colour) / 3
            ink += sum(distances) / len(distances) / max(brightness, 255 - brightness)
        inks.append(100 * _LINE_REACH * ink)
    return min(inks)
