"""Measures the band of white light that sweeps over a board when it is won.

It leaves each colour a share of its distance from white. Two neighbours of one hue are mostly of
one region, so they show how that share changes from the one to the other.
"""

import cmath
import math
from collections import defaultdict
from itertools import accumulate

from ....scanning.averages import median
from ....scanning.cells import Cell, Measurements
from .grouping import apart_from_white, depth_of

_Change = tuple[Cell, Cell, float]  # in the logarithm of the distance from white

_SAME_HUE = 9
_STEPS = 4  # of the band's profile, in each cell
_TURNS = 12  # the directions that are tried at first
_ACROSS = 0.4  # two cells that are closer than this, across the band, tell little
_OTHER_REGION = 0.08  # a change that the band misses by more has another cause
_BLINDING, _FAINT = 0.2, 0.85  # a shine leaves a share between these. White paper leaves less


def shares_left(measured: Measurements) -> dict[Cell, float] | None:
    """For each cell, or None if there is no shine."""
    colours = {cell: look.colour for cell, look in measured.looks.items()}
    changes = [
        (a, b, math.log(depth_of(colours[b]) / depth_of(colours[a])))
        for a, b in measured.lines
        if apart_from_white(colours[a], colours[b]) < _SAME_HUE
    ]

    def misfit(angle: float) -> float:
        band = _band(measured, changes, angle)
        return sum(min(abs(band[b] - band[a] - by), _OTHER_REGION) for a, b, by in changes)

    turn = math.pi / _TURNS
    angle = min((at * turn for at in range(_TURNS)), key=misfit)
    for finer in turn / 3, turn / 9:
        angle = min(angle, angle - finer, angle + finer, key=misfit)
    band = _band(measured, changes, angle)
    most = max(band.values())
    shares = {cell: math.exp(level - most) for cell, level in band.items()}
    return shares if _BLINDING < min(shares.values()) < _FAINT else None


def _band(measured: Measurements, changes: list[_Change], angle: float) -> dict[Cell, float]:
    """The logarithm of the share at each cell, if it changes only in this direction."""
    way = cmath.rect(_STEPS, angle)
    places = {cell: (complex(*cell) * way).real for cell in measured.looks}
    first = min(places.values())
    places = {cell: place - first for cell, place in places.items()}
    slopes = defaultdict(list)
    for a, b, by in changes:
        if abs(apart := places[b] - places[a]) > _ACROSS * _STEPS:
            for step in range(*sorted((round(places[a]), round(places[b])))):
                slopes[step].append(by / apart)
    # Level unless most say otherwise: in a corner, one pair of two regions would decide.
    usual = [median([0, *slopes[step]]) for step in range(int(max(places.values())) + 1)]
    levels = [0, *accumulate(usual)]
    return {cell: levels[int(at)] + at % 1 * usual[int(at)] for cell, at in places.items()}
