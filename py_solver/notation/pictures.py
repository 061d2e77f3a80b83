"""Draws in characters, and in SVG. Rows and columns are numbered as in puzzle files."""

import string
from collections.abc import Hashable, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ..grids.base import Point
from .text import printable

SYMBOLS = string.ascii_uppercase + string.ascii_lowercase + string.digits
_INK, PAPER = "#2b2a33", "#f6f1e7"
_CELL_PIXELS, _MOST_PIXELS = 40, 720


class Span(NamedTuple):
    text: str
    colour: int | None = None  # spans of one piece, region or label share a number


Line = list[Span]


def with_ruler(rows: Sequence[Line], columns: int, heading: str = "") -> list[Line]:
    """Number the rows, and put the heading or else the columns' numbers above them."""
    width = len(str(len(rows) - 1))
    heading = heading or "".join(f"{column % 10} " for column in range(columns))
    numbered = ([Span(f"{number:>{width}} "), *row] for number, row in enumerate(rows))
    return [[Span(" " * (width + 1) + heading)], *numbered]


class Canvas:
    """Lengths are in cells."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._points: list[Point] = []

    @property
    def box(self) -> tuple[Point, Point]:
        """Around all that is drawn so far."""
        return box_around(self._points or [(0, 0)])

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self._points += corners
        self._parts.append(f'<polygon points="{" ".join(map(_pair, corners))}" fill="{fill}"/>')

    def outline(self, shapes: Sequence[tuple[Hashable, Sequence[Point]]]) -> None:
        """Draw each side that is not shared by two polygons of one group."""
        sides: dict[tuple[Hashable, str], None] = {}
        for group, corners in shapes:
            for ends in pairwise(map(_pair, [*corners, corners[0]])):
                side = group, "M{}L{}".format(*sorted(ends))
                if sides.pop(side, "new"):
                    sides[side] = None
        self._stroke("".join(line for _, line in sides))

    def lines(self, lines: Sequence[tuple[Point, Point]]) -> None:
        """As thick as an outline."""
        self._stroke("".join(f"M{_pair(start)}L{_pair(end)}" for start, end in lines))

    def _stroke(self, path: str) -> None:
        self._parts.append(f'<path d="{path}" stroke="{_INK}" stroke-width=".06" fill="none"/>')

    def symbol(self, at: Point, path: str) -> None:
        self._parts.append(f'<path d="M{_pair(at)}{path}" fill="{_INK}"/>')

    def text(self, at: Point, text: str, size: float) -> None:
        self._parts.append(
            f'<text transform="translate({_pair(at)}) scale({size / 16})" y="5.5" fill="{_INK}" '
            f'stroke="none">{escape(printable(text))}</text>'
        )

    def document(self, title: str) -> str:
        xs, ys = zip(*self._points, strict=True)
        width, height = max(xs) - min(xs) + 0.2, max(ys) - min(ys) + 0.2
        scale = min(_CELL_PIXELS, _MOST_PIXELS / max(width, height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * scale:.0f}" '
            f'height="{height * scale:.0f}" viewBox="{_pair((min(xs) - 0.1, min(ys) - 0.1))} '
            f'{_pair((width, height))}" font-family="sans-serif" font-size="16" '
            f'text-anchor="middle" stroke="#0002" stroke-width=".015" stroke-linecap="round">'
            f"<title>{escape(printable(title or 'Puzzle'))}</title>{''.join(self._parts)}</svg>"
        )


def colour(index: int) -> str:
    return f"hsl({index * 137.5 % 360:.0f},62%,{(72, 82, 64)[index % 3]}%)"


def box_around(points: Sequence[Point]) -> tuple[Point, Point]:
    """Its top left corner, and its bottom right."""
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def centre(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _pair(point: Point) -> str:
    return ",".join(f"{round(value, 3) + 0:g}" for value in point)
