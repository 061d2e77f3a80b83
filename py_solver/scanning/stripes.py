"""Games stripe the squares that break a rule, or that a hint rules out."""

import math
from operator import sub
from typing import NamedTuple

from .averages import mean
from .picture import Box, Colour, Picture, at_least

_PALE, _BOLD = 7, 40  # how far the two colours are apart, at least
_SLANTED = 0.55  # along a stripe, the colour changes by less than this share of its change across
_FAINTLY_SLANTED, _LEAST_CHANGE = 0.7, 4  # where stripes are expected
# Left, top, width and height in a cell. A piece spares the corners, and a cross the sides.
_SPOTS = [
    *((0.3, top, 0.4, 0.08) for top in (0.1, 0.77)),
    *((left, 0.3, 0.08, 0.4) for left in (0.13, 0.79)),
    *((left, top, 0.14, 0.14) for left in (0.13, 0.73) for top in (0.1, 0.71)),
]
_RINGING = 15  # JPEG makes ripples so strong beside a line
_BLEND_STEP = 20
_BROKEN = 0.13  # a figure adds this much to that share


class Stripes(NamedTuple):
    colours: tuple[Colour, Colour]  # either may be the cell's own
    blend: Colour  # their mean, which blur leaves the same
    are_broken: bool  # by something in the middle, which may have the colour of the stripes


def stripes_in(patch: Picture, distances: bytes, every: int) -> Stripes | None:
    """The patch has one row for `every` so many of the picture."""
    width = patch.width
    if min(max(distances[:width]), max(distances[-width:])) < _PALE or min(width, patch.height) < 8:
        return None
    colours, blend, _ = stripes = _measured(patch)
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
        return Stripes(colours, blend, middle[along] > (usual + _BROKEN) * middle[not along])
    return stripes if _cross_every_side(distances, width) else None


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


def faint_stripes_in(picture: Picture, cell: Box, patch: Picture) -> Stripes | None:
    """Beside a striped cell less will do: one slant around half of the rim."""
    side = cell.right - cell.left
    step, leans = max(round(side / 20), 1), [0, 0]
    for x, y, wide, high in _SPOTS:
        left, top = cell.left + x * side, cell.top + y * (cell.bottom - cell.top)
        here, *slanted = (
            b"".join(picture.part(Box(u, v, u + int(wide * side), v + int(high * side))).planes)
            for u, v in ((left, top), (left + step, top + step), (left - step, top + step))
        )
        changes = [mean([*map(abs, map(sub, here, there))]) for there in slanted]
        if min(changes) < _FAINTLY_SLANTED * max(changes) and max(changes) > _LEAST_CHANGE:
            leans[changes[0] < changes[1]] += 1
    if max(leans) - min(leans) < len(_SPOTS) // 2:
        return None
    stripes = _measured(patch)
    return stripes if math.dist(*stripes.colours) > _RINGING else None


def _measured(patch: Picture) -> Stripes:
    """At two opposite sides of the patch. A piece may reach the others, and adds to their range."""
    width, size = patch.width, patch.width * patch.height
    level = slice(width), slice(size - width, size)
    upright = slice(0, size, width), slice(width - 1, size, width)
    planes = min(
        ([plane[one] + plane[other] for plane in patch.planes] for one, other in (level, upright)),
        key=lambda planes: sum(max(plane) - min(plane) for plane in planes),
    )
    rim = _without_piece([*zip(*planes, strict=True)])
    blend, tenth = _mean_colour(rim), len(rim) // 10 + 1
    far = sorted(rim, key=lambda colour: math.dist(colour, blend))[-tenth]
    rim.sort(key=lambda colour: math.dist(colour, far))
    return Stripes((_mean_colour(rim[:tenth]), _mean_colour(rim[-2 * tenth :])), blend, False)


def _without_piece(sides: list[Colour]) -> list[Colour]:
    """A round piece reaches the middle of all four sides. Their ends show only the stripes."""
    length = len(sides) // 2
    ends = [sum(c) for at, c in enumerate(sides) if not length / 4 < at % length < length * 3 / 4]
    darkest, lightest = min(ends) - 3 * _RINGING, max(ends) + 3 * _RINGING
    return [colour for colour in sides if darkest <= sum(colour) <= lightest]


def _mean_colour(colours: list[Colour]) -> Colour:
    return tuple(round(mean(channel)) for channel in zip(*colours, strict=True))


def rows_of(values: bytes, width: int) -> list[bytes]:
    return [values[at : at + width] for at in range(0, len(values), width)]


def distances_from_blends(patch: Picture, colours: tuple[Colour, Colour]) -> bytes:
    """How far each pixel is from the nearest blend. Black is no blend of red and green."""
    steps = int(math.dist(*colours) / _BLEND_STEP) + 1
    blends = (
        tuple(min(max(a + (b - a) * at // steps, 0), 255) for a, b in zip(*colours, strict=True))
        for at in range(steps + 1)
    )
    return bytes(map(min, *map(patch.distances, blends)))
