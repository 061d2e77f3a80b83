"""Reads the rule on a diamond, by comparing each glyph with those of some open fonts."""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product

from ....scanning.averages import mean
from ....scanning.blobs import blobs
from ....scanning.picture import Point
from .diamonds import REACH
from .glyph_shapes import SHAPES
from .shades import Shades

Ink = Sequence[Sequence[float]]  # rows, from 0 for none to 1
Readings = list[tuple[float, str]]  # each with how unlike the ink it is, the best first
COLUMNS, ROWS = 9, 12  # of a shape
_SAMPLES = 90  # to a cell's side
_ACROSS, _DOWN = range(-31, 32), range(-19, 22)
_INKED = 0.55
_WEIGHT_OF_WIDTH = 0.35
_RULE = re.compile("=|≠|[<>]?(0|[1-9][0-9]?)")
_RIVALS = 4
_POOR = 0.75  # a reading this unlike the ink is doubtful, whatever its rivals


def read_rule(shades: Shades, middle: Point, pitch: float, paint: float) -> Readings:
    """`paint` is the diamond's lightness. With nothing legible on it, there is no reading."""
    ink = _writing(shades, middle, pitch, paint)
    inked = "".join(" #"[max(column) >= _INKED] for column in zip(*ink, strict=True))
    parts = [_read_run(ink, *found.span()) for found in re.finditer("#+", inked)]
    readings = _joined(parts) if 0 < len(parts) <= 3 else []
    is_cut = shades.width - middle[0] < 0.27 * pitch or shades.height - middle[1] < 0.15 * pitch
    rules = [(cost + _POOR * is_cut, text) for cost, text in readings if _RULE.fullmatch(text)]
    return rules[:_RIVALS]


def is_legible(readings: Readings) -> bool:
    return bool(readings) and readings[0][0] < _POOR


def _writing(shades: Shades, middle: Point, pitch: float, paint: float) -> Ink:
    """The ink, without what shows through the notch or beyond the diamond's sides."""
    step, inside = pitch / _SAMPLES, (REACH - 0.045) * _SAMPLES
    light = [
        [
            shades.at(middle[0] + x * step, middle[1] + y * step)
            if abs(x) + abs(y) < inside
            else paint
            for x in _ACROSS
        ]
        for y in _DOWN
    ]
    white = max(*(max(row[16:-16]) for row in light[12:-8]), paint + 60)
    ink = [[min(max((each - paint) / (white - paint), 0), 1) for each in row] for row in light]
    _clear_notch(ink)
    for row, y in zip(ink, _DOWN, strict=True):  # the tray may hide the diamond's lower tip
        if y > 0 and sum(each > _INKED / 2 for each in row) > 2 * (inside - y) - 4:
            row[:] = [0] * len(row)
    kept = [[0.0] * len(_ACROSS) for _ in _DOWN]
    for blob in blobs(bytes(each >= _INKED for row in ink for each in row), len(_ACROSS)):
        from_middle = (abs(_ACROSS[(a + b) // 2]) + abs(_DOWN[y]) for y, a, b in blob.runs)
        if blob.area >= 12 and min(from_middle) < inside - 8:
            for y, start, end in blob.runs:
                for near in range(max(y - 1, 0), min(y + 2, len(ink))):
                    span = slice(max(start - 1, 0), end + 1)
                    kept[near][span] = ink[near][span]
    return kept


def _clear_notch(ink: list[list[float]]) -> None:
    """The notch is the rounded corner of a cell. The writing may come very near it."""
    corner, radius = -0.075 * _SAMPLES, 0.13 * _SAMPLES
    for (row, y), (column, x) in product(enumerate(_DOWN[:14]), enumerate(_ACROSS[:26])):
        beyond = (max(each - corner + radius, 0) for each in (x, y + 1))
        if math.hypot(*beyond) < radius:
            ink[row][column] = 0


def _read_run(ink: Ink, start: int, end: int) -> Readings:
    """Columns with no gap between them. If they are wide, they may be glyphs that touch."""
    whole = [row[start:end] for row in ink]
    readings, width = _read_glyph(whole), end - start
    height = sum(max(row) >= _INKED for row in whole)
    if width > max(height, 8):
        totals = [*map(sum, zip(*whole, strict=True))]
        cut = start + min(range(width * 3 // 10, width * 7 // 10 + 1), key=totals.__getitem__)
        readings += _joined([_read_run(ink, start, cut), _read_run(ink, cut + 1, end)])
    return sorted(readings)[: 2 * _RIVALS]


def _joined(parts: list[Readings]) -> Readings:
    """A text is as unlike as its worst glyph at best, plus what each rival glyph adds."""
    if not all(parts):
        return []
    shift = max(part[0][0] for part in parts) - sum(part[0][0] for part in parts)
    ways = (zip(*way, strict=True) for way in product(*parts))
    return sorted((sum(costs) + shift, "".join(texts)) for costs, texts in ways)


def _read_glyph(ink: Ink) -> Readings:
    if not any(max(row) >= _INKED for row in ink):
        return []
    point = _point(*shape_of(ink))
    return sorted(
        (min(math.dist(point, each) for each in points), glyph)
        for glyph, points in _known().items()
    )


def shape_of(ink: Ink) -> tuple[list[float], float]:
    """The glyph stretched over a small grid, and its width as a share of its height."""
    top, bottom = _extent([*map(max, ink)])
    columns = [_shrunk(column, top, bottom, ROWS) for column in zip(*ink, strict=True)]
    left, right = _extent([*map(max, zip(*ink, strict=True))])
    rows = (_shrunk(row, left, right, COLUMNS) for row in zip(*columns, strict=True))
    return [each for row in rows for each in row], (right - left) / (bottom - top)


def _extent(line: Sequence[float]) -> tuple[int, int]:
    inked = [at for at, each in enumerate(line) if each >= _INKED]
    return inked[0], inked[-1] + 1


def _shrunk(line: Sequence[float], start: int, end: int, count: int) -> list[float]:
    """The means of so many equal stretches."""
    bounds = (start + (end - start) * at / count for at in range(count + 1))
    return [
        sum(line[at] * (min(at + 1, b) - max(at, a)) for at in range(int(a), math.ceil(b)))
        / (b - a)
        for a, b in pairwise(bounds)
    ]


def _point(shape: Sequence[float], width: float) -> list[float]:
    """Distances between these don't depend on how strong the ink is."""
    usual = mean(shape)
    spread = math.hypot(*(each - usual for each in shape)) or 1
    return [*((each - usual) / spread for each in shape), _WEIGHT_OF_WIDTH * math.log(width)]


@cache
def _known() -> dict[str, list[list[float]]]:
    known: dict[str, list[list[float]]] = {}
    for glyph, width, shape in map(str.split, SHAPES.splitlines()):
        known.setdefault(glyph, []).append(_point([*map(int, shape)], float(width)))
    return known
