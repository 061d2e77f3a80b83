"""Finds the lines of a square grid. In the right box they are evenly spaced, with quiet between."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from .averages import mean, median
from .contrast import Contrast, View, Views
from .picture import Box

_SMALLEST_CELL = 11  # pixels
_SAME_PLACE = 2  # pixels
_MOST_BOXES = 60
LEAST_FIT = 0.1
_PERFECT_FIT = 0.8
_ON_LINE, _OFF_LINE = 0.12, 0.24  # distances from a line's place, in cells
_MARGINS = (0, 0.17, -0.1)  # a box may stop short of round corners, or take in a thick frame


class Lattice(NamedTuple):
    xs: list[float]  # the middles of the upright lines, with the two outer ones
    ys: list[float]
    fit: float  # 1 if each line shows all along, and nothing between the lines does
    is_whole: bool = True  # false if it may be part of a larger grid

    @property
    def size(self) -> int:
        return len(self.xs) - 1

    @property
    def box(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    @property
    def squareness(self) -> float:
        short, long = sorted(lines[-1] - lines[0] for lines in (self.xs, self.ys))
        return short / long

    def is_same_as(self, other: "Lattice") -> bool:
        """Several boxes may lead to one grid."""
        return self.size == other.size and math.dist(self.box, other.box) < _SAME_PLACE

    def cell(self, row: int, column: int) -> Box:
        return Box(self.xs[column], self.ys[row], self.xs[column + 1], self.ys[row + 1])


class _Axis:
    """How much of each line of pixels in a box has contrast."""

    def __init__(self, contrast: Contrast, start: float, end: float, *along: float) -> None:
        self._first, self._side = int(start), end - start
        self._coverage = contrast.coverage(range(int(start), int(end) + 1), *along)

    def _places(self, size: int, margin: float) -> tuple[list[float], float]:
        pitch = self._side / (size - 2 * margin)
        return [(line - margin) * pitch for line in range(size + 1)], pitch

    def fit(self, size: int) -> tuple[float, float]:
        """From -1 to 1, with the margin that suits best."""
        coverage, fits = self._coverage, []
        for margin in _MARGINS:
            places, pitch = self._places(size, margin)
            near, far = max(_ON_LINE * pitch, 2), max(_OFF_LINE * pitch, 4)
            on = [max(coverage[int(at - near) : int(at + near) + 1]) for at in places[1:-1]]
            if math.gcd(size, *(line for line, share in enumerate(on, 1) if share > 0.04)) > 1:
                fits.append((-1.0, margin))  # fewer and larger cells would do
                continue
            off = sum(
                [max(coverage[int(at + far) : int(at + pitch - far) + 1]) for at in places[:-1]]
            )
            fits.append((sum(on) / (size - 1) - off / size - abs(margin) / 20, margin))
            if fits[-1][0] < -0.3:
                break
        return max(fits)

    def lines(self, size: int, margin: float) -> list[float]:
        places, pitch = self._places(size, margin)
        found, strengths = {}, {}
        for line, at in enumerate(places[1:-1], 1):
            first = int(at - _OFF_LINE * pitch)
            window = self._coverage[first : int(at + _OFF_LINE * pitch) + 1]
            floor = (min(window) + max(window)) / 3
            weights = [max(share - floor, 0) for share in window]
            if max(weights) > 0.03:
                moment = sum(place * weight for place, weight in enumerate(weights, first))
                found[line] = moment / sum(weights) + 0.5
                strengths[line] = max(window)
        if len(found) >= 3:
            # Medians, since a mark may have been taken for a line that hardly shows.
            slope = median((found[b] - found[a]) / (b - a) for a, b in combinations(found, 2))
            offset = median(at - line * slope for line, at in found.items())
            places = [offset + line * slope for line in range(size + 1)]
            for line, at in found.items():
                # Stripes beside a line can draw it far from its place.
                if strengths[line] > 0.6 and abs(at - places[line]) < _ON_LINE * pitch:
                    places[line] = at
        return [self._first + at for at in places]


def lattices(boxes: Iterable[Box], views: Views, sizes: Sequence[int]) -> list[Lattice]:
    """The likeliest first. Far smaller grids, such as the examples in a help text, are left out."""
    ranked: list[tuple[float, float, Lattice]] = []
    for box in islice(boxes, _MOST_BOXES):
        side = box.right - box.left
        if ranked and side < max(ranked)[0]:
            break
        lattice, view = best_lattice(box, views, sizes)
        if lattice and lattice.fit >= LEAST_FIT:
            wholeness = _wholeness(lattice, view)
            if not wholeness and view is views.bold_strokes:  # a line may be faint on one colour
                wholeness = _wholeness(lattice, views.faint_strokes)
            if not wholeness:
                continue
            merit = (0.3 + 0.7 * lattice.fit) * wholeness * lattice.squareness
            ranked.append((merit * side, side, lattice._replace(is_whole=wholeness == 1)))
            if merit > _PERFECT_FIT:
                break
    ranked.sort(reverse=True)
    distinct: list[Lattice] = []
    for _, side, lattice in ranked:
        if side > ranked[0][1] / 2 and not any(map(lattice.is_same_as, distinct)):
            distinct.append(lattice)
    return distinct


def best_lattice(box: Box, views: Views, sizes: Sequence[int]) -> tuple[Lattice | None, View]:
    left, top, right, bottom = box
    sizes = [size for size in sizes if size * _SMALLEST_CELL <= min(right - left, bottom - top)]
    best: tuple[Lattice | None, View] = None, views.bold
    best_fit = -1.0
    for view in views:
        across = _Axis(view.columns, left, right, top, bottom)
        down = _Axis(view.rows, top, bottom, left, right)
        for size in sizes:
            x_fit, x_margin = across.fit(size)
            if x_fit > best_fit / 2:
                y_fit, y_margin = down.fit(size)
                if (fit := (x_fit + y_fit + min(x_fit, y_fit)) / 3) > best_fit:
                    lines = across.lines(size, x_margin), down.lines(size, y_margin)
                    best, best_fit = (Lattice(*lines, fit), view), fit
        if best_fit > _PERFECT_FIT:
            break
    return best


def _wholeness(lattice: Lattice, view: View) -> float:
    """1 if the lines reach each side and end there. 0 if the grid is plainly another size."""
    wholeness = 1.0
    xs, ys = lattice.xs, lattice.ys
    for contrast, lines, along in ((view.rows, ys, xs), (view.columns, xs, ys)):
        pitch = (along[-1] - along[0]) / lattice.size
        starts = along[0] - 0.85 * pitch, *along[:-1], along[-1] - 0.15 * pitch
        before, first, *inner, last, after = (_lined(contrast, lines, at, pitch) for at in starts)
        usual = median(inner)
        if usual > 0.75 and (max(before, after) > 0.9 * usual or min(first, last) < 0.1):
            return 0
        wholeness *= 0.7 ** sum(beyond > 0.7 * usual for beyond in (before, after))
        wholeness *= 0.7 ** sum(outer < 0.35 * usual**2 for outer in (first, last))
    return wholeness


def _lined(contrast: Contrast, lines: list[float], start: float, pitch: float) -> float:
    """How well the inner lines show in the band of cells that begins at `start`."""
    near = int(_ON_LINE * pitch) + 2
    begin, end = start + 0.3 * pitch, start + 0.7 * pitch
    if begin < 0:
        return 0
    windows = (range(int(at) - near, int(at) + near + 1) for at in lines[1:-1])
    shares = (contrast.coverage(window, begin, end) for window in windows)
    return mean([*map(max, shares)])
