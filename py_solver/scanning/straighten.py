"""Turns four corners on a photo into a square picture, whose lines are level and upright."""

from collections.abc import Callable, Sequence
from operator import itemgetter

from .contrast import Contrast, views_of
from .picture import Box, Picture, Point

Projection = Callable[[float, float], Point]

_SIDE, _MARGIN = 560, 50  # pixels of the straight picture
BOARD = Box(_MARGIN, _MARGIN, _MARGIN + _SIDE, _MARGIN + _SIDE)
_REACH = 36  # how far from a line a finger may have left a corner
_PIECES = 20


def straightened(picture: Picture, corners: Sequence[Point]) -> tuple[Picture, Projection]:
    """The board lies about at `BOARD`. The projection leads back to the first picture."""
    project = _projection(corners)
    return _resampled(picture, project), project


def squared_up(picture: Picture, corners: Sequence[Point]) -> list[Point]:
    """Moves rough corners until the sides between them run along the board's lines."""
    straight, rough = straightened(picture, corners)
    view = views_of(straight).bold
    top, bottom = (_slant(view.rows, at) for at in (BOARD.top, BOARD.bottom))
    left, right = (_slant(view.columns, at) for at in (BOARD.left, BOARD.right))
    shifts = (-left, -top), (-right, top), (right, bottom), (left, -bottom)
    moved = zip(BOARD.corners, shifts, strict=True)
    return [rough(x + across, y + down) for (x, y), (across, down) in moved]


def _projection(corners: Sequence[Point]) -> Projection:
    """The view in perspective that takes the corners of `BOARD` to these."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area
    h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area
    a, b, d, e = x1 - x0 + g * x1, x3 - x0 + h * x3, y1 - y0 + g * y1, y3 - y0 + h * y3

    def project(x: float, y: float) -> Point:
        u, v = (x - _MARGIN) / _SIDE, (y - _MARGIN) / _SIDE
        depth = max(g * u + h * v + 1, 0.01)
        return (a * u + b * v + x0) / depth, (d * u + e * v + y0) / depth

    return project


def _resampled(picture: Picture, project: Projection) -> Picture:
    """Only every twentieth pixel is projected. Between two, perspective is as good as straight."""
    side, width = _SIDE + 2 * _MARGIN, picture.width
    right, bottom, steps = width - 1, picture.height - 1, [(step + 0.5) / 20 for step in range(20)]
    indexes: list[int] = []
    for row in range(side):
        points = [project(column, row + 0.5) for column in range(0, side + 1, 20)]
        points = [(min(max(x, 0), right), min(max(y, 0), bottom)) for x, y in points]
        for (x, y), (next_x, next_y) in zip(points, points[1:], strict=False):  # noqa: RUF007
            across, down = next_x - x, next_y - y
            indexes += [int(y + down * step) * width + int(x + across * step) for step in steps]
    gather = itemgetter(*indexes)
    return Picture(side, side, tuple(bytes(gather(plane)) for plane in picture.planes))


def _slant(contrast: Contrast, near: float) -> float:
    """Half the rise of the clearest line near one side. Any of the board's lines will do."""
    lines = range(int(near) - _REACH, int(near) + _REACH + 1)
    starts = (_MARGIN + piece * _SIDE / _PIECES for piece in range(_PIECES))
    pieces = [contrast.coverage(lines, start, start + _SIDE / _PIECES) for start in starts]

    def clarity(rise: int) -> float:
        offsets = (round(abs(rise) * (piece + 0.5) / _PIECES) for piece in range(_PIECES))
        ordered = pieces if rise >= 0 else pieces[::-1]
        slanted = (piece[offset:] for piece, offset in zip(ordered, offsets, strict=True))
        sums = sorted(map(sum, zip(*slanted, strict=False)))
        return sum(sums[-4:])

    return max(sorted(range(-_REACH, _REACH + 1), key=abs), key=clarity) / 2
