"""A picture's pixels, and arithmetic on many of them at once.

A loop over millions of pixels would take Python seconds. So they stay in `bytes`, which slicing,
`translate` and `count` go through at the speed of C. To add two such rows byte by byte, each is
read as one huge integer, with values so small that no byte carries into the next.
"""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, ...]  # red, green and blue, from 0 to 255
Point = tuple[float, float]  # x and y, in pixels
_SHARES_OF_LIGHT = [bytes(int(share * v + 0.4) for v in range(256)) for share in (0.3, 0.59, 0.11)]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def is_beside(self, other: "Box") -> bool:
        """They may touch, or share a rim."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return min(across, down) < (other.right - other.left) / 20


class Picture(NamedTuple):
    width: int
    height: int
    planes: tuple[bytes, ...]  # red, green and blue, each row by row

    @staticmethod
    def of_rgba(width: int, height: int, pixels: bytes) -> "Picture":
        return Picture(width, height, tuple(pixels[channel::4] for channel in range(3)))

    def _offset(self, x: float, y: float) -> int:
        """Of the nearest pixel."""
        return min(max(int(y), 0), self.height - 1) * self.width + min(
            max(int(x), 0), self.width - 1
        )

    def colour(self, x: float, y: float) -> Colour:
        at = self._offset(x, y)
        red, green, blue = self.planes
        return red[at], green[at], blue[at]

    def part(self, box: Box, every: int = 1) -> "Picture":
        """The pixels in a box, which is never empty, on `every` so many rows."""
        top, left = divmod(self._offset(box.left, box.top), self.width)
        bottom, right = divmod(self._offset(box.right, box.bottom), self.width)
        width = max(right - left, 1)
        rows = range(top * self.width + left, max(bottom, top + 1) * self.width, every * self.width)
        planes = (b"".join([plane[at : at + width] for at in rows]) for plane in self.planes)
        return Picture(width, len(rows), tuple(planes))

    def thinned(self, step: int) -> "Picture":
        """Every so many pixels, across and down."""
        rows = range(0, self.width * self.height, self.width * step)
        planes = (b"".join([p[at : at + self.width : step] for at in rows]) for p in self.planes)
        return Picture(len(range(0, self.width, step)), len(rows), tuple(planes))

    def lightnesses(self) -> bytes:
        shares = map(bytes.translate, self.planes, _SHARES_OF_LIGHT)
        return sum(map(int.from_bytes, shares)).to_bytes(self.width * self.height)

    def distances(self, colour: Colour) -> bytes:
        """How far each pixel is from a colour, as the mean of the three differences."""
        thirds = (
            p.translate(_third_of_distance(c)) for p, c in zip(self.planes, colour, strict=True)
        )
        return sum(map(int.from_bytes, thirds)).to_bytes(self.width * self.height)


@lru_cache(maxsize=256)
def _third_of_distance(value: int) -> bytes:
    return bytes(abs(other - value) // 3 for other in range(256))


@lru_cache(maxsize=256)
def at_least(level: int) -> bytes:
    """A table for `translate` that gives 1 or 0."""
    return bytes(value >= level for value in range(256))


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]
