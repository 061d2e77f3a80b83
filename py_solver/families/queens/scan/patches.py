"""Gathers neighbouring cells that look the same, so that they are measured and judged together."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ....grids import SQUARES
from ....scanning.averages import mean, median
from ....scanning.cells import Cell, Measurements
from ....scanning.picture import Colour, lightness

Shade = tuple[float, ...]  # a lightness and two of hue, each in units of its usual error

LIGHT_ERROR, _HUE_ERROR = 2.0, 3.0  # JPEG keeps lightness better than hue
_SAME = 1.2
_LEAST_NOISE, _MOST_NOISE = 0.45, 1.2
_STRIPED_ERROR = 1.6  # times that of a plain cell
_SHARED_ERROR = 0.35  # the share of an error that cells of one colour have in common


class Patch(NamedTuple):
    cells: list[Cell]
    shade: Shade
    weight: float  # how sure its shade is: 1 over the square of its error
    stripes: tuple[Shade, ...]  # their two shades, or none
    beside: Counter[int]  # the sides that it shares with each other patch

    @property
    def is_in_a_line(self) -> bool:
        return any(len({*lines}) == 1 for lines in zip(*self.cells, strict=True))


def shade_of(colour: Colour) -> Shade:
    light = lightness(colour)
    blue, red = 0.56 * (colour[2] - light), 0.71 * (colour[0] - light)
    return light / LIGHT_ERROR, blue / _HUE_ERROR, red / _HUE_ERROR


def colour_of(shade: Shade) -> list[float]:
    light = shade[0] * LIGHT_ERROR
    blue, red = light + shade[1] * _HUE_ERROR / 0.56, light + shade[2] * _HUE_ERROR / 0.71
    return [red, (light - 0.3 * red - 0.11 * blue) / 0.59, blue]


def noise_in(measured: Measurements) -> float:
    """The error of a plain cell's shade, going by how neighbours of one colour differ."""
    shades = {cell: shade_of(look.colour) for cell, look in measured.looks.items()}
    steps = (math.dist(shades[a], shades[b]) for a, b in measured.lines)
    return min(_LEAST_NOISE + mean([each for each in steps if each < 2] or [1]), _MOST_NOISE)


def patches_of(measured: Measurements, noise: float) -> list[Patch]:
    looks = measured.looks
    shades = {cell: shade_of(look.colour) for cell, look in looks.items()}
    number_of: dict[Cell, int] = {}
    patches: list[Patch] = []
    for first, look in looks.items():
        if first in number_of:
            continue
        cells, number_of[first] = [first], len(patches)
        error = _STRIPED_ERROR if look.stripes else noise
        for cell in cells:  # it grows
            for row, column in SQUARES.neighbours(cell):
                if (near := (row, column)) in looks and near not in number_of:
                    is_alike = math.dist(shades[near], shades[first]) < _SAME * error
                    if is_alike and bool(looks[near].stripes) == bool(look.stripes):
                        number_of[near] = len(patches)
                        cells.append(near)
        shade = tuple(map(mean, zip(*map(shades.__getitem__, cells), strict=True)))
        weight = len(cells) / (1 + _SHARED_ERROR * (len(cells) - 1)) / error**2
        pairs = (sorted(map(shade_of, looks[cell].stripes or ())) for cell in cells)
        stripes = tuple(map(_middle, zip(*pairs, strict=True)))
        patches.append(Patch(cells, shade, weight, stripes, Counter()))
    for pair in measured.lines:
        one, other = map(number_of.__getitem__, pair)
        if one != other:
            patches[one].beside[other] += 1
            patches[other].beside[one] += 1
    return patches


def _middle(shades: Iterable[Shade]) -> Shade:
    return tuple(map(median, zip(*shades, strict=True)))


def misfit(distance: float, weight: float) -> float:
    """How unlikely an error is, as a logarithm, like every cost. Large errors do happen."""
    return 4 * math.log1p(weight * distance * distance / 8)
