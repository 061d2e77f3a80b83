"""Measures a board that lies within four corners, at any slant and in any light."""

import math
from collections.abc import Iterator, Sequence

from .averages import mean, median
from .boxes import square_boxes
from .cells import Cell, Measurements, measure
from .contrast import views_of
from .figures import Figure
from .lattice import Lattice, best_lattice, lattices
from .light import evenly_lit
from .picture import Box, Picture
from .straighten import BOARD

_TINTED = 0.07  # between the shares of red, green and blue in two cells
_USUAL_LINE = 2.4  # its ink
_FAINT, _SPECKS = 190, 3  # so few marks as pale as this may be dirt, or a shadow's edge
_LINED = 0.45  # a lattice with this fit has no rival
_BLANK = 230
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
    found = next(iter(lattices(near, views, sizes)), None)
    if found and found.fit >= _LINED:
        return found
    # Text beside a frame can look like more of a dashed grid, which is then passed over.
    filling = best_lattice(BOARD, views, sizes)[0]
    if filling and (not found or (filling.size != found.size and filling.fit > found.fit)):
        return filling._replace(is_whole=False)
    return found


def measurements(straight: Picture, lattice: Lattice) -> Iterator[Measurements]:
    """With the uneven light taken out, and then as it is, which keeps shades of grey apart."""
    plain = measure(straight, lattice)
    if not _has_light_lines(straight, lattice, plain):
        yield _in_even_light(straight, lattice, plain)
    yield plain


def _in_even_light(straight: Picture, lattice: Lattice, plain: Measurements) -> Measurements:
    ink = evenly_lit(straight, (lattice.box.right - lattice.box.left) / lattice.size)
    lattice = _centred(lattice, ink)
    even, is_tinted = measure(ink, lattice), _is_tinted(plain)
    looks, faint = {}, []
    for cell, look in even.looks.items():
        box = lattice.cell(*cell)
        if look.figure.form == "none":
            look = plain.looks[cell] if _has_light_mark(straight, box) else look
        elif _darkest(ink, box, rim=0.25) > _FAINT:
            faint.append(cell)
        looks[cell] = look._replace(colour=(plain if is_tinted else even).looks[cell].colour)
    most = 2 * lattice.size if is_tinted else _SPECKS  # dark colours are grainy
    for cell in faint if len(faint) <= most else ():  # more would be a pencil's work
        is_central = _darkest(ink, lattice.cell(*cell), rim=0.42) <= _BLANK
        figure = looks[cell].figure._replace(is_doubtful=True)
        if not is_central or figure.form != "cross":
            figure = Figure("none", is_doubtful=is_central)
        looks[cell] = looks[cell]._replace(figure=figure)
    return even._replace(looks=looks, lines=_heightened(even.lines))


def _darkest(ink: Picture, cell: Box, rim: float) -> int:
    gap = rim * (cell.right - cell.left)
    middle = Box(cell.left + gap, cell.top + gap, cell.right - gap, cell.bottom - gap)
    return min(ink.part(middle).planes[0])


def _centred(lattice: Lattice, ink: Picture) -> Lattice:
    """Each line is moved to the middle of its ink, from which blur may have led it."""
    width, height, (plane, *_) = ink.part(lattice.box)
    reach = round(width / lattice.size / 5)

    def centred(lines: list[float], start: float, sums: list[int]) -> list[float]:
        inner = []
        for line in lines[1:-1]:
            first = max(int(line) - int(start) - reach, 0)
            window = sums[first : first + 2 * reach + 1]
            weights = [max(min(window) + max(window) - 2 * each, 0) for each in window]
            moment = sum(at * weight for at, weight in enumerate(weights, first + int(start)))
            inner.append(moment / sum(weights) + 0.5 if any(weights) else line)
        return [lines[0], *inner, lines[-1]]

    columns = [sum(plane[x::width]) for x in range(width)]
    rows = [sum(plane[y * width : (y + 1) * width]) for y in range(height)]
    xs, ys = lattice.xs, lattice.ys
    return lattice._replace(xs=centred(xs, xs[0], columns), ys=centred(ys, ys[0], rows))


def _heightened(lines: dict[tuple[Cell, Cell], float]) -> dict[tuple[Cell, Cell], float]:
    """With the grain gone, a small difference between thin lines counts for more."""
    inks = sorted(lines.values())
    thin, thick = max(inks[len(inks) // 4], _USUAL_LINE / 4), inks[len(inks) * 9 // 10]
    power = 2 if thick < 2.5 * thin else 1
    return {pair: max(thin, _USUAL_LINE) * (ink / thin) ** power for pair, ink in lines.items()}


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


def _has_light_mark(straight: Picture, box: Box) -> bool:
    """It would go with the light. Under a shadow alone, a cell is lightest near its rim."""

    def lightest(places: Sequence[float]) -> int:
        xs = [box.left + at * (box.right - box.left) for at in places]
        ys = [box.top + at * (box.bottom - box.top) for at in places]
        return max(sum(straight.colour(x, y)) for x in xs for y in ys)

    return lightest((0.4, 0.5, 0.6)) > 1.1 * lightest((0.18, 0.82)) + 45
