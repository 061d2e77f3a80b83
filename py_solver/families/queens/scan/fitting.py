"""Finds the regions and the overlay that best explain the colours of a board.

Every explanation has a cost: for colours that stray from their region's, for what the overlay is
said to do, for a region in several parts, and for two regions of one colour. So any two can be
compared, and a square is in doubt just if another explanation costs little more.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heapify, heappop, heappush, nsmallest
from itertools import combinations, starmap
from operator import itemgetter
from typing import NamedTuple

from ....scanning.cells import Cell, Measurements
from .grouping import Regions
from .overlays import Guess, Overlay, guesses, overlays
from .patches import Patch, Shade, misfit, noise_in, patches_of

_Group = frozenset[int]  # of patches
_Groups = frozenset[_Group]

_APART = 5.0  # the cost of each further part of a region
_BOND = 0.6  # what is gained by two patches of a region that share a side
_TWINS, _DISTINCT = 12.0, 3.0  # the cost of two regions with one shade, and how far it reaches
_HALF_STRIPED = 6.0  # the cost of stripes that cover neither a line nor a region
_DOUBLE = 2.4  # striped patches with shades so close look the same
_STRAY = 4  # the distance of a shade that is unlike its region's
_MATT_NOISE = 1.6  # where a shine has been taken away, which is never exact
_NEAR = 6  # patches that don't touch are joined only if their shades are so close
_JOINS_TO_TRY, _ROUNDS = 2, 6
_MOST_PATCHES = 170  # more are no flat colours


class Explanation(NamedTuple):
    overlay: Overlay
    costs: dict[Regions, float]  # of the best regions, and their rivals. None if colours show none
    guesses: dict[Cell, Guess]
    strays: int  # the cells that are unlike their region
    twins: float  # the cost of its regions being alike


class _Region(NamedTuple):
    cost: float
    shade: Shade
    guesses: dict[int, Guess]


def explanation(
    measured: Measurements, is_needed: bool, is_matt: bool = False
) -> Explanation | None:
    """The best. If none is needed, there is one only where an overlay may lie on the board."""
    patches = patches_of(measured, noise := _MATT_NOISE if is_matt else noise_in(measured))
    if len(patches) > _MOST_PATCHES:
        return None
    likely = [Overlay()] if is_matt else overlays(patches)
    if len(likely) == 1 and not is_needed:
        return None
    fits = [_Fit(patches, overlay, noise) for overlay in likely]
    paper = min((fit.explanation(1) for fit in fits), key=_least_cost)
    if 2 * paper.strays < measured.size or len(patches) < measured.size:
        return paper._replace(costs={})
    found = [fit.explanation(measured.size) for fit in fits]
    costs: dict[Regions, float] = {}
    for regions, cost in sorted((c for e in found for c in e.costs.items()), key=lambda c: c[1]):
        costs.setdefault(regions, cost)
    best = min(found, key=_least_cost)
    if best.strays > measured.size / 2 and not any(each.stripes for each in patches):
        return None
    is_sound = best.strays <= measured.size / 2 and best.twins < _TWINS
    return best._replace(costs=costs if is_sound else {})


def _least_cost(explained: Explanation) -> float:
    return min(explained.costs.values())


class _Fit:
    def __init__(self, patches: list[Patch], overlay: Overlay, noise: float) -> None:
        self._patches, self._overlay, self._noise = patches, overlay, noise
        self._guesses = guesses(patches, overlay)
        self._numbers = range(len(patches))
        striped = {at: each.shade for at, each in enumerate(patches) if each.stripes}
        self._doubles = {
            at: {other for other in striped if math.dist(striped[other], shade) < _DOUBLE}
            for at, shade in striped.items()
        }
        self._region = cache(self._fitted)

    def explanation(self, count: int) -> Explanation:
        """With so many regions."""
        best = self._joined(count) if count > 1 else frozenset([frozenset(self._numbers)])
        costs = {best: self._cost(best)}
        for _ in range(_ROUNDS if count > 1 else 0):
            costs.update({each: self._cost(each) for each in {*self._changes(best)} - costs.keys()})
            before, best = best, min(costs, key=costs.__getitem__)
            if best == before:
                break
        regions = [*map(self._region, best)]
        chosen = {
            cell: guess._replace(shade=each.shade) if self._patches[at].stripes else guess
            for each in regions
            for at, guess in each.guesses.items()
            for cell in self._patches[at].cells
        }
        strays = sum(
            len(self._patches[at].cells)
            for each in regions
            for at, guess in each.guesses.items()
            if math.dist(guess.shade, each.shade) * min(guess.weight, 1) ** 0.5 > _STRAY
        )
        cheapest = nsmallest(3 * count, costs, costs.__getitem__)
        by_cells = {frozenset(map(self._cells, each)): costs[each] for each in cheapest}
        return Explanation(self._overlay, by_cells, chosen, strays, self._twins(best))

    def _cells(self, group: _Group) -> frozenset[Cell]:
        return frozenset(cell for at in group for cell in self._patches[at].cells)

    def _cost(self, groups: _Groups) -> float:
        own = sum(self._region(each).cost for each in groups)
        return self._overlay.cost + own + self._twins(groups)

    def _twins(self, groups: _Groups) -> float:
        shades, reach = [self._region(each).shade for each in groups], _DISTINCT * self._noise
        distances = starmap(math.dist, combinations(shades, 2))
        return sum([_TWINS * (1 - (each / reach) ** 2) for each in distances if each < reach])

    def _fitted(self, group: _Group) -> _Region:
        """Each guess at its surest patch leads to a shade, and the cheapest is taken."""
        surest = min(group, key=lambda at: (len(self._guesses[at]), -self._patches[at].weight, at))
        starts = (guess.shade for guess in self._guesses[surest])
        cost, shade, chosen = min((self._around(each, group) for each in starts), key=itemgetter(0))
        cost += self._shape_cost(group) + self._stripes_cost(group, chosen)
        return _Region(cost, shade, chosen)

    def _stripes_cost(self, group: _Group, chosen: dict[int, Guess]) -> float:
        """Stripes cover a line or a whole region. Patches that look the same have one colour."""
        if not (striped := group & self._doubles.keys()):
            return 0
        is_wide = not all(self._patches[at].is_in_a_line for at in striped)
        is_partly = not all(each.is_painted for each in chosen.values())
        is_parted = any(self._doubles[at] - group for at in striped)
        return _HALF_STRIPED * (is_wide and is_partly) + _TWINS / 4 * is_parted

    def _around(self, start: Shade, group: _Group) -> _Region:
        chosen = {}
        total = light = blue = red = 0.0
        for at in group:
            guess, *others = self._guesses[at]
            if others:
                guess = min(
                    self._guesses[at],
                    key=lambda each: each.cost + misfit(math.dist(each.shade, start), each.weight),
                )
            chosen[at], shade, weight = guess, guess.shade, guess.weight
            total += weight
            light += weight * shade[0]
            blue += weight * shade[1]
            red += weight * shade[2]
        shade = light / total, blue / total, red / total
        cost = sum([g.cost + misfit(math.dist(g.shade, shade), g.weight) for g in chosen.values()])
        return _Region(cost, shade, chosen)

    def _shape_cost(self, group: _Group) -> float:
        cost, left = -_APART, set(group)
        while left:
            cost += _APART
            part = [left.pop()]
            for at in part:  # it grows
                beside = self._patches[at].beside
                inside = group.intersection(beside)
                cost -= _BOND / 2 * math.sqrt(sum(map(beside.__getitem__, inside)))
                part += inside & left
                left -= inside
        return cost

    def _partners(self, group: _Group, others: Iterable[_Group]) -> Iterator[_Group]:
        """Those that it touches, or that may have its shade."""
        beside = {near for at in group for near in self._patches[at].beside}
        shades = [self._region(group).shade]
        if len(group) == 1:
            shades = [guess.shade for at in group for guess in self._guesses[at]]
        for other in others:
            theirs = self._region(other).shade
            if not beside.isdisjoint(other) or any(math.dist(s, theirs) < _NEAR for s in shades):
                yield other

    def _joins(self, group: _Group, others: Iterable[_Group]) -> Iterator["_Join"]:
        own = self._region(group).cost
        for other in self._partners(group, others):
            rise = self._region(group | other).cost - own - self._region(other).cost
            yield _Join(rise, group, other)

    def _all_joins(self, groups: Iterable[_Group]) -> list["_Join"]:
        ordered = sorted(groups, key=len)
        return [j for at, each in enumerate(ordered) for j in self._joins(each, ordered[at + 1 :])]

    def _joined(self, count: int) -> _Groups:
        """The cheapest joins are made, until there are so many groups."""
        groups = {frozenset([at]) for at in self._numbers}
        heapify(joins := self._all_joins(groups))
        while len(groups) > count:
            _, one, other = heappop(joins)
            if one in groups and other in groups:
                groups -= {one, other}
                for join in self._joins(one | other, groups):
                    heappush(joins, join)
                groups.add(one | other)
        return frozenset(groups)

    def _changes(self, groups: _Groups) -> Iterator[_Groups]:
        """A piece of a region goes to another, or becomes its own while two others are joined."""
        cheapest = sorted(self._all_joins(groups))
        for group in groups:
            others = groups - {group}
            joins = [join for join in cheapest if group not in join][:_JOINS_TO_TRY]
            for piece in self._pieces(group):
                rest = group - piece
                own = nsmallest(_JOINS_TO_TRY, self._joins(piece, others))
                is_odd = self._region(group).cost > self._region(rest).cost + _BOND
                for _, one, other in own + joins * is_odd:
                    yield (others | {piece, rest}) - {one, other} | {one | other}

    def _pieces(self, group: _Group) -> set[_Group]:
        """Each patch, all that are lit or painted, and all that lie on one side of its shade."""
        _, shade, chosen = self._region(group)
        pieces = {frozenset([at]) for at in group}
        pieces.add(frozenset(at for at in group if chosen[at].is_lit))
        pieces.add(frozenset(at for at in group if chosen[at].is_painted))
        far = max((guess.shade for guess in chosen.values()), key=lambda s: math.dist(s, shade))
        reach = math.dist(far, shade)
        pieces.add(frozenset(at for at in group if math.dist(chosen[at].shade, far) < reach))
        return pieces - {group, frozenset()}


class _Join(NamedTuple):
    rise: float  # in the cost
    one: _Group
    other: _Group
