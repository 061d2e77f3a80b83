"""Measures the figure that is drawn on a cell: its size, its place and its form."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from .picture import Picture, at_least
from .stamps import Stamp
from .stripes import Stripes, distances_from_blends, rows_of

# A speck is small, and round or too blurred to tell. A glyph is anything else, such as a crown.
Form = Literal["none", "cross", "speck", "glyph"]

INSET = 0.15  # the rim of a cell that is left out of its patch
SMALL = 0.34  # of a cell. A speck is no larger
_LEAST_INK = 20  # a figure differs from its cell by at least this much
_BLINDING = 40  # so much noise may hide a figure
_TINY, _FEWEST_PIXELS = 0.15, 5  # anything smaller shows no form
_NOTCH = 0.2  # a cross has less ink than this at the middle of each side
_SOLID = 0.9  # and a square, whose corners stand out too, has more
BLOCKS = 4  # along each side of a sketch
_CROSSED, _LOPSIDED, _HOLLOW = 0.2, 0.16, 0.45


class Figure(NamedTuple):
    form: Form
    is_doubtful: bool
    width: float = 0  # these three are shares of a cell
    height: float = 0
    offset: float = 0  # from the cell's middle to its own
    sketch: tuple[float, ...] = ()  # the share of ink in each block, row by row
    stamp: Stamp = Stamp([b"\0"], 1)

    @property
    def length(self) -> float:
        return max(self.width, self.height)


def figure_in(patch: Picture, distances: bytes, noise: float) -> Figure:
    """JPEG smears a strong colour around a small cross, which then looks like a glyph."""
    rows = rows_of(distances, patch.width)
    figure = _figure(rows, noise)
    if figure.form == "glyph" and SMALL < figure.length < 1.5 * SMALL:
        core = _figure(rows, noise, ink_share=0.6)
        if core.form == "cross" or (core.form == "speck" and core.length < 0.7 * figure.length):
            return core._replace(is_doubtful=True)
    return figure


def figure_among(stripes: Stripes, patch: Picture) -> Figure:
    rows = rows_of(distances_from_blends(patch, stripes.colours), patch.width)
    figure = _figure(rows, math.dist(*stripes.colours) / 30, ink_share=0.45)
    if figure.form == "none" and stripes.are_broken:
        return figure._replace(is_doubtful=True)
    return figure


def _figure(rows: list[bytes], noise: float, ink_share: float = 0.35) -> Figure:
    across, down = len(rows[0]), len(rows)
    middle = [row[across // 5 : across - across // 5] for row in rows[down // 5 : down - down // 5]]
    peak, least = max(map(max, middle)), _LEAST_INK + 2 * noise
    if peak < least:
        return Figure("none", noise > _BLINDING)
    table = at_least(round(max(ink_share * peak, 0.7 * least)))
    inked = [row.translate(table) for row in rows]
    top, bottom = _middle_stretch([1 in row for row in inked])
    band = b"".join(inked[top:bottom])
    left, right = _middle_stretch([1 in band[at::across] for at in range(across)])
    ink = [row[left:right] for row in inked[top:bottom]]
    scale = 1 - 2 * INSET
    width, height = scale * (right - left) / across, scale * (bottom - top) / down
    offset = scale * max(abs((left + right) / across - 1), abs((top + bottom) / down - 1)) / 2
    notch, is_doubtful = max(_notches(ink)), peak < 1.25 * least
    form: Form = "cross" if notch < _NOTCH else "glyph"
    if max(width, height) > SMALL:
        is_doubtful |= min(width, height) < 0.6 * SMALL or _NOTCH <= notch < 1.4 * _NOTCH
    elif max(width, height) < _TINY or max(right - left, bottom - top) < _FEWEST_PIXELS:
        form = "speck"
    elif form == "glyph":
        form = _small_form([row[left:right] for row in rows[top:bottom]], across / down, peak)
        form = "speck" if form == "cross" and min(_notches(ink)) > _SOLID else form
    sketch = _sketch(ink) if form == "glyph" else ()
    return Figure(form, is_doubtful, width, height, offset, sketch, Stamp(rows, peak))


def _small_form(rows: list[bytes], row_height: float, peak: int) -> Form:
    """By how the ink lies around its own middle, which shows even in a few blurred pixels."""
    ink = [
        (complex(x, y * row_height), value - peak / 4)
        for y, row in enumerate(rows)
        for x, value in enumerate(row)
        if value > peak / 4
    ]
    middle = sum(at * weight for at, weight in ink) / sum(weight for _, weight in ink)
    ink = [(at - middle, weight) for at, weight in ink if at != middle]
    spread = sum(abs(at) ** 2 * weight for at, weight in ink) or 1
    three, four, five = (
        sum((at / abs(at)) ** arms * abs(at) ** 2 * weight for at, weight in ink) / spread
        for arms in (3, 4, 5)
    )
    lopsided = max(abs(three), abs(five))
    if -four.real > max(_CROSSED, 1.5 * lopsided):
        return "cross"
    is_hollow = rows[round(middle.imag / row_height)][round(middle.real)] < _HOLLOW * peak
    return "glyph" if is_hollow or max(lopsided, four.real / 2) > _LOPSIDED else "speck"


def _sketch(ink: list[bytes]) -> tuple[float, ...]:
    def parts(length: int) -> list[slice]:
        ends = [length * at / BLOCKS for at in range(BLOCKS + 1)]
        return [slice(int(start), math.ceil(end)) for start, end in pairwise(ends)]

    blocks = (
        b"".join([row[columns] for row in ink[rows]])
        for rows in parts(len(ink))
        for columns in parts(len(ink[0]))
    )
    return tuple(block.count(1) / len(block) for block in blocks)


def _middle_stretch(inked: list[bool]) -> tuple[int, int]:
    """The ink nearest the middle, without a line or a label that lies apart from it."""
    places = [at for at, is_inked in enumerate(inked) if is_inked]
    first = last = min(places, key=lambda at: abs(2 * at + 1 - len(inked)))
    gap = len(inked) // 14 + 1
    for at in places:
        last = at if 0 < at - last <= gap else last
    for at in reversed(places):
        first = at if 0 < first - at <= gap else first
    return first, last + 1


def _notches(figure: list[bytes]) -> Iterator[float]:
    """The share of ink at the middle of each side. A cross has none at any of them."""
    columns = [bytes(column) for column in zip(*figure, strict=True)]
    for lines in (figure, figure[::-1], columns, columns[::-1]):
        length = len(lines[0])
        skip = min(round(0.42 * length), (length - 1) // 2)
        notch = b"".join(line[skip : length - skip] for line in lines[: len(lines) // 6 + 1])
        yield notch.count(1) / len(notch)
