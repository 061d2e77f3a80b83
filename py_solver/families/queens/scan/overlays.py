"""Finds the cells' own colours under what a game lays over them: stripes, and a hint's dimming."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from ....scanning.cells import Cell, Measurements, most_contrast
from ....scanning.picture import Colour

Pair = tuple[Colour, Colour]  # of a striped cell

_SAME = 7  # two colours that differ by less are one
_MATCH = 16  # how far a cell's colour may be from what its stripes suggest
_TWIN = (_MATCH - 3) ** 2
_DIMMED, _BRIGHTER = 175, 1.15  # no channel of a dimmed cell is higher; a lit cell is so much above
_LIGHTS = [percent / 100 for percent in range(20, 76)]  # the share that dimming may leave
_LIGHTS_TO_TRY = 2
_PAINTS, _PAINT_RANGE = ((255, 255, 255), (220, 30, 40)), 80  # of a hint's stripes, and a clash's
_PAINT_SHARES = [percent / 100 for percent in range(12, 56, 4)]
_BLENDS_TO_FIT = 8


def uncovered(measured: Measurements) -> Iterator[Measurements]:
    """The ways that it may look without stripes, and then with each likely dimming undone too."""
    for each in measured, *(_brightened(measured, *dimming) for dimming in _dimmings(measured)):
        pairs = {cell: look.stripes for cell, look in each.looks.items() if look.stripes}
        if not pairs:
            yield each
            continue
        plain = _distinct(look.colour for look in each.looks.values() if not look.stripes)
        yield _recoloured(each, {cell: _matched(pair, plain) for cell, pair in pairs.items()})
        if unpainted := _unpainted(pairs, plain):
            yield _recoloured(each, unpainted)


def _distinct(colours: Iterable[Colour]) -> list[Colour]:
    found: list[Colour] = []
    for colour in colours:
        if all(math.dist(colour, other) > _SAME for other in found):
            found.append(colour)
    return found


def _recoloured(measured: Measurements, colours: dict[Cell, Colour]) -> Measurements:
    looks = dict(measured.looks)
    for cell, colour in colours.items():
        looks[cell] = looks[cell]._replace(colour=colour, ring=[colour] * len(looks[cell].ring))
    return measured._replace(looks=looks)


def _blend(pair: Pair) -> Colour:
    return tuple((a + b) // 2 for a, b in zip(*pair, strict=True))


def _matched(pair: Pair, plain: list[Colour]) -> Colour:
    """The plain colour that is one of the two, or else their blend."""
    return min([(_MATCH, _blend(pair)), *((_misfit(each, pair), each) for each in plain)])[1]


def _unpainted(pairs: dict[Cell, Pair], plain: list[Colour]) -> dict[Cell, Colour]:
    """JPEG runs the hues of stripes together. But one paint has tinted all the cells alike."""
    blends = {_blend(pair): pair for pair in pairs.values()}
    # Lightness is not blurred, so a cell's own colour is about as light as one of its two.
    unlike = {
        (blend, colour): min(abs(_lightness(colour) - _lightness(each)) for each in pair) / 3
        for blend, pair in blends.items()
        for colour in plain
    }
    samples = _distinct(blends)[:_BLENDS_TO_FIT]

    def nearest(blend: Colour, share: float, paint: list[float]) -> tuple[float, Colour]:
        own = [(b - share * p) / (1 - share) for b, p in zip(blend, paint, strict=True)]
        fits = ((math.dist(own, each) * (1 - share) + unlike[blend, each], each) for each in plain)
        return min([(1.5 * _MATCH, tuple(min(max(round(v), 0), 255) for v in own)), *fits])

    tints = []
    for blend, colour, share in product(samples, plain, _PAINT_SHARES):
        paint = [c + (b - c) / share for b, c in zip(blend, colour, strict=True)]
        away = min(math.dist(paint, each) for each in _PAINTS)
        if away < _PAINT_RANGE and unlike[blend, colour] < _MATCH:
            misfit = sum(nearest(each, share, paint)[0] for each in samples)
            tints.append((misfit + away * share / 4, share, paint))
    if not tints:
        return {}
    _, share, paint = min(tints)
    return {cell: nearest(_blend(pair), share, paint)[1] for cell, pair in pairs.items()}


def _lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def _misfit(colour: Colour, pair: Pair) -> float:
    """Blur draws the two colours of a pair together, so the true one may lie beyond either."""
    near, far = sorted(pair, key=lambda each: math.dist(each, colour))
    way = [a - b for a, b in zip(near, far, strict=True)]
    beyond = sum(w * (c - n) for w, c, n in zip(way, colour, near, strict=True))
    share = min(max(beyond / (math.hypot(*way) ** 2 or 1), 0), 0.6)
    sharp = [n + share * w for n, w in zip(near, way, strict=True)]
    return 0.8 * math.dist(colour, sharp) + 0.2 * math.dist(colour, near)


def _dimmings(measured: Measurements) -> Iterator[tuple[set[Cell], float]]:
    """The cells that may be dimmed, and how much: so that the lit colours match theirs."""
    looks = measured.looks
    levels = sorted({max(look.colour) + 1 for look in looks.values()})
    gaps = [(high / low, low) for low, high in pairwise(levels) if low < _DIMMED]
    found = []
    for gap, level in sorted(gaps)[-2:]:
        dimmed = {cell for cell, look in looks.items() if max(look.colour) < level}
        if gap < _BRIGHTER or 3 * len(dimmed) < len(looks):
            continue
        dim = _distinct(looks[cell].colour for cell in dimmed)
        lit = [look for cell, look in looks.items() if cell not in dimmed]
        own = [[colour] for colour in _distinct(look.colour for look in lit if not look.stripes)]
        darker = _distinct(min(look.stripes, key=sum) for look in lit if look.stripes)
        own += map(_less_white, darker[:_BLENDS_TO_FIT])
        fits = [
            sum(max(_match(each, light, dim) for each in ways) for ways in own) for light in _LIGHTS
        ]
        for at in range(1, len(fits) - 1):
            if fits[at - 1] < fits[at] >= fits[at + 1] and level / _LIGHTS[at] < 275:
                found.append((fits[at], _LIGHTS[at], dimmed))
    for _, light, dimmed in sorted(found, reverse=True)[:_LIGHTS_TO_TRY]:
        # A dark colour is dark even when lit. But then its dimmed twin is there too.
        dim = _distinct(looks[cell].colour for cell in dimmed)
        twins = {cell for cell in dimmed if _match(looks[cell].colour, light, dim) > _TWIN}
        yield dimmed - (twins if len(twins) <= measured.size else set()), light


def _less_white(colour: Colour) -> list[Colour]:
    """A hint's stripes are white, and blur spreads some of that between them."""
    return [tuple(round(255 - (255 - v) * gain) for v in colour) for gain in (1, 1.1, 1.2, 1.3)]


def _match(lit: Colour, light: float, dim: list[Colour]) -> float:
    dimmed = [value * light for value in lit]
    return max(_MATCH - min(math.dist(dimmed, each) for each in dim), 0) ** 2


def _brightened(measured: Measurements, dimmed: set[Cell], light: float) -> Measurements:
    looks, gains = dict(measured.looks), dict.fromkeys(measured.looks, 1.0)
    for cell in dimmed:
        colour = tuple(min(round(value / light), 255) for value in looks[cell].colour)
        gains[cell] = most_contrast(looks[cell].colour) / most_contrast(colour) / light
        looks[cell] = looks[cell]._replace(colour=colour)
    lines = {(a, b): ink * (gains[a] + gains[b]) / 2 for (a, b), ink in measured.lines.items()}
    return measured._replace(looks=looks, lines=lines)
