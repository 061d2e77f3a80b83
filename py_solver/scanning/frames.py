"""Where a board may be in a photo: wherever connected lines have an outline of four sides."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from .averages import median
from .light import Levels
from .picture import Picture, Point, at_least

Frame = list[Point]  # four corners, clockwise from the top left
Patch = dict[int, list[int]]  # connected pixels: where they start and end, in turn, on each row

_MOST_PIXELS = 1_100_000
_WIDEST_LINE = 16  # pixels, as is the next
_SHORTEST_SIDE = 60
_PALE, _DARK, _EDGE = 7, 16, 9  # levels. Pale ink keeps a frame whole; dark ink parts it from text
_SQUARENESS = 0.55
_PROBES = 30
_DRAWN = 0.75  # the share of each side that must show
_ALIKE = 0.04  # of a side


def frames(picture: Picture) -> Iterator[list[Frame]]:
    """New ones for each way of telling the lines, the largest first."""
    scale = math.ceil(math.sqrt(picture.width * picture.height / _MOST_PIXELS))
    width = picture.width // scale
    if min(width, picture.height // scale) < _SHORTEST_SIDE:
        return
    seen: list[Frame] = []
    for mask in _masks(Levels(_grey(picture, scale), width)):
        known = len(seen)
        for patch in _patches(mask, width):
            rough = _four_corners(_hull(patch))
            if rough and (frame := _fitted(rough, patch)):
                frame = [(x * scale, y * scale) for x, y in frame]
                slack = _ALIKE * side_of(frame)
                if all(max(map(math.dist, frame, other)) > slack for other in seen):
                    seen.append(frame)
        yield sorted(seen[known:], key=side_of, reverse=True)


def side_of(frame: Frame) -> float:
    return sum(math.dist(*side) for side in _sides(frame)) / 4


def middle_of(frame: Frame) -> Point:
    return sum(x for x, _ in frame) / 4, sum(y for _, y in frame) / 4


def overlap(first: Frame, second: Frame) -> bool:
    """Whether either has the other's middle in it."""
    return any(
        all(_turn(*side, middle_of(inner)) > 0 for side in _sides(outer))
        for inner, outer in ((first, second), (second, first))
    )


def is_convex(corners: Sequence[Point]) -> bool:
    """Whether they go clockwise round some area, as the corners of a board do."""
    return all(_turn(corners[at - 2], corners[at - 1], corners[at]) > 0 for at in range(4))


def _sides(frame: Frame) -> Iterator[tuple[Point, Point]]:
    return pairwise([*frame, frame[0]])


def _turn(a: Point, b: Point, c: Point) -> float:
    """Twice the triangle's area, and negative if it goes anticlockwise."""
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def _grey(picture: Picture, scale: int) -> bytes:
    """Each pixel is the mean of a block's diagonal, which any thin line crosses."""
    width, height = picture.width // scale, picture.height // scale
    share, total = bytes(value // (3 * scale) for value in range(256)), 0
    for plane in picture.planes:
        for step in range(scale):
            starts = ((row * scale + step) * picture.width + step for row in range(height))
            rows = [plane[at : at + (width - 1) * scale + 1 : scale] for at in starts]
            total += int.from_bytes(b"".join(rows).translate(share))
    return total.to_bytes(width * height)


def _masks(levels: Levels) -> Iterator[bytes]:
    ink = levels.ink(_WIDEST_LINE)
    yield ink.translate(at_least(_DARK))
    yield ink.translate(at_least(_PALE))
    yield levels.edges().translate(at_least(_EDGE))  # on a dark page, a frame is no line


def _patches(mask: bytes, width: int) -> Iterator[Patch]:
    """The large ones."""
    runs: list[tuple[int, int, int]] = []
    parents: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above, stretches = 0, re.compile(b"\x01+").finditer
    for row in range(len(mask) // width):
        first = len(runs)
        for found in stretches(mask[row * width : (row + 1) * width]):
            (start, end), run = found.span(), len(runs)
            runs.append((row, start, end))
            parents.append(run)
            while above < first and runs[above][2] < start:
                above += 1
            touching = above
            while touching < first and runs[touching][1] <= end:
                parents[root(run)] = root(touching)
                touching += 1
        above = first
    patches: dict[int, Patch] = {}
    for run, (row, start, end) in enumerate(runs):
        patches.setdefault(root(run), {}).setdefault(row, []).extend((start, end))
    return (patch for patch in patches.values() if len(patch) >= _SHORTEST_SIDE)


def _hull(patch: Patch) -> list[Point]:
    """Clockwise, by Andrew's method."""
    points = [(x, row + 0.5) for row, ends in patch.items() for x in (ends[0], ends[-1])]
    hull: list[Point] = []
    for ordered in (points, points[::-1]):
        chain: list[Point] = []
        for point in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull


def _four_corners(hull: list[Point]) -> Frame | None:
    """Drop the corner that adds the least area, until four are left."""
    while len(hull) > 4:
        areas = [_turn(hull[at - 2], hull[at - 1], hull[at]) for at in range(len(hull))]
        del hull[areas.index(min(areas)) - 1]
    lengths = [math.dist(*side) for side in _sides(hull)]
    if len(hull) < 4 or min(lengths) < max(_SHORTEST_SIDE, _SQUARENESS * max(lengths)):
        return None
    top = max(range(4), key=lambda at: (hull[(at + 1) % 4][0] - hull[at][0]) / lengths[at])
    return hull[top:] + hull[:top]


def _fitted(rough: Frame, patch: Patch) -> Frame | None:
    """Text or a pen may touch a frame, so each side is laid where most of the outline runs."""
    sides = [side for ends in _sides(rough) if (side := _fitted_side(*ends, patch))]
    if len(sides) < 4:
        return None
    frame = []
    for at, (a, b) in enumerate(sides):
        before, after = _turn(*sides[at - 1], a), _turn(*sides[at - 1], b)
        if before == after:
            return None
        share = before / (before - after)
        frame.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    return frame if is_convex(frame) else None


def _fitted_side(start: Point, end: Point, patch: Patch) -> tuple[Point, Point] | None:
    """None if the outline is not straight here. Paper may bend a little."""
    length = math.dist(start, end)
    right, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def point(along: float, inward: float) -> Point:
        return start[0] + along * right - inward * down, start[1] + along * down + inward * right

    reach, depths = round(length / 14), {}
    for along in ((step + 0.5) * length / _PROBES for step in range(_PROBES)):
        for inward in range(-reach, reach):
            x, y = point(along, inward)
            if bisect(patch.get(int(y), ()), x) % 2:
                depths[along] = inward
                break
    if len(depths) < _DRAWN * _PROBES:
        return None
    slope = median((depths[b] - depths[a]) / (b - a) for a, b in combinations(depths, 2))
    offset = median(depth - slope * along for along, depth in depths.items())
    strays = (abs(depth - offset - slope * along) for along, depth in depths.items())
    if sum(stray < 2 + length / 60 for stray in strays) < _DRAWN * _PROBES:
        return None
    return point(0, offset), point(length, offset + slope * length)
