"""Patterns that tell pieces apart without colour.

They are drawn line by line. A browser prints an SVG pattern as a large bitmap for each cell.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from ..grids.base import Point
from .pictures import Canvas

_PITCH = 0.25  # between lines, and between dashes


class _Pattern(NamedTuple):
    degrees: Sequence[int]  # the lines run in each of these directions
    width: float = 0.03
    dash: float | None = None  # its length; 0 gives dots, and None whole lines
    ground: str = "#fff"


_PATTERNS = (
    _Pattern([45]),
    _Pattern([0], 0.07, dash=0),
    _Pattern([], ground="#ccc"),
    _Pattern([0]),
    _Pattern([45, 135], 0.025),
    _Pattern([], ground="#888"),
    _Pattern([135], 0.09),
    _Pattern([45], 0.11, dash=0, ground="#ccc"),
    _Pattern([90]),
    _Pattern([0], dash=0.11),
    _Pattern([0, 90], 0.025),
    _Pattern([135], ground="#ccc"),
    _Pattern([90], 0.09),
)


def draw_patterned(canvas: Canvas, corners: Sequence[Point], index: int) -> None:
    """Fills a convex cell. The pattern goes on unbroken in its neighbours."""
    degrees, width, dash, ground = _PATTERNS[index % len(_PATTERNS)]
    canvas.polygon(corners, ground)
    canvas.lines([line for way in degrees for line in _lines(corners, radians(way), dash)], width)


def _lines(
    corners: Sequence[Point], angle: float, dash: float | None
) -> Iterator[tuple[Point, Point]]:
    level = [_turned(corner, -angle) for corner in corners]  # so that the lines are level
    sides = [*pairwise([*level, level[0]])]
    for y in _steps([y for _, y in level]):
        xs = [a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides if (b < y) != (d < y)]
        if xs and dash is None:
            yield _turned((min(xs), y), angle), _turned((max(xs), y), angle)
        elif xs and dash is not None:
            for x in _steps(xs):
                start, end = max(x - dash / 2, min(xs)), min(x + dash / 2, max(xs))
                yield _turned((start, y), angle), _turned((end, y), angle)


def _steps(values: Sequence[float]) -> list[float]:
    """Within their range. They are half a pitch off, so that none is on a square's side."""
    first, last = ceil(min(values) / _PITCH - 0.5), floor(max(values) / _PITCH - 0.5)
    return [(step + 0.5) * _PITCH for step in range(first, last + 1)]


def _turned(point: Point, angle: float) -> Point:
    x, y = point
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
