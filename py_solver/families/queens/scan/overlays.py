"""Finds the cells' own colours under what a game lays over them: stripes, and a hint's dimming."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise, product

from ....grids import SQUARES
from ....scanning.averages import median
from ....scanning.cells import Cell, Measurements, most_contrast
from ....scanning.picture import Colour, lightness
from .shine import shares_left

Pair = tuple[Colour, Colour]  # of a striped cell
_Striped = tuple[Colour, Pair]  # with its mean colour
_Tint = tuple[float, list[float]]  # the share of paint in that mean, and its colour

_APART = 3  # the misfit of a colour that no neighbour has
_CLOSE_CALL = 4  # between two misfits
_SAME = 7  # two colours that differ by less are one
_ALIKE = 12  # striped cells of one region may be so far from their usual colour
_RIPPLES = 25  # between the two colours of stripes that may be none
_MATCH = 16  # how far a cell's colour may be from what its stripes suggest
_TWIN = (_MATCH - 3) ** 2
_DIMMED, _BRIGHTER = 175, 1.15  # no channel of a dimmed cell is higher; a lit cell is so much above
_LIGHTS = [percent / 100 for percent in range(20, 76)]  # the share that dimming may leave
_LIGHTS_TO_TRY = 2
_HINT_PAINT, _CLASH_PAINT, _PAINT_RANGE = (255, 255, 255), (220, 30, 40), 80
_PAINT_SHARES = [percent / 100 for percent in range(10, 58, 3)]
_BLENDS_TO_FIT = 8


def uncovered(measured: Measurements) -> Iterator[Measurements]:
    """The ways that it may look without stripes, and then with each likely dimming undone too."""
    measured = _with_stripes_checked(measured)
    dimmings = [*_dimmings(measured)] or _dimmings_by_neighbours(measured)
    for each in measured, *(_brightened(measured, *dimming) for dimming in dimmings):
        if not any(look.stripes for look in each.looks.values()):
            yield each
            continue
        plain = _distinct(look.colour for look in each.looks.values() if not look.stripes)
        for colours in _under_stripes(each, plain):
            yield _recoloured(each, colours)


def without_shine(measured: Measurements) -> Measurements | None:
    if not (shares := shares_left(measured)):
        return None
    colours = {
        cell: _in_range(255 - (255 - value) / shares[cell] for value in look.colour)
        for cell, look in measured.looks.items()
    }
    return _restored(measured, colours, shares)


def _with_stripes_checked(measured: Measurements) -> Measurements:
    """Paint changes a mean colour, so neighbours that have the same are both striped, or neither.

    Faint stripes are then JPEG's ripples. Bold ones were missed where the colour is a lone one.
    """
    looks = dict(measured.looks)
    plain = {cell: look.colour for cell, look in looks.items() if not look.stripes}
    for pair in measured.lines:
        for bare, other in pair, pair[::-1]:
            look = measured.looks[other]
            if bare in plain and look.stripes and math.dist(plain[bare], look.colour) < _ALIKE:
                if math.dist(*look.stripes) < _RIPPLES:
                    looks[other] = look._replace(stripes=None)
                elif sum(math.dist(plain[bare], each) < _ALIKE for each in plain.values()) == 1:
                    looks[bare] = looks[bare]._replace(stripes=look.stripes)
    return measured._replace(looks=looks)


def _in_range(values: Iterable[float]) -> Colour:
    return tuple(min(max(round(value), 0), 255) for value in values)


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


def _under_stripes(measured: Measurements, plain: list[Colour]) -> Iterator[dict[Cell, Colour]]:
    """The colours that the striped cells may have, the likeliest first."""
    looks = measured.looks
    striped = _evened({cell: (k.colour, k.stripes) for cell, k in looks.items() if k.stripes})
    beside: dict[_Striped, list[Colour]] = {each: [] for each in striped.values()}
    for cell, each in striped.items():
        near = (at for at in SQUARES.neighbours(cell) if at in looks and at not in striped)
        beside[each] += (looks[at].colour for at in near)
    ways = []
    tint = _tint([*beside], plain)
    # One kind of cell fits some tint whatever its colour, and a clash often covers one region.
    if tint and (len(beside) > 1 or math.dist(tint[1], _HINT_PAINT) < _PAINT_RANGE):
        ranked = {
            each: sorted(
                (misfit + _APART * all(math.dist(colour, b) > _MATCH for b in others), colour)
                for misfit, colour in _fits(each, tint, plain)
            )
            for each, others in beside.items()
        }
        ways.append({each: fits[0][1] for each, fits in ranked.items()})
        ways.append({each: _runner_up(fits) for each, fits in ranked.items()})
    ways.append({each: _matched(each, plain) for each in beside})
    if len(beside) == 1:
        ways.append({each: max(each[1], key=partial(math.dist, _CLASH_PAINT)) for each in beside})
    for at, way in enumerate(ways):
        if way not in ways[:at]:
            yield {cell: way[each] for cell, each in striped.items()}


def _evened(striped: dict[Cell, _Striped]) -> dict[Cell, _Striped]:
    """Cells that look alike have one colour, so they are measured and judged together."""
    blends = [blend for blend, _ in striped.values()]
    usual = _middle(blends)
    kinds = [usual] if all(math.dist(b, usual) < _ALIKE for b in blends) else _distinct(blends)
    groups = defaultdict(list)
    for cell, (blend, _) in striped.items():
        groups[min(kinds, key=partial(math.dist, blend))].append(cell)
    evened: dict[Cell, _Striped] = {}
    for cells in groups.values():
        darker, lighter = zip(*(sorted(striped[cell][1], key=sum) for cell in cells), strict=True)
        blend = _middle(striped[cell][0] for cell in cells)
        evened.update(dict.fromkeys(cells, (blend, (_middle(darker), _middle(lighter)))))
    return evened


def _middle(colours: Iterable[Colour]) -> Colour:
    return _in_range(map(median, zip(*colours, strict=True)))


def _runner_up(fits: list[tuple[float, Colour]]) -> Colour:
    """Another colour that fits nearly as well as the first, or else the first."""
    least, best = fits[0]
    close = (colour for misfit, colour in fits if misfit < least + _CLOSE_CALL)
    return next((colour for colour in close if math.dist(colour, best) > _MATCH), best)


def _matched(striped: _Striped, plain: list[Colour]) -> Colour:
    """The plain colour that is one of the two, or else their blend."""
    blend, pair = striped
    return min([(_MATCH, blend), *((_misfit(each, pair), each) for each in plain)])[1]


def _tint(striped: list[_Striped], plain: list[Colour]) -> _Tint | None:
    """JPEG runs the hues of stripes together. But one paint has tinted all the cells alike."""
    pairs = dict(striped)
    samples = [(blend, pairs[blend]) for blend in _distinct(pairs)[:_BLENDS_TO_FIT]]
    tints = []
    for (blend, pair), colour, share in product(samples, plain, _PAINT_SHARES):
        paint = [c + (b - c) / share for b, c in zip(blend, colour, strict=True)]
        away = min(math.dist(paint, _HINT_PAINT), math.dist(paint, _CLASH_PAINT))
        if away < _PAINT_RANGE and _unlike(colour, pair) < _MATCH:
            misfit = sum(min(_fits(each, (share, paint), plain))[0] for each in samples)
            tints.append((misfit + away * share / 4, (share, paint)))
    return min(tints)[1] if tints else None


def _fits(striped: _Striped, tint: _Tint, plain: list[Colour]) -> list[tuple[float, Colour]]:
    """How badly each plain colour fits under the tint. The cell may also have one of its own."""
    (blend, pair), (share, paint) = striped, tint
    own = [(b - share * p) / (1 - share) for b, p in zip(blend, paint, strict=True)]
    near = ((math.dist(own, each) * (1 - share), each) for each in plain)
    fits = [(away + _unlike(each, pair), each) for away, each in near if away < 2 * _MATCH]
    return [(1.5 * _MATCH, _in_range(own)), *fits]


def _unlike(colour: Colour, pair: Pair) -> float:
    """Lightness is not blurred, so a cell's own colour is about as light as one of its two."""
    return min(abs(lightness(colour) - lightness(each)) for each in pair) / 3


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


def _dimmings_by_neighbours(measured: Measurements) -> list[tuple[set[Cell], float]]:
    """On a dark board, lit cells are no lighter than all others, but lie beside dimmed twins."""
    plain = {cell: look.colour for cell, look in measured.looks.items() if not look.stripes}
    lights = {}
    for pair in measured.lines:
        if all(cell in plain for cell in pair):
            dark, lit = sorted((plain[cell] for cell in pair), key=sum)
            light = sum(dark) / (sum(lit) or 1)
            if _LIGHTS[0] < light < _LIGHTS[-1] and _is_dimmed(lit, light, dark):
                lights[lit] = light
    if len(_distinct(lights)) < 2:
        return []
    light, colours = median(lights.values()), _distinct(plain.values())
    dimmed = {at for at in plain if not any(_is_dimmed(plain[at], light, c) for c in colours)}
    is_dark = all(max(plain[cell]) < _DIMMED for cell in dimmed)
    return [(dimmed, light)] if is_dark and 3 * len(dimmed) >= len(plain) else []


def _is_dimmed(lit: Colour, light: float, dark: Colour) -> bool:
    return math.dist([value * light for value in lit], dark) < _SAME


def _less_white(colour: Colour) -> list[Colour]:
    """A hint's stripes are white, and blur spreads some of that between them."""
    return [tuple(round(255 - (255 - v) * gain) for v in colour) for gain in (1, 1.1, 1.2, 1.3)]


def _match(lit: Colour, light: float, dim: list[Colour]) -> float:
    dimmed = [value * light for value in lit]
    return max(_MATCH - min(math.dist(dimmed, each) for each in dim), 0) ** 2


def _brightened(measured: Measurements, dimmed: set[Cell], light: float) -> Measurements:
    colours = {cell: _in_range(v / light for v in measured.looks[cell].colour) for cell in dimmed}
    return _restored(measured, colours, dict.fromkeys(dimmed, light))


def _restored(
    measured: Measurements, colours: dict[Cell, Colour], shares: dict[Cell, float]
) -> Measurements:
    """The lines had kept only these shares of their contrast."""
    gains = dict.fromkeys(measured.looks, 1.0)
    for cell, colour in colours.items():
        before = most_contrast(measured.looks[cell].colour)
        gains[cell] = before / most_contrast(colour) / shares[cell]
    lines = {(a, b): ink * (gains[a] + gains[b]) / 2 for (a, b), ink in measured.lines.items()}
    return _recoloured(measured, colours)._replace(lines=lines)
