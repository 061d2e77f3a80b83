"""Finds the diamonds that carry the rules. Their size and places give the board's grid.

A diamond is a deep colour around white writing, and is centred on a corner of a cell.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ....core.puzzle import Cell
from ....scanning.averages import mean, median
from ....scanning.blobs import Blob, blobs
from ....scanning.picture import Colour, Picture, Point, at_least, lightness

REACH = 0.45  # in cells, from a diamond's middle to where its tips would be if they were sharp
_SEARCHED_PIXELS = 800_000
_MOST_RUNS = 30_000
_DEEP, _VIVID, _WHITE = 134, 36, 190  # a lightness, a gap between two channels, a lightness
_LEAST_REACH = 7  # pixels
_SAME_PAINT = 45
# In cells from the middle: clear of the writing, of the notch at the top left, and of outlines.
_PAINTED = ((0.11, -0.24), (0.16, -0.2), (0.11, 0.25), (-0.11, 0.25), (0.16, 0.21), (-0.16, 0.21))
_UNPAINTED = ((0.3, -0.3), (0.3, 0.3), (-0.3, 0.3), (0.42, 0.17), (0.17, 0.42), (-0.17, 0.42))
_HALF = bytes(value // 2 for value in range(256))
_REST = bytes(127 - value // 2 for value in range(256))
_FAR_FROM_EVEN = bytes(abs(value - 127) >= _VIVID // 2 for value in range(256))
_NOT = bytes([1]) + bytes(255)


class Diamond(NamedTuple):
    x: float
    y: float
    reach: float


class Grid(NamedTuple):
    left: float
    top: float
    pitch: float

    def point(self, cell: Cell, across: float = 0, down: float = 0) -> Point:
        """So many cells from that cell's top left corner."""
        return self.left + (cell[1] + across) * self.pitch, self.top + (cell[0] + down) * self.pitch


def find_diamonds(picture: Picture) -> list[Diamond]:
    """Those that are whole and plain. The grid leads to the others."""
    step = math.ceil(math.sqrt(picture.width * picture.height / _SEARCHED_PIXELS))
    small = picture.thinned(step)
    light = small.lightnesses()
    paint = _deep_colours(small, light)
    writing = [
        hole
        for hole in blobs(paint.translate(_NOT), small.width, _MOST_RUNS)
        if _is_writing(hole, small, light)
    ]
    filled = bytearray(paint)
    for row, start, end in (run for hole in writing for run in hole.runs):
        filled[row * small.width + start : row * small.width + end] = b"\x01" * (end - start)
    found: list[Diamond] = []
    for hole in writing:
        x, y = (hole.left + hole.right) / 2, (hole.top + hole.bottom) / 2
        for _ in range(2):
            x, y, reach = _between_sides(filled, small.width, x, y)
        diamond = Diamond((x - 0.5) * step + 0.5, (y - 0.5) * step + 0.5, reach * step)
        is_new = all(math.dist(diamond[:2], other[:2]) > other.reach for other in found)
        if is_new and hole.height < reach * 1.1 and _is_diamond(picture, diamond):
            found.append(diamond)
    alike = ([b for b in found if abs(b.reach / a.reach - 1) < 0.12] for a in found)
    return max(alike, key=lambda each: len(each) * each[0].reach, default=[])


def _deep_colours(picture: Picture, light: bytes) -> bytes:
    vivid = 0
    for one, other in combinations(picture.planes, 2):
        gaps = int.from_bytes(one.translate(_HALF)) + int.from_bytes(other.translate(_REST))
        vivid |= int.from_bytes(gaps.to_bytes(len(light)).translate(_FAR_FROM_EVEN))
    return (vivid & ~int.from_bytes(light.translate(at_least(_DEEP)))).to_bytes(len(light))


def _is_writing(hole: Blob, picture: Picture, light: bytes) -> bool:
    width = picture.width
    if max(hole.width, hole.height) > min(width, picture.height) / 6:
        return False
    rows = (light[row * width + start : row * width + end] for row, start, end in hole.runs)
    return max(map(max, rows)) >= _WHITE


def _between_sides(filled: bytearray, width: int, x: float, y: float) -> Diamond:
    """The diamond whose three plain sides lie where the paint ends, going out aslant."""
    column, row = int(x), int(y)

    def side(across: int, down: int) -> float:
        ends = []
        for shift in (-1, 0, 1):
            c, r = column + shift, row
            while 0 <= c < width and 0 <= r * width < len(filled) and filled[r * width + c]:
                c, r = c + across, r + down
            ends.append(across * (c + 0.5) + down * (r + 0.5) - 1)
        return mean(ends)

    lower_right, lower_left, upper_right = side(1, 1), side(-1, 1), side(1, -1)
    reach = (lower_left + upper_right) / 2
    total, gap = lower_right - reach, (upper_right - lower_left) / 2
    return Diamond((total + gap) / 2, (total - gap) / 2, reach)


def _around(
    picture: Picture, middle: Point, pitch: float, offsets: tuple[Point, ...]
) -> Iterator[Colour]:
    for across, down in offsets:
        x, y = middle[0] + across * pitch, middle[1] + down * pitch
        if 0 <= x < picture.width and 0 <= y < picture.height:
            yield picture.colour(x, y)


def _is_deep(colour: Colour) -> bool:
    return lightness(colour) < _DEEP and max(colour) - min(colour) >= _VIVID


def _is_diamond(picture: Picture, diamond: Diamond) -> bool:
    middle, pitch = diamond[:2], diamond.reach / REACH
    if diamond.reach < _LEAST_REACH or not (paint := paint_at(picture, middle, pitch, least=5)):
        return False
    tips = _around(picture, middle, pitch, ((0, 0.32), (0.02, -0.32), (0.33, 0), (-0.33, 0.02)))
    outside = _around(picture, middle, pitch, _UNPAINTED)
    # The notch shows the cell beneath. It tells these from a logo or a road sign.
    (notch,) = [*_around(picture, middle, pitch, ((-0.19, -0.19),))] or [paint]
    return sum(map(_is_deep, tips)) >= 3 and all(
        math.dist(each, paint) > _SAME_PAINT for each in (notch, *outside)
    )


def paint_at(picture: Picture, middle: Point, pitch: float, least: int = 2) -> Colour | None:
    """The colour of a diamond that is centred here, even if its lower half is cut off."""
    deep = [*filter(_is_deep, _around(picture, middle, pitch, _PAINTED))]
    if len(deep) < least:
        return None
    paint = tuple(round(median(channel)) for channel in zip(*deep, strict=True))
    return paint if sum(math.dist(each, paint) < _SAME_PAINT for each in deep) >= least else None


def grid_of(diamonds: list[Diamond]) -> Grid:
    """The one that has most nearly a corner under each diamond."""
    rough = median(each.reach for each in diamonds) / REACH

    def phases(pitch: float) -> list[complex]:
        return [sum(cmath.rect(1, math.tau * d[axis] / pitch) for d in diamonds) for axis in (0, 1)]

    def fit(stretch: float) -> float:
        return sum(map(abs, phases(rough * stretch))) / len(diamonds) - 5 * (stretch - 1) ** 2

    pitch = rough * max((1 + step / 1000 for step in range(-100, 101)), key=fit)
    left, top = (cmath.phase(each) / math.tau * pitch for each in phases(pitch))
    return Grid(left, top, pitch)
