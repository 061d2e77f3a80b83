"""Takes uneven light out of a photo, by comparing each pixel with the paper around it.

The paper is what a picture shows once all that is dark and narrow has been painted over: the
lightest level near each pixel, and then the darkest of those. A shadow's edge stays where it was.
Levels are logarithms, so a difference is the same in light and in shade. They have seven bits,
which leaves the eighth for comparing a whole picture at once, as one integer.
"""

import math

from .picture import Picture

_BLACK = 8  # added to each value, or the noise in the darkest parts would count as contrast
_STEPS = 127 / math.log((255 + _BLACK) / _BLACK)
_LEVELS = bytes(round(_STEPS * math.log(1 + value / _BLACK)) for value in range(256))
_WIDEST_STROKE, _WIDEST_SOLID = 0.16, 0.62  # of a cell. No mark holds a square as large as that
_GRAIN, _DEEP = 2, 12  # levels. What is wide and not deep is the corner of a shadow
_NOISES = [max(9, 20 - value / 8) for value in range(256)]  # the dark is the noisiest
_NOISE = bytes(round(_STEPS * math.log(1 + n / (v + _BLACK))) for v, n in enumerate(_NOISES))
_IF_DEEP = bytes(depth * (depth >= _DEEP) for depth in range(256))
_ON_WHITE = bytes(round(255 * math.exp(-max(depth - _GRAIN, 0) / _STEPS)) for depth in range(256))


class Levels:
    """One plane of a picture."""

    def __init__(self, plane: bytes, width: int) -> None:
        self._width, self._size = width, len(plane)
        self._eighths = int.from_bytes(b"\x80" * len(plane))
        self._white = int.from_bytes(b"\x7f" * len(plane))
        self._levels = int.from_bytes(plane.translate(_LEVELS))

    def ink(self, window: int) -> bytes:
        """How much darker than the paper each pixel is. Ink is narrower than the window."""
        lightest = self._spread(self._levels, window, is_forward=True)
        paper = self._spread(lightest ^ self._white, window, is_forward=False) ^ self._white
        return (paper - self._levels).to_bytes(self._size)

    def edges(self) -> bytes:
        """How much the pixels around each one differ."""
        lightest = self._spread(self._levels, 3, is_forward=True)
        darkest = self._spread(self._levels ^ self._white, 3, is_forward=True) ^ self._white
        return (lightest - darkest).to_bytes(self._size)

    def higher(self, first: int, second: int) -> int:
        """Pixel by pixel."""
        return first ^ (first ^ second) & self.at_least(second, first)

    def at_least(self, levels: int, floors: int) -> int:
        """Seven ones for each pixel that is, and else none."""
        flags = ((levels | self._eighths) - floors) & self._eighths
        return flags - (flags >> 7)

    def _spread(self, levels: int, window: int, is_forward: bool) -> int:
        """The highest level in a square that ends at each pixel, or else starts at it."""
        for bits in (8, 8 * self._width):
            covered = 1
            while step := min(covered, window - covered):
                moved = levels >> bits * step if is_forward else levels << bits * step & self._white
                levels = self.higher(levels, moved)
                covered += step
        return levels


def evenly_lit(picture: Picture, cell: float) -> Picture:
    """Lines and marks, in grey on white. `cell` is the side of one, in pixels."""
    grey = _smooth_grey(picture)
    levels = Levels(grey, picture.width)
    strokes = levels.ink(round(_WIDEST_STROKE * cell) + 4)
    solids = levels.ink(round(_WIDEST_SOLID * cell)).translate(_IF_DEEP)
    ink = levels.higher(int.from_bytes(strokes), int.from_bytes(solids))
    ink &= levels.at_least(ink, int.from_bytes(grey.translate(_NOISE)))
    return picture._replace(planes=(ink.to_bytes(len(strokes)).translate(_ON_WHITE),) * 3)


def _smooth_grey(picture: Picture) -> bytes:
    """Each pixel is the mean of four, which halves the grain."""
    size = picture.width * picture.height
    low_bits = int.from_bytes(b"\x7f" * size)

    def mean(first: int, second: int) -> int:
        return (first & second) + ((first ^ second) >> 1 & low_bits)

    red, green, blue = map(int.from_bytes, picture.planes)
    grey = mean(mean(red, blue), green)
    for bits in (8, 8 * picture.width):
        grey = mean(grey, grey >> bits)
    return grey.to_bytes(size)
