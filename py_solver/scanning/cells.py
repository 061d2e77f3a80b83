"""Measures what is in a lattice: each cell's colour and mark, and the lines between cells."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .averages import mean, median
from .figures import INSET, Figure, figure_among, figure_in
from .lattice import Lattice
from .picture import Box, Colour, Picture, lightness
from .relief import Relief
from .stripes import Stripes, faint_stripes_in, rows_of, stripes_in

Cell = tuple[int, int]

# The colour is sampled in a ring, and mostly near the corners, where a mark seldom reaches.
_CORNER = (
    (0.17, 0.17),
    (0.22, 0.15),
    (0.15, 0.22),
    (0.3, 0.16),
    (0.16, 0.3),
    (0.4, 0.17),
    (0.17, 0.4),
)
_RING = [(x, y) for u, v in _CORNER for x in (u, 1 - u) for y in (v, 1 - v)]
_SMOOTH = 6  # less noise needs no excuse
_COVERED = 40  # with so much noise, a figure lies on the ring, so more is sampled around it
_SPREAD = [
    point
    for at in range(1, 10)
    for side in (0.1, 0.9)
    for point in ((at / 10, side), (side, at / 10))
]
_LINE_REACH = 0.14
_SPOTS = (0.22, 0.4), (0.6, 0.78)  # along a line. The tip of a star may reach its middle
_MORE_SPOTS = *_SPOTS, (0.1, 0.2), (0.45, 0.55), (0.8, 0.9)  # where a figure lies over it
_WHOLE_LINE = 0.14, 0.86
_ASTRIDE = 0.1  # a figure so far from its cell's middle may do that
_ALL_OVER = 0.65  # so long a figure spans the patch
_RIM_REACH, _LEAST_RIM = 0.25, 8


class Appearance(NamedTuple):
    colour: Colour  # with stripes, the mean
    figure: Figure
    noise: float  # how far the cell's pixels stray from its colour
    ring: list[Colour]  # the samples of its colour
    stripes: tuple[Colour, Colour] | None
    relief: Relief = Relief(Picture(1, 1, (b"\0",) * 3))

    @property
    def roughness(self) -> float:
        """Its noise, less an even change of light, which cancels out between opposite samples."""
        if self.noise < _SMOOTH:
            return self.noise
        pairs = ((self.ring[at], self.ring[at ^ 3]) for at in range(0, len(_RING), 2))
        evened = [tuple((a + b) // 2 for a, b in zip(*pair, strict=True)) for pair in pairs]
        return min(self.noise, max(2 * _usual_colour(evened)[1], _SMOOTH))

    def colour_at_side(self, axis: int, end: int) -> list[float]:
        """Where the light varies, this is what the cell's colour comes to at one of its lines."""
        near, far = (
            [median(channel) for channel in zip(*samples, strict=True)]
            for samples in (
                [c for at, c in zip(_RING, self.ring, strict=True) if abs(at[axis] - side) < 0.2]
                for side in (end, 1 - end)
            )
        )
        return [a + (a - b) / 4 for a, b in zip(near, far, strict=True)]


class Measurements(NamedTuple):
    size: int
    looks: dict[Cell, Appearance]  # row by row
    lines: dict[tuple[Cell, Cell], float]  # the ink between two neighbours
    open_rim: float  # the share of the outline where nothing shows that the grid ends
    fit: float  # the lattice's

    @property
    def roughness(self) -> float:
        return median(look.roughness for look in self.looks.values())


def measure(picture: Picture, lattice: Lattice) -> Measurements:
    span = range(lattice.size)
    looks = {(r, c): _look(picture, lattice.cell(r, c)) for r in span for c in span}
    _add_faint_stripes(picture, lattice, looks)
    lines = {}
    for row, column in looks:
        for other in ((row, column + 1), (row + 1, column)):
            if other in looks:
                pair = looks[row, column], looks[other]
                ink = _line_ink(picture, lattice.cell(*other), other[0] == row, pair)
                lines[(row, column), other] = ink
    open_rim = mean([*_open_sides(picture, lattice, looks)])
    return Measurements(lattice.size, looks, lines, open_rim, lattice.fit)


def _add_faint_stripes(picture: Picture, lattice: Lattice, looks: dict[Cell, Appearance]) -> None:
    """Stripes cover a line or a region, but hardly show on some colours, or around a piece."""
    striped = [cell for cell, look in looks.items() if look.stripes]
    untried = looks.keys() - striped
    for row, column in striped:  # it grows
        near = {cell for by in (-2, -1, 1, 2) for cell in ((row + by, column), (row, column + by))}
        for cell in sorted(near & untried):
            patch, every = _patch(picture, box := lattice.cell(*cell))
            if stripes := faint_stripes_in(picture, box, patch):
                looks[cell] = _striped_look(stripes, patch, every)
                striped.append(cell)
        untried -= near


def _open_sides(
    picture: Picture, lattice: Lattice, looks: dict[Cell, Appearance]
) -> Iterator[bool]:
    for at in range(lattice.size):
        for end, line in enumerate((0, lattice.size - 1)):
            near, far = end - _RIM_REACH, end + _RIM_REACH
            for cell, shares in (
                ((at, line), (near, 0.5, far, 0.5)),
                ((line, at), (0.5, near, 0.5, far)),
            ):
                box = _within(lattice.cell(*cell), *shares)
                is_shown = (
                    min(box) >= 0 and box.right < picture.width and box.bottom < picture.height
                )
                yield is_shown and max(picture.part(box).distances(looks[cell].colour)) < _LEAST_RIM


def most_contrast(colour: Colour) -> float:
    """With black or with white."""
    return max(sum(colour) / 3, 255 - sum(colour) / 3)


def _within(box: Box, left: float, top: float, right: float, bottom: float) -> Box:
    x, y, width, height = box.left, box.top, box.right - box.left, box.bottom - box.top
    return Box(x + left * width, y + top * height, x + right * width, y + bottom * height)


def _usual_colour(samples: list[Colour]) -> tuple[Colour, float]:
    """With how far the others stray from it."""
    middle = [median(channel) for channel in zip(*samples, strict=True)]
    usual = sorted(samples, key=lambda sample: math.dist(sample, middle))
    colour = tuple(round(mean(channel)) for channel in zip(*usual[: len(usual) // 2], strict=True))
    return colour, math.dist(usual[len(usual) * 2 // 3], colour) / math.sqrt(3)


def _patch(picture: Picture, box: Box) -> tuple[Picture, int]:
    """The inside of a cell, with one row for every so many."""
    every = int((box.bottom - box.top) // 56) + 1
    return picture.part(_within(box, INSET, INSET, 1 - INSET, 1 - INSET), every), every


def _striped_look(stripes: Stripes, patch: Picture, every: int) -> Appearance:
    ring = [stripes.blend] * len(_RING)
    figure = figure_among(stripes, patch)
    is_stray = figure.form == "speck" or figure.offset > _ASTRIDE or figure.length > _ALL_OVER
    if is_stray and figure.is_doubtful:  # most likely the blurred edge of a stripe
        figure = Figure("none", is_doubtful=True)
    return Appearance(stripes.blend, figure, 0, ring, stripes.colours, Relief(patch, every, True))


def _look(picture: Picture, box: Box) -> Appearance:
    width, height = box.right - box.left, box.bottom - box.top
    ring = [picture.colour(box.left + x * width, box.top + y * height) for x, y in _RING]
    colour, noise = _usual_colour(ring)
    if noise > _COVERED:
        spread = [picture.colour(box.left + x * width, box.top + y * height) for x, y in _SPREAD]
        colour, _ = _usual_colour(ring + spread)
    patch, every = _patch(picture, box)
    distances = patch.distances(colour)
    if stripes := stripes_in(patch, distances, every):
        return _striped_look(stripes, patch, every)
    figure = figure_in(patch, distances, noise)
    return Appearance(colour, figure, noise, ring, None, Relief(patch, every))


def _line_ink(
    picture: Picture, box: Box, is_upright: bool, pair: tuple[Appearance, Appearance]
) -> float:
    """The left or top line of a cell: its width, in hundredths of a cell, times its darkness."""
    if any(look.stripes for look in pair):
        return _ink_among_stripes(picture, box, is_upright, pair)
    inks = []
    is_covered = any(look.figure.offset > _ASTRIDE or look.figure.is_doubtful for look in pair)
    for spot in _MORE_SPOTS if is_covered else _SPOTS:
        ink, (top, bottom) = 0.0, spot
        for (left, right), look in zip(((-_LINE_REACH, 0), (0, _LINE_REACH)), pair, strict=True):
            shares = (left, top, right, bottom) if is_upright else (top, left, bottom, right)
            distances = picture.part(_within(box, *shares)).distances(look.colour)
            ink += sum(distances) / len(distances) / most_contrast(look.colour)
        inks.append(100 * _LINE_REACH * ink)
    return min(inks)


def _ink_among_stripes(
    picture: Picture, box: Box, is_upright: bool, pair: tuple[Appearance, Appearance]
) -> float:
    """Stripes even out along the line. They put it out of place, so it may lie on either side."""
    (top, bottom), left, right = _WHOLE_LINE, -_LINE_REACH, _LINE_REACH
    shares = (left, top, right, bottom) if is_upright else (top, left, bottom, right)
    part = picture.part(_within(box, *shares))
    values, width = part.lightnesses(), part.width  # JPEG spreads only their hue
    along = [values[at::width] for at in range(width)] if is_upright else rows_of(values, width)
    darker, lighter = sorted((look.colour for look in pair), key=lightness)
    inks = [
        min(level - lightness(darker), 0) / most_contrast(darker)
        + max(level - lightness(lighter), 0) / most_contrast(lighter)
        for level in map(mean, along)
    ]
    return 200 * _LINE_REACH * abs(mean(inks))
