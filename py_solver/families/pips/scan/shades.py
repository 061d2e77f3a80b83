"""A picture in grey."""

from typing import NamedTuple

from ....scanning.picture import Box


class Shades(NamedTuple):
    width: int
    height: int
    values: bytes  # row by row

    def at(self, x: float, y: float) -> float:
        """Blended from the four nearest pixels."""
        x = min(max(x - 0.5, 0), self.width - 1.001)
        y = min(max(y - 0.5, 0), self.height - 1.001)
        above = int(y) * self.width + int(x)
        below, across, down, values = above + self.width, x % 1, y % 1, self.values
        upper = values[above] + (values[above + 1] - values[above]) * across
        lower = values[below] + (values[below + 1] - values[below]) * across
        return upper + (lower - upper) * down

    def rows(self, box: Box) -> list[bytes]:
        left, top, right, bottom = (max(int(side + 0.5), 0) for side in box)
        starts = range(top * self.width, min(bottom, self.height) * self.width, self.width)
        return [self.values[at + left : at + min(right, self.width)] for at in starts]
