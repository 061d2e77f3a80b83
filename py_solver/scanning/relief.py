"""The lightness in the middle of a cell, less its background: an even change of light, or stripes.

JPEG keeps lightness sharp, so a mark shows here that is too faint or too broken to be outlined.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise, product
from operator import mul

from .averages import mean
from .picture import Box, Picture
from .stripes import rows_of

SIDE = 18  # points
_FLAT = 7
_PLACES = [*product(range(SIDE), repeat=2)]
_SLOPES = [[at[axis] - (SIDE - 1) / 2 for at in _PLACES] for axis in (0, 1)]
_RIM = [at for at, place in enumerate(_PLACES) if min(place) < 3 or max(place) >= SIDE - 3]
_MIDDLE = [at for at, place in enumerate(_PLACES) if min(place) > 2 and max(place) < SIDE - 3]

Points = list[float]


class Relief:
    """Nothing is worked out until it is needed."""

    def __init__(self, patch: Picture, every: int = 1, is_striped: bool = False) -> None:
        self._patch, self._every, self._is_striped = patch, every, is_striped

    @cached_property
    def _measured(self) -> tuple[int, Points]:
        rows = rows_of(self._patch.lightnesses(), self._patch.width)
        if not self._is_striped:
            return 0, _levelled(_points(rows))
        ways = ((slant, _points(_unstriped(rows, slant * self._every))) for slant in (-1, 1))
        return min(ways, key=lambda way: math.hypot(*way[1]))

    @property
    def is_flat(self) -> bool:
        """A quick test, which spares most empty cells the rest."""
        width, height, _ = self._patch
        middle = Box(width / 3, height / 3, width * 2 / 3, height * 2 / 3)
        values = self._patch.part(middle).lightnesses()
        return max(values) - min(values) < _FLAT

    @property
    def slant(self) -> int:
        """The step across that its stripes take for each step down, or 0."""
        return self._measured[0]

    @property
    def points(self) -> Points:
        return self._measured[1]

    @property
    def height(self) -> float:
        """Of what stands out most, away from the rim."""
        return max(abs(self.points[at]) for at in _MIDDLE)

    @property
    def grain(self) -> float:
        """The usual height at the rim."""
        return math.hypot(*(self.points[at] for at in _RIM)) / math.sqrt(len(_RIM))


class Pattern:
    """What several cells with one mark have in common."""

    def __init__(self, reliefs: Iterable[Relief]) -> None:
        self._points = [*map(mean, zip(*(_unit(each.points) for each in reliefs), strict=True))]
        self._moved: dict[int, list[Points]] = {}

    def match(self, relief: Relief) -> float:
        """Their correlation, up to 1, with the mark a point out of place if that is better."""
        if relief.slant not in self._moved:
            rows = [self._points[at : at + SIDE] for at in range(0, SIDE**2, SIDE)]
            moved = (
                [row[x:] + row[:x] for row in rows[y:] + rows[:y]]
                for x, y in product((-1, 0, 1), repeat=2)
            )
            bare = (_unstriped(each, relief.slant) if relief.slant else each for each in moved)
            self._moved[relief.slant] = [_unit([v for row in each for v in row]) for each in bare]
        most = max(sum(map(mul, relief.points, each)) for each in self._moved[relief.slant])
        return most / (math.hypot(*relief.points) or 1)


def _unit(points: Points) -> Points:
    length = math.hypot(*points) or 1
    return [value / length for value in points]


def _points(rows: Sequence[Sequence[float]]) -> Points:
    def parts(length: int) -> list[slice]:
        ends = [length * at / SIDE for at in range(SIDE + 1)]
        return [slice(int(start), math.ceil(end)) for start, end in pairwise(ends)]

    bands = ([*map(mean, zip(*rows[part], strict=True))] for part in parts(len(rows)))
    across = parts(len(rows[0]))
    return [mean(band[part]) for band in bands for part in across]


def _levelled(points: Points) -> Points:
    level = mean(points)
    down, across = (sum(map(mul, points, each)) / sum(map(mul, each, each)) for each in _SLOPES)
    return [v - level - down * y - across * x for v, y, x in zip(points, *_SLOPES, strict=True)]


def _unstriped(rows: Sequence[Sequence[float]], step: int) -> list[Points]:
    """Each slanting line, which goes so far across from one row to the next, loses its mean."""
    lines: dict[int, Points] = {}
    for y, row in enumerate(rows):
        for line, value in enumerate(row, -step * y):
            lines.setdefault(line, []).append(value)
    means = {line: mean(values) for line, values in lines.items()}
    return [
        [v - means[line] for line, v in enumerate(row, -step * y)] for y, row in enumerate(rows)
    ]
