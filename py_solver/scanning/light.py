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
_GRAIN = 2  # levels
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

    def _spread(self, levels: int, window: int, is_forward: bool) -> int:
        """The highest level in a square that ends at each pixel, or else starts at it."""
        for bits in (8, 8 * self._width):
            covered = 1
            while step := min(covered, window - covered):
                moved = levels >> bits * step if is_forward else levels << bits * step & self._white
                is_higher = ((moved | self._eighths) - levels) & self._eighths
                levels ^= (levels ^ moved) & (is_higher - (is_higher >> 7))
                covered += step
        return levels


def evenly_lit(picture: Picture, window: int) -> Picture:
    """Lines and marks on white. Whatever is wider than the window goes, and so do the colours."""
    inks = (Levels(plane, picture.width).ink(window) for plane in picture.planes)
    return picture._replace(planes=tuple(ink.translate(_ON_WHITE) for ink in inks))
