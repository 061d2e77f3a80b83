"""Finds the dominoes in the tray, and counts the pips on any half."""

from itertools import product
from typing import NamedTuple

from ....scanning.averages import mean, median
from ....scanning.blobs import Blob, blobs
from ....scanning.picture import Box, Point, at_least
from .shades import Shades

_FACE = 200  # the least lightness of a domino's face
_SPREAD = 0.215  # from the middle of a half to a row of pips, as a share of its side
_SPOTS = [*product((-1, 0, 1), (-1, 0, 1))]
_CORNERS, _MIDDLE = {(-1, -1), (-1, 1), (1, -1), (1, 1)}, {(0, 0)}
_DIAGONALS = ({(-1, -1), (1, 1)}, {(-1, 1), (1, -1)})
_PATTERNS: list[tuple[int, set[tuple[int, int]]]] = [
    (0, set()),
    (1, _MIDDLE),
    *((2, each) for each in _DIAGONALS),
    *((3, each | _MIDDLE) for each in _DIAGONALS),
    (4, _CORNERS),
    (5, _CORNERS | _MIDDLE),
    (6, _CORNERS | {(0, -1), (0, 1)}),
    (6, _CORNERS | {(-1, 0), (1, 0)}),
]
_UNCLEAR = 0.42  # a spot that differs from its pattern by this much makes a half doubtful


class Half(NamedTuple):
    number: int
    is_doubtful: bool


def read_half(shades: Shades, middle: Point, side: float, face: float) -> Half:
    """`face` is the lightness between the pips."""
    near = [(0, 0), *product((-0.035, 0.035), repeat=2)]
    dark = {}
    for x, y in _SPOTS:
        across, down = middle[0] + x * _SPREAD * side, middle[1] + y * _SPREAD * side
        light = mean([shades.at(across + dx * side, down + dy * side) for dx, dy in near])
        dark[x, y] = min(max((1 - light / face) / 0.55, 0), 1)
    number, errors = min(
        ((n, [abs(dark[at] - (at in spots)) for at in _SPOTS]) for n, spots in _PATTERNS),
        key=lambda each: sum(each[1]),
    )
    return Half(number, max(errors) >= _UNCLEAR)


def read_tray(shades: Shades, board: Box, pitch: float) -> list[tuple[Half, Half]]:
    """In reading order. A face is light, twice as long as it is wide, and of the others' size."""
    faces = [
        blob
        for blob in blobs(shades.values.translate(at_least(_FACE)), shades.width)
        if 0.6 * pitch < _length(blob) < 4 * pitch
        and 1.75 < _length(blob) / min(blob.width, blob.height) < 2.55
        and blob.area > 0.55 * blob.width * blob.height
        and board.is_beside(Box(*blob[:4]))
    ]
    halves = {face[:4]: _halves(shades, face) for face in faces}

    def merit(group: list[Blob]) -> float:
        read = (half for face in group for half in halves[face[:4]])
        return sum(0.1 if half.is_doubtful else 1 + bool(half.number) for half in read)

    groups = ([b for b in faces if abs(_length(b) / _length(a) - 1) < 0.1] for a in faces)
    tray = max(groups, key=merit, default=[])

    def place(face: Blob) -> tuple[int, int]:
        level = (each for each in tray if each.top < (face.top + face.bottom) / 2 < each.bottom)
        return min(each.top for each in level), face.left

    return [halves[face[:4]] for face in sorted(tray, key=place)]


def _length(face: Blob) -> int:
    return max(face.width, face.height)


def _halves(shades: Shades, face: Blob) -> tuple[Half, Half]:
    side = _length(face) / 2
    x, y = (face.left + face.right) / 2, (face.top + face.bottom) / 2 + 0.02 * side
    across, down = (side / 2, 0.0) if face.width > face.height else (0.0, side / 2)
    light = median(shades.values[row * shades.width + (a + b) // 2] for row, a, b in face.runs)
    first, second = (
        read_half(shades, _centred(shades, (x + way * across, y + way * down), side), side, light)
        for way in (-1, 1)
    )
    return first, second


def _centred(shades: Shades, middle: Point, side: float) -> Point:
    """Every pattern of pips is the same upside down, so their middle is the half's."""
    (x, y), reach = middle, 0.36 * side
    box = Box(x - reach, y - reach, x + reach, y + reach)
    rows = [row.translate(at_least(140)) for row in shades.rows(box)]
    if not (dark := [at for at, row in enumerate(rows) if 0 in row]):
        return middle
    down = round(box.top) + (dark[0] + dark[-1] + 1) / 2
    return (x, down) if abs(down - y) < 0.08 * side else middle
