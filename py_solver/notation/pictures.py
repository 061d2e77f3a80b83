"""Draws in characters, and in SVG. Rows and columns are numbered as in puzzle files."""

import string
from collections.abc import Hashable, Iterable, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ..grids.base import Point
from .text import printable

SYMBOLS = string.ascii_uppercase + string.ascii_lowercase + string.digits
_INK, PAPER = "#2b2a33", "#f6f1e7"
_DARK_BELOW = 0.23  # the luminance at which the ink and white are equally clear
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

    def __init__(
        self, ink: str = _INK, paper: str = PAPER, border: float = 0.06, in_colour: bool = True
    ) -> None:
        self.paper, self._ink, self._border, self._in_colour = paper, ink, border, in_colour
        self._parts: list[str] = []
        self._points: list[Point] = []

    @property
    def box(self) -> tuple[Point, Point]:
        """Around all that is drawn so far."""
        return box_around(self._points or [(0, 0)])

    def tint(self, colour: str, otherwise: str | None = None) -> str:
        """The fill to use: without colours it is the other one, or else the paper."""
        return colour if self._in_colour else otherwise or self.paper

    def include(self, points: Iterable[Point]) -> None:
        """Make room for these, though nothing is drawn there."""
        self._points += points

    def disc(self, at: Point, radius: float, fill: str) -> None:
        x, y = at
        self._parts.append(f'<circle cx="{x:.3f}" cy="{y:.3f}" r="{radius}" fill="{fill}"/>')

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self._points += corners
        self._parts.append(f'<polygon points="{" ".join(map(_pair, corners))}" fill="{fill}"/>')

    def outline(
        self, shapes: Sequence[tuple[Hashable, Sequence[Point]]], width: float | None = None
    ) -> None:
        """Draw each side that is not shared by two polygons of one group."""
        sides: dict[tuple[Hashable, str], None] = {}
        for group, corners in shapes:
            for ends in pairwise(map(_pair, [*corners, corners[0]])):
                side = group, "M{}L{}".format(*sorted(ends))
                if sides.pop(side, "new"):
                    sides[side] = None
        self._stroke("".join(line for _, line in sides), width)

    def lines(self, lines: Sequence[tuple[Point, Point]], width: float | None = None) -> None:
        """As thick as an outline, unless a width is given."""
        self._stroke("".join(f"M{_pair(start)}L{_pair(end)}" for start, end in lines), width)

    def _stroke(self, path: str, width: float | None) -> None:
        width = width or self._border
        self._parts.append(
            f'<path d="{path}" stroke="{self._ink}" stroke-width="{width}" fill="none"/>'
        )

    def symbol(self, at: Point, path: str) -> None:
        self._parts.append(f'<path d="M{_pair(at)}{path}" fill="{self._ink}"/>')

    def text(self, at: Point, text: str, size: float, ink: str | None = None) -> None:
        self._parts.append(
            f'<text transform="translate({_pair(at)}) scale({size / 16})" y="5.5" '
            f'fill="{ink or self._ink}" stroke="none">{as_markup(text)}</text>'
        )

    @property
    def markup(self) -> str:
        return "".join(self._parts)

    @property
    def frame(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, with a margin for the borders."""
        (left, top), (right, bottom) = self.box
        return left - 0.1, top - 0.1, right - left + 0.2, bottom - top + 0.2

    def document(self, title: str) -> str:
        left, top, width, height = self.frame
        scale = min(_CELL_PIXELS, _MOST_PIXELS / max(width, height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * scale:.0f}" '
            f'height="{height * scale:.0f}" viewBox="{_pair((left, top))} '
            f'{_pair((width, height))}" font-family="sans-serif" font-size="16" '
            f'text-anchor="middle" stroke="#0002" stroke-width=".015" stroke-linecap="round">'
            f"<title>{as_markup(title or 'Puzzle')}</title>{self.markup}</svg>"
        )


def as_markup(text: str) -> str:
    return escape(printable(text))


def colour(index: int) -> str:
    return f"hsl({index * 137.5 % 360:.0f},62%,{(72, 82, 64)[index % 3]}%)"


def ink_on(fill: str) -> str:
    """Whichever of the dark ink and white has more contrast with a fill like "#rrggbb"."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(fill[1:]))
    return "#fff" if 0.2126 * red + 0.7152 * green + 0.0722 * blue < _DARK_BELOW else _INK


def box_around(points: Sequence[Point]) -> tuple[Point, Point]:
    """Its top left corner, and its bottom right."""
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def centre(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _pair(point: Point) -> str:
    return ",".join(f"{round(value, 3) + 0:g}" for value in point)
