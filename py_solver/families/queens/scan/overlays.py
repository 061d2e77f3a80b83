"""Guesses what a game has laid over the cells' own colours: a hint's dimming, and stripes.

Dimming leaves all but the lit cells one share of their light. Stripes mix one paint into their
cells' mean colour, which JPEG leaves intact. Most lit or striped patches have a neighbour in
their own region, so each pair of neighbours votes for the overlay that would make them one colour.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .patches import Patch, Shade, colour_of, misfit, shade_of

_WHITE, _RED = shade_of((255, 255, 255)), shade_of((220, 25, 40))  # a hint's paint, and a clash's
_OTHER_PAINT = 25  # so far a game's paint may be from these
_LEAST_PAINT, _MOST_PAINT = 0.08, 0.6  # its share in the mean colour
_LIGHTS = [percent / 100 for percent in range(20, 76)]
_OVERSHOOT = 10  # of a channel, by JPEG
_LIGHTS_TO_TRY, _TINTS_TO_TRY, _OVERLAYS_TO_TRY = 3, 2, 4
_UNEVEN = (1, 0.0), (0.87, 0.7), (1.13, 0.7)  # a cell's share of the usual paint, and its cost
# Costs: of an overlay, of a patch's part in it, and of a patch that no neighbour explains.
_DIMMING, _UNSEEN_PAINT, _ODD_PAINT, _HINT_UNDIMMED = 3.0, 4.0, 4.0, 4.0
_LIT, _MISSED_BESIDE, _MISSED, _UNBLURRED = 2.0, 2.5, 4.0, 7.0
_UNEXPLAINED = 8.0
_SUREST = 2.0  # the weight of a lit patch, since the light is not exactly known


class Tint(NamedTuple):
    share: float
    paint: Shade
    cost: float


class Overlay(NamedTuple):
    light: float = 1  # what dimming leaves
    tint: Tint | None = None

    @property
    def cost(self) -> float:
        return _DIMMING * (self.light < 1) + (self.tint.cost if self.tint else 0)


class Guess(NamedTuple):
    """At the shade that a patch would have with no stripes, and dimmed if any are."""

    shade: Shade
    weight: float
    cost: float
    is_lit: bool = False
    is_painted: bool = False


def overlays(patches: list[Patch]) -> list[Overlay]:
    """None at all, and then the likeliest few."""
    voted = [
        (votes + more - (overlay := Overlay(light, tint)).cost, overlay)
        for light, votes in [(1.0, 0.0), *_lights(patches)]
        for more, tint in _tints(patches, light) or [(0.0, None)]
    ]
    voted.sort(key=lambda each: -each[0])
    least = max(voted[0][0] / 3 - _UNEXPLAINED / 2, -_UNEXPLAINED / 4)
    likely = (overlay for votes, overlay in voted[:_OVERLAYS_TO_TRY] if votes > least)
    return [*dict.fromkeys([Overlay(), *likely])]


def guesses(patches: list[Patch], overlay: Overlay) -> list[list[Guess]]:
    """For each patch."""
    return [
        [*_guesses(*each, overlay)] for each in zip(patches, _paint_costs(patches), strict=True)
    ]


def _guesses(patch: Patch, paint_cost: float, overlay: Overlay) -> Iterator[Guess]:
    light, tint = overlay
    bare = min(math.dist(*patch.stripes) / 3, 2 * _UNEXPLAINED) if patch.stripes else 0
    if light == 1:
        yield Guess(patch.shade, patch.weight, bare)
    elif _may_be_dimmed(patch, light):
        yield Guess(patch.shade, patch.weight, bare)
        yield Guess(_times(patch.shade, light), patch.weight / light**2, bare + _LIT, is_lit=True)
    else:
        weight = min(patch.weight / light, _SUREST)
        yield Guess(_times(patch.shade, light), weight, bare, is_lit=True)
    for shade in patch.stripes:
        yield Guess(_times(shade, light), patch.weight / 2, _UNBLURRED, light < 1, is_painted=True)
    if tint and paint_cost < math.inf:
        for times, cost in _UNEVEN:
            share = tint.share * times
            own = _without(patch.shade, share, tint.paint)
            weight = min(patch.weight, 1) * (1 - share) ** 2 / light
            cost += paint_cost + _unlike_stripes(own, patch)
            yield Guess(_times(own, light), weight, cost, light < 1, is_painted=True)


def _paint_costs(patches: list[Patch]) -> list[float]:
    """Faint stripes are missed. They would lie beside others, or along a row or a column."""

    def cost(patch: Patch) -> float:
        if patch.stripes:
            return 0
        if not patch.is_in_a_line:
            return math.inf
        return _MISSED_BESIDE if any(patches[at].stripes for at in patch.beside) else _MISSED

    return [*map(cost, patches)]


def _unlike_stripes(own: Shade, patch: Patch) -> float:
    """Lightness is little blurred, so a cell's own is that of one of its stripes, or beyond it."""
    if not patch.stripes:
        return 0
    mean = patch.shade[0]
    seen, wanted = abs(patch.stripes[own[0] > mean][0] - mean), abs(own[0] - mean)
    return misfit(max(0.75 * seen - wanted, wanted - 1.4 * seen, 0), 0.25)


def _times(shade: Shade, factor: float) -> Shade:
    return shade[0] * factor, shade[1] * factor, shade[2] * factor


def _without(blend: Shade, share: float, part: Shade) -> Shade:
    return tuple((b - share * p) / (1 - share) for b, p in zip(blend, part, strict=True))


def _may_be_dimmed(patch: Patch, light: float) -> bool:
    return max(colour_of(patch.shade)) < 255 * light + _OVERSHOOT


def _when_lit(patch: Patch, light: float) -> Shade:
    is_dimmed = light < 1 and _may_be_dimmed(patch, light)
    return _times(patch.shade, 1 / light) if is_dimmed else patch.shade


def _vote(distance: float, one: Patch, other: Patch, cost: float) -> float:
    return max(_UNEXPLAINED - cost - misfit(distance, min(one.weight, other.weight, 1)), 0)


def _lights(patches: list[Patch]) -> list[tuple[float, float]]:
    """The likeliest, each with the votes of the plain patches."""
    levels = sorted(max(colour_of(each.shade)) for each in patches for _ in each.cells)
    darkest = (levels[len(levels) // 2] - _OVERSHOOT) / 255  # half of the board is dimmed
    votes = {light: [0.0, 0.0] for light in _LIGHTS if light > darkest}
    for patch in patches:
        near = [patches[at] for at in patch.beside if not patches[at].stripes]
        near = [each for each in near if each.shade[0] < _LIGHTS[-1] * patch.shade[0]]
        for light, sums in votes.items() if near else ():
            if patch.stripes:
                sums[1] += max(_painted(patch, each, light, _WHITE)[0] for each in near)
            else:
                dimmed = _times(patch.shade, light)
                sums[0] += max(_vote(math.dist(dimmed, n.shade), patch, n, _LIT) for n in near)
    totals = [0, *map(sum, votes.values()), 0]
    peaks = [
        (totals[at], light)
        for at, light in enumerate(votes, 1)
        if totals[at - 1] < totals[at] >= totals[at + 1]
    ]
    return [(light, votes[light][0]) for _, light in sorted(peaks)[-_LIGHTS_TO_TRY:]]


def _painted(patch: Patch, bare: Patch, light: float, paint: Shade) -> tuple[float, float]:
    """The vote for the one being the other with paint on it, and the share that would do that."""
    own = _when_lit(bare, light)
    reach, gone = math.dist(own, paint) or 1, math.dist(own, patch.shade)
    along = (reach**2 + gone**2 - math.dist(patch.shade, paint) ** 2) / (2 * reach)
    share = min(max(along / reach, _LEAST_PAINT), _MOST_PAINT)
    away = math.sqrt(abs(gone**2 - along**2) + (along - share * reach) ** 2)
    return _vote(away * math.sqrt(light), patch, bare, _unlike_stripes(own, patch)), share


def _tints(patches: list[Patch], light: float) -> list[tuple[float, Tint | None]]:
    """The likeliest, each with its votes."""
    costs = _paint_costs(patches)
    pairs = [
        (at, patch, bare)
        for at, patch in enumerate(patches)
        if costs[at] < math.inf and (patch.stripes or not _is_lit_twin(patch, patches, light))
        for bare in map(patches.__getitem__, patch.beside)
        if not bare.stripes and math.dist(patch.shade, bare.shade) > 3
    ]
    unseen = 0 if 0 in costs else _UNSEEN_PAINT
    tints: dict[tuple[float, Shade], Tint] = {}
    close = []
    for at, patch, bare in pairs:
        for paint in (_WHITE, _RED) if light == 1 else (_WHITE,):
            vote, share = _painted(patch, bare, light, paint)
            cost = unseen + _HINT_UNDIMMED * (light == 1 and paint == _WHITE)
            if vote > costs[at]:
                tints[round(share, 2), paint] = Tint(round(share, 2), paint, cost)
            if patch.stripes:
                exact = _without(patch.shade, 1 - share, _when_lit(bare, light))
                if (away := math.dist(exact, paint)) < _OTHER_PAINT and share > _LEAST_PAINT:
                    tints[share, exact] = Tint(share, exact, cost + _ODD_PAINT + away / 8)
            if vote > costs[at] or patch.stripes:
                close.append((at, patch, bare, _when_lit(bare, light)))

    def votes(tint: Tint) -> float:
        best: dict[int, float] = {}
        for at, patch, bare, lit in close:
            own = _without(patch.shade, tint.share, tint.paint)
            away = math.dist(own, lit) * light * (1 - tint.share)
            if away < 12:
                vote = _vote(away, patch, bare, costs[at] + _unlike_stripes(own, patch))
                best[at] = max(best.get(at, 0), vote)
        return sum(best.values())

    voted = [(votes(tint), tint) for tint in tints.values()]
    if light == 1 and not unseen:  # a clash may cover a whole region, which leaves no vote
        widest = max((each for each in patches if each.stripes), key=lambda each: len(each.cells))
        own = max(widest.stripes, key=lambda each: math.dist(each, _RED))
        share = 1 - math.dist(widest.shade, _RED) / (math.dist(own, _RED) or 1)
        voted.append((_LIT, Tint(min(max(share, _LEAST_PAINT), _MOST_PAINT), _RED, 0)))
    found: list[tuple[float, Tint]] = []
    for count, tint in sorted(voted, key=lambda each: each[1].cost - each[0]):
        if count > tint.cost and not any(_is_like(tint, other) for _, other in found):
            found.append((count, tint))
    return [*found[:_TINTS_TO_TRY]]


def _is_lit_twin(patch: Patch, patches: list[Patch], light: float) -> bool:
    dimmed = _times(patch.shade, light)
    return any(math.dist(dimmed, patches[at].shade) < 1.5 for at in patch.beside)


def _is_like(first: Tint, second: Tint) -> bool:
    is_one_paint = math.dist(first.paint, second.paint) < _OTHER_PAINT
    return is_one_paint and abs(first.share / second.share - 1) < 0.15
