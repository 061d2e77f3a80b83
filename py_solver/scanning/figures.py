"""Tells what is drawn on a cell: nothing, a note or a piece."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeVar

from .averages import median
from .picture import Colour, Picture, at_least

Mark = Literal["none", "note", "piece"]  # a note is a cross or a dot; a piece is any larger figure
K = TypeVar("K")

INSET = 0.15  # the rim of a cell that is left out of its patch
_LEAST_INK = 20  # a mark differs from its cell by at least this much
_BLINDING = 40  # so much noise may hide a mark
_SMALL = 0.34  # of a cell. A mark within this is a note, unless the others show that it is not
_TINY = 0.24
_NOTCH = 0.2  # a cross has less ink than this at the middle of each side
_UNLIKE = 1.5  # the ratio of two lengths


class Figure(NamedTuple):
    mark: Mark
    is_doubtful: bool
    sides: tuple[float, float] = (0, 0)  # the shorter and the longer, as shares of a cell
    is_cross: bool = False


def figure_in(patch: Picture, colour: Colour, noise: float) -> Figure:
    distances = patch.distances(colour)
    if not (hatch := _hatch_colour(patch, distances)):
        return _without_smear(distances, patch.width, noise)
    blend = tuple((a + b) // 2 for a, b in zip(colour, hatch, strict=True))
    plain = bytes(map(min, distances, patch.distances(blend), patch.distances(hatch)))
    figure = _figure(plain, patch.width, math.dist(colour, hatch) / 12)
    return figure._replace(is_doubtful=True)


def compared(figures: Mapping[K, Figure]) -> dict[K, Figure]:
    """Judge each figure by the others. A game draws its pieces alike, so an odd one is doubtful."""
    figures = dict(figures)
    notes = {key: figure for key, figure in figures.items() if figure.mark == "note"}
    solid = [key for key, note in notes.items() if not note.is_cross and note.sides[0] > _TINY]
    others = [note for key, note in notes.items() if key not in solid]
    has_pieces = any(figure.mark == "piece" for figure in figures.values())
    if solid and not has_pieces and len(solid) ** 2 <= len(figures):
        is_larger = all(note.sides[1] < notes[solid[0]].sides[1] for note in others)
        for key in solid if is_larger else ():
            figures[key] = figures[key]._replace(mark="piece", is_doubtful=True)
    for mark in "note", "piece":
        alike = {key: figure.sides for key, figure in figures.items() if figure.mark == mark}
        for key, sides in alike.items():
            usual = map(median, zip(*alike.values(), strict=True))
            if any(
                max(a, b) > _UNLIKE * min(a, b) + 0.06 for a, b in zip(sides, usual, strict=True)
            ):
                figures[key] = figures[key]._replace(is_doubtful=True)
    return figures


def _hatch_colour(patch: Picture, distances: bytes) -> Colour | None:
    """Games stripe the squares that break a rule. Unlike a mark, stripes cross every side."""
    width = patch.width
    if (peak := max(distances[:width])) < 2 * _LEAST_INK:
        return None
    ink = distances.translate(at_least(peak // 2))
    for side in ink[:width], ink[-width:], ink[::width], ink[width - 1 :: width]:
        quarter = len(side) // 4
        if (b"\0" + side).count(b"\0\1") < 2 or 1 not in side[quarter : -quarter or None]:
            return None
    return patch.colour(distances.index(peak), 0)


def _without_smear(distances: bytes, width: int, noise: float) -> Figure:
    """JPEG smears a strong colour around a small note, which then looks like a small piece."""
    figure = _figure(distances, width, noise)
    if figure.mark == "piece" and figure.sides[1] < 1.5 * _SMALL:
        core = _figure(distances, width, noise, ink_share=0.6)
        if core.mark == "note" and (core.is_cross or core.sides[1] < 0.7 * figure.sides[1]):
            return core._replace(is_doubtful=True)
    return figure


def _figure(distances: bytes, width: int, noise: float, ink_share: float = 0.35) -> Figure:
    rows = [distances[at : at + width] for at in range(0, len(distances), width)]
    height = len(rows)
    middle = [
        row[width // 5 : width - width // 5] for row in rows[height // 5 : height - height // 5]
    ]
    peak, least = max(map(max, middle)), _LEAST_INK + 2 * noise
    if peak < least:
        return Figure("none", noise > _BLINDING)
    table = at_least(round(max(ink_share * peak, 0.7 * least)))
    rows = [row.translate(table) for row in rows]
    top, bottom = _middle_stretch([1 in row for row in rows])
    ink = b"".join(rows[top:bottom])
    left, right = _middle_stretch([1 in ink[at::width] for at in range(width)])
    figure = [row[left:right] for row in rows[top:bottom]]
    short, long = sorted(
        share * (1 - 2 * INSET) for share in ((right - left) / width, len(figure) / height)
    )
    notch = max(_notches(figure))
    is_faint, is_cross = peak < 1.25 * least, notch < _NOTCH
    if long <= _SMALL:
        return Figure("note", is_faint, (short, long), is_cross)
    is_doubtful = is_faint or short < 0.6 * _SMALL or _NOTCH <= notch < 1.4 * _NOTCH
    return Figure("note" if is_cross else "piece", is_doubtful, (short, long), is_cross)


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
