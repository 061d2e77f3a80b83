"""Sorts the measured cells into as many regions as there are rows.

Three things can tell regions apart: colours wherever they lie, colours side by side, and thick
lines. Each gives links between cells, weighed by how different they look. The lightest links are
joined first, and a grouping is clear if those left over are far heavier than those that were used.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ....scanning.averages import median
from ....scanning.cells import Cell, Measurements
from ....scanning.picture import Colour

Link = tuple[float, Cell, Cell]
Regions = frozenset[frozenset[Cell]]

_COLOUR_NOISE, _LINE_NOISE = 5.0, 0.6  # smaller differences mean nothing
_HUE_NOISE, _USUAL_DEPTH = 2.0, 130
_WHITE = 255, 255, 255
_STRAY = 4 * _COLOUR_NOISE
_LINKS_TO_RECONSIDER = 7
_PLAUSIBLE = 1.2
_COLOURFUL = 30
CLEAR, SURE = 1.7, 3  # with the second clarity, no other evidence is sought
_THINNEST_BORDER, _MOSTLY = 3, 0.8  # its ink, and the share of lines that must bear it out
_THICKER, _BORDER = 2, 2.0  # a border's width over another line's, and its cost within a region


class Grouping(NamedTuple):
    regions: Regions
    clarity: float  # 1 if another grouping fits just as well, and more if this one stands out
    is_plausible: bool  # the cells fall into about as many groups as there are rows
    ways: list[Regions]  # what to try if it is not clear, the likeliest first
    is_by_lines: bool = False
    is_in_uneven_light: bool = False


def groupings(measured: Measurements) -> list[Grouping]:
    """The clearest comes first."""
    colours = {cell: look.colour for cell, look in measured.looks.items()}
    beside = [(math.dist(colours[a], colours[b]) + _COLOUR_NOISE, a, b) for a, b in measured.lines]
    # Widths differ less than colours do, so the same ratio counts for more.
    lines = [((ink + _LINE_NOISE) ** 1.5, a, b) for (a, b), ink in measured.lines.items()]
    evidence = [*_lightest_links(colours), *beside], beside, lines
    *found, lined = (_grouping(measured, sorted(links)) for links in evidence)
    ways = lined.ways
    if borders := border_costs(measured, lined.regions):
        ways = sorted(dict.fromkeys([*ways, lined.regions]), key=lambda way: cost_of(way, borders))
    # Thick lines that run right across a coloured board are no borders.
    if not (all(map(is_rectangle, lined.regions)) and found[0].clarity >= SURE):
        found.append(lined._replace(ways=ways, is_by_lines=True))
    return sorted(found, key=lambda grouping: -grouping.clarity)


def border_costs(measured: Measurements, regions: Regions) -> dict[tuple[Cell, Cell], float]:
    """What each line costs within a region. Nothing, unless these regions have thick borders."""
    region_of = _Groups(regions).of
    widths = {pair: math.log(ink + _LINE_NOISE) for pair, ink in measured.lines.items()}
    thin, thick = (
        median([w for (a, b), w in widths.items() if (b in region_of[a]) == is_within] or [0])
        for is_within in (True, False)
    )
    if thick - thin < math.log(_THICKER) or math.exp(thick) < _THINNEST_BORDER:
        return {}
    shares = {pair: min(max((w - thin) / (thick - thin), 0), 1) for pair, w in widths.items()}
    within = [share < 0.5 for (a, b), share in shares.items() if b in region_of[a]]
    between = [share > 0.5 for (a, b), share in shares.items() if b not in region_of[a]]
    if any(sum(fits) < _MOSTLY * len(fits) for fits in (within, between)):
        return {}
    return {pair: _BORDER * (2 * share - 1) for pair, share in shares.items()}


def cost_of(regions: Regions, borders: dict[tuple[Cell, Cell], float]) -> float:
    region_of = _Groups(regions).of
    return sum([cost for (a, b), cost in borders.items() if b in region_of[a]])


def groupings_in_uneven_light(measured: Measurements) -> list[Grouping]:
    """A shine changes a colour little by little, but a new region changes it at the line."""
    colours = {cell: look.colour for cell, look in measured.looks.items()}
    steps, hues = [], []
    for a, b in measured.lines:
        axis = int(a[0] != b[0])
        sides = measured.looks[a].colour_at_side(axis, 1), measured.looks[b].colour_at_side(axis, 0)
        step = min(math.dist(*sides), math.dist(colours[a], colours[b]))
        steps.append((step + _COLOUR_NOISE, a, b))
        hues.append((apart_from_white(colours[a], colours[b]) + step / 3 + _HUE_NOISE, a, b))
    lined = [(hue * math.sqrt(measured.lines[a, b] + _LINE_NOISE), a, b) for hue, a, b in hues]
    far_hues = {cell: (*_hue(c), *(value / 6 for value in c)) for cell, c in colours.items()}
    far = [
        (weight - _COLOUR_NOISE + _HUE_NOISE, a, b) for weight, a, b in _lightest_links(far_hues)
    ]
    evidence = [*_lightest_links(colours), *steps], [*far, *hues], hues, lined
    return [
        _grouping(measured, sorted(links))._replace(is_in_uneven_light=True) for links in evidence
    ]


def depth_of(colour: Colour) -> float:
    """Its distance from white, which is never quite nothing."""
    return math.dist(colour, _WHITE) + 1


def _hue(colour: Colour) -> list[float]:
    """The colour at a usual distance from white, which a shine leaves the same."""
    depth = depth_of(colour)
    return [(255 - value) * _USUAL_DEPTH / depth for value in colour]


def apart_from_white(first: Colour, second: Colour) -> float:
    """The hue of a pale colour is less sure."""
    depth = min(math.dist(first, _WHITE), math.dist(second, _WHITE))
    return math.dist(_hue(first), _hue(second)) * math.sqrt(depth / _USUAL_DEPTH)


def _lightest_links(of_cells: Mapping[Cell, Sequence[float]]) -> Iterator[Link]:
    """The lightest that join all cells, by Prim's method, since all pairs would be too many."""
    colours = dict(of_cells)
    latest, colour = colours.popitem()
    nearest = dict.fromkeys(colours, (math.inf, latest))
    while nearest:
        for cell, (known, _) in nearest.items():
            if (distance := math.dist(colours[cell], colour)) < known:
                nearest[cell] = distance, latest
        latest = min(nearest, key=nearest.__getitem__)
        distance, other = nearest.pop(latest)
        colour = colours[latest]
        yield distance + _COLOUR_NOISE, latest, other


class _Groups:
    def __init__(self, groups: Iterable[frozenset[Cell]]) -> None:
        self.of = {cell: group for group in groups for cell in group}

    def join(self, link: Link) -> bool:
        first, second = self.of[link[1]], self.of[link[2]]
        if first is not second:
            both = first | second
            self.of.update(dict.fromkeys(both, both))
        return first is not second

    def regions(self) -> Regions:
        return frozenset(self.of.values())


def _joined(start: Regions, links: Iterable[Link]) -> Regions:
    groups = _Groups(start)
    for link in links:
        groups.join(link)
    return groups.regions()


def _grouping(measured: Measurements, links: list[Link]) -> Grouping:
    alone = frozenset(frozenset([cell]) for cell in measured.looks)
    tree = [*filter(_Groups(alone).join, links)]
    used = len(alone) - measured.size
    gaps = [heavier[0] / lighter[0] for lighter, heavier in pairwise(tree[used - 4 : used + 3])]
    more_groups, clarity = max(gaps[:3]), gaps[3]
    if more_groups > max(clarity, 2):
        clarity = min(clarity, 1.5)
    loose = _joined(alone, tree[: used - 2])
    regions = _joined(loose, tree[used - 2 : used])
    ways = _last_joins(loose, links)
    return Grouping(regions, clarity, max(gaps) >= _PLAUSIBLE, ways)


def _last_joins(loose: Regions, links: list[Link]) -> list[Regions]:
    """Ways to make the last two joins. Small groups go first: an odd colour is often one cell."""
    group_of = _Groups(loose).of
    costs: dict[frozenset[frozenset[Cell]], tuple[float, Link]] = {}
    for link in links:
        if len(pair := frozenset(map(group_of.__getitem__, link[1:]))) == 2:
            costs.setdefault(pair, (link[0] * math.sqrt(min(map(len, pair))), link))
    cheapest = sorted(costs.values())[:_LINKS_TO_RECONSIDER]
    pairs = sorted(combinations(cheapest, 2), key=lambda pair: pair[0][0] * pair[1][0])
    return [*dict.fromkeys(_joined(loose, (link for _, link in pair)) for pair in pairs)]


def parts(measured: Measurements, regions: Regions) -> int:
    """How many connected areas the regions make."""
    region_of = _Groups(regions).of
    alone = frozenset(frozenset([cell]) for cell in measured.looks)
    return len(_joined(alone, ((0, a, b) for a, b in measured.lines if b in region_of[a])))


def is_rectangle(region: frozenset[Cell]) -> bool:
    return math.prod(max(at) - min(at) + 1 for at in zip(*region, strict=True)) == len(region)


def in_order(regions: Regions) -> list[frozenset[Cell]]:
    """By their first cells."""
    return sorted(regions, key=lambda region: min(region))


def differences(first: Regions, second: Regions) -> set[Cell]:
    """The cells that would have to change their region."""
    moved: set[Cell] = set()
    for ours, theirs in ((first, second), (second, first)):
        for region in ours - theirs:
            moved |= region - max(in_order(theirs), key=lambda other: len(other & region))
    return moved


def usual_colour(measured: Measurements, region: frozenset[Cell]) -> bytes:
    channels = zip(*(measured.looks[cell].colour for cell in region), strict=True)
    return bytes(round(median(channel)) for channel in channels)


def strays(measured: Measurements, regions: Regions) -> set[Cell]:
    """The cells that look unlike their region, as a highlighted one does."""
    colours = {region: usual_colour(measured, region) for region in regions}
    return {
        cell
        for region, colour in colours.items()
        for cell in region
        if math.dist(measured.looks[cell].colour, colour) > _STRAY
    }


def is_colourful(measured: Measurements, regions: Regions) -> bool:
    """On plain paper the regions differ only in light and shade."""
    colours = [usual_colour(measured, cells) for cells in in_order(regions)]
    tints = [[value - sum(colour) / 3 for value in colour] for colour in colours]
    return max(math.dist(tint, tints[0]) for tint in tints) > _COLOURFUL
