"""Measures a board that lies within four corners, at any slant and in any light."""

import math
from collections.abc import Iterator, Sequence

from .averages import mean, median
from .boxes import square_boxes
from .cells import Appearance, Measurements, measure
from .contrast import views_of
from .lattice import Lattice, best_lattice, lattices
from .light import evenly_lit
from .picture import Picture
from .straighten import BOARD

_WIDEST_INK = 0.62  # of a cell. No mark holds a square this large
_TINTED = 0.07  # between the shares of red, green and blue in two cells
_EVEN = 4  # the noise of a cell that no shadow's edge crosses
_SAMPLES = 1500


def is_photo(picture: Picture) -> bool:
    """Much of a screenshot is exactly the same as what lies near it."""
    plane, apart = picture.planes[1], 4 * picture.width + 4
    step = len(plane) // _SAMPLES | 1
    same = [a == b for a, b in zip(plane[::step], plane[apart::step], strict=False)]
    return sum(same) < 0.45 * len(same)


def framed_lattice(straight: Picture, sizes: Sequence[int]) -> Lattice | None:
    """The one that fills a straightened picture."""
    views, slack = views_of(straight), (BOARD.right - BOARD.left) / 12
    near = (
        box
        for box in (BOARD, *square_boxes(straight, views))
        if all(abs(a - b) < slack for a, b in zip(box, BOARD, strict=True))
    )
    if found := lattices(near, views, sizes):
        return found[0]
    forced = best_lattice(BOARD, views, sizes)[0]
    return forced and forced._replace(is_whole=False)


def measurements(straight: Picture, lattice: Lattice) -> Iterator[Measurements]:
    """With the uneven light taken out, and then as it is, which keeps shades of grey apart."""
    plain = measure(straight, lattice)
    if not _has_light_lines(straight, lattice, plain):
        window = round(_WIDEST_INK * (lattice.box.right - lattice.box.left) / lattice.size)
        even = measure(evenly_lit(straight, window), lattice)
        if _is_tinted(plain):
            looks = {cell: _tinted(look, plain.looks[cell]) for cell, look in even.looks.items()}
            even = even._replace(looks=looks)
        yield even
    yield plain


def _has_light_lines(straight: Picture, lattice: Lattice, plain: Measurements) -> bool:
    """They would be taken for the paper, as would the marks on such a dark board."""

    def contrast(row: int, column: int) -> float:
        box, usual = lattice.cell(row, column), sum(plain.looks[row, column].colour)
        across = [sum(straight.colour(box.left + x, box.top + 12)) for x in range(-3, 4)]
        return max(across) + min(across) - 2 * usual

    return mean([contrast(row, column) for row, column in plain.looks if column]) > 0


def _is_tinted(plain: Measurements) -> bool:
    colours = [look.colour for look in plain.looks.values()]
    tints = [[(value + 10) / (sum(colour) + 30) for value in colour] for colour in colours]
    usual = [median(shares) for shares in zip(*tints, strict=True)]
    return sum(math.dist(tint, usual) > _TINTED for tint in tints) >= plain.size / 2


def _tinted(even: Appearance, plain: Appearance) -> Appearance:
    """With its own colour, and with its mark even if that is white, and so went with the light."""
    is_missed = even.figure.mark == "none" and plain.noise < _EVEN
    return even._replace(colour=plain.colour, figure=(plain if is_missed else even).figure)
