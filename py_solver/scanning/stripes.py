"""Games stripe the squares that break a rule, or that a hint rules out."""

import math
from functools import lru_cache
from operator import sub
from typing import NamedTuple

from .averages import mean
from .picture import Colour, Picture, at_least

_PALE, _BOLD = 7, 40  # how far the two colours are apart, at least
_SLANTED = 0.55  # along a stripe, the colour changes by less than this share of its change across
_BROKEN = 0.13  # a figure adds this much to that share


class Stripes(NamedTuple):
    colours: tuple[Colour, Colour]  # either may be the cell's own
    are_broken: bool  # by something in the middle, which may have the colour of the stripes


def stripes_in(patch: Picture, distances: bytes, every: int) -> Stripes | None:
    """The patch has one row for `every` so many of the picture."""
    width = patch.width
    if min(max(distances[:width]), max(distances[-width:])) < _PALE or min(width, patch.height) < 8:
        return None
    colours = _two_colours(patch, distances)
    corner = width // 7  # where the arms of a large cross reach
    rows = [row[corner : width - corner] for row in rows_of(patch.distances(colours[0]), width)]
    step = max(len(rows) // 14, 1)
    if 2 * step * every > len(rows[0]):
        return None
    top, bottom = (_changes(rows, [at], step, every) for at in (0, len(rows) - 1 - step))
    along = int(top[1] < top[0])
    if all(end[along] < _SLANTED * end[not along] - 1 for end in (top, bottom)):
        middle = _changes(rows, [*range(len(rows) // 3, len(rows) * 2 // 3)], step, every)
        usual = (top[along] + bottom[along]) / (top[not along] + bottom[not along])
        return Stripes(colours, middle[along] > (usual + _BROKEN) * middle[not along])
    return Stripes(colours, False) if _cross_every_side(distances, width) else None


def _changes(rows: list[bytes], starts: list[int], step: int, every: int) -> list[float]:
    """How much a pixel differs from the one a step down to the right, and down to the left."""
    pairs = [(rows[at], rows[at + step]) for at in starts]
    return [
        mean([abs(d) for pair in pairs for d in map(sub, pair[way], pair[1 - way][step * every :])])
        for way in (0, 1)
    ]


def _cross_every_side(distances: bytes, width: int) -> bool:
    """Bold stripes do so at any angle, unlike a mark."""
    if (peak := max(distances[:width])) < _BOLD:
        return False
    ink = distances.translate(at_least(peak // 2))
    for side in ink[:width], ink[-width:], ink[::width], ink[width - 1 :: width]:
        quarter = len(side) // 4
        if (b"\0" + side).count(b"\0\1") < 2 or 1 not in side[quarter : -quarter or None]:
            return False
    return True


def _two_colours(patch: Picture, distances: bytes) -> tuple[Colour, Colour]:
    width, size = patch.width, len(distances)
    places = [*range(width), *range(size - width, size), *range(0, size, width)]
    places.sort(key=distances.__getitem__)
    red, green, blue = patch.planes
    rim = [(red[at], green[at], blue[at]) for at in places]
    far, tenth = rim[len(rim) * 7 // 8], len(rim) // 10
    rim.sort(key=lambda colour: math.dist(colour, far))
    first, second = (
        tuple(round(mean(channel)) for channel in zip(*part, strict=True))
        for part in (rim[:tenth], rim[-3 * tenth : -tenth])
    )
    return first, second


def rows_of(values: bytes, width: int) -> list[bytes]:
    return [values[at : at + width] for at in range(0, len(values), width)]


def distances_from_both(patch: Picture, colours: tuple[Colour, Colour]) -> bytes:
    """How far each pixel is from any blend of the two, channel by channel."""
    tables = (_third_outside(*sorted(pair)) for pair in zip(*colours, strict=True))
    thirds = map(bytes.translate, patch.planes, tables)
    return sum(map(int.from_bytes, thirds)).to_bytes(patch.width * patch.height)


@lru_cache(maxsize=64)
def _third_outside(low: int, high: int) -> bytes:
    return bytes(max(low - value, value - high, 0) // 3 for value in range(256))
