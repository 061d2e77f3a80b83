"""Why some stars do not fit into some squares, in terms that a picture can show.

A player sees at a glance that stars don't touch, and that two can't share a subject with room for
one. A subject with room for more counts only where it is named, as a *limit*.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from ....coach.accounts import Aspect
from ....coach.candidates import Candidates, as_bits, members
from ....coach.inference import Groups
from ....core.terms import DetailKind
from .ways import most_of, one_way, way_beside

Items = tuple[int, ...]
_MOST_SETS_TRIED = 2_000
_MOST_COVERS = 50


def loosened(candidates: Candidates, forgotten: Sequence[int]) -> Candidates:
    """The same position, but these subjects have room for any number of stars."""
    room = candidates.room.copy()
    for item in forgotten:
        room[item] = len(candidates.index.model)
    return Candidates(candidates.index, candidates.live, room, candidates.open_items)


def fewest_kept(items: Sequence[int], holds_without: Callable[[Items], bool]) -> Items:
    """As few of the items as an argument needs: none, or one, or else none to spare."""

    def is_enough(kept: Sequence[int]) -> bool:
        return holds_without(tuple(item for item in items if item not in kept))

    if not items or is_enough(()):
        return ()
    kept = next(([item] for item in items if is_enough([item])), [*items])
    for item in items if len(kept) > 1 else ():
        if is_enough(rest := [other for other in kept if other != item]):
            kept = rest
    return tuple(kept)


def shared_by(candidates: Candidates, options: int) -> list[int]:
    """The open subjects in which these options could get in each other's way."""
    users, room = candidates.index.users, candidates.room
    return [i for i in candidates.open_items if (users[i] & options).bit_count() > room[i]]


class Filling(NamedTuple):
    """`needs` stars of a subject go on `options`, at least `least` of them in `part`."""

    now: Candidates
    item: int
    options: int
    needs: int
    part: int = 0
    least: int = 0

    def fits(self, position: Candidates, ring: int = 0) -> bool:
        """Whether there is a way, with a star on the ring if one is given."""
        rest = self.part, self.least
        if ring:
            return bool(way_beside(position, self.options, self.needs, ring, *rest))
        return bool(one_way(position.index, position.room, self.options, self.needs, *rest))

    def roomy(self, ring: int = 0) -> list[int]:
        return [i for i in shared_by(self.now, self.options | ring) if self.now.room[i] > 1]

    def limits(self, ring: int = 0) -> Items:
        """Those to name, to show that there is no way."""
        return fewest_kept(
            self.roomy(ring), lambda out: not self.fits(loosened(self.now, out), ring)
        )

    def without(self, square: int) -> "Filling":
        return self._replace(options=self.options & ~square)

    def ways(self, most: int) -> Groups:
        """All that a player would see; none if there are more than `most`."""
        options, loose = [*members(self.options)], loosened(self.now, self.roomy())
        if comb(len(options), self.needs) > _MOST_SETS_TRIED:
            return []
        sets = map(as_bits, combinations(options, self.needs))
        fitting = (way for way in sets if self._replace(options=way).fits(loose))
        found = [*islice(fitting, most + 1)]
        return [(way, self.needs) for way in found] if len(found) <= most else []

    def shortage(self, kind: DetailKind, ring: int = 0) -> Aspect:
        """The room that there is, which is too little, and the blocks and limits that show it."""
        named = self.limits(ring)
        position = loosened(self.now, [item for item in self.roomy(ring) if item not in named])
        if ring:
            position = position.after(ring.bit_length() - 1)
        left, needs = self.options & position.live, self.needs - bool(ring & self.options)
        room = most_of(position, left, needs)
        covers = islice(_covers(position, left, room), _MOST_COVERS)
        cover = min(covers, key=lambda parts: sum(item >= 0 for _, item in parts), default=None)
        groups = [(part, position.room[item] if item >= 0 else 1) for part, item in cover or ()]
        shown = sorted({*named, *(item for _, item in cover or () if item >= 0)})
        limits = tuple((item, position.room[item]) for item in shown)
        groups = [(left, room)] if cover is None else groups
        return Aspect(kind, (self.item,), needs, room, groups, limits, ring)


def _covers(position: Candidates, options: int, most: int) -> Iterator[list[tuple[int, int]]]:
    """Parts that hold all the options and at most so many stars, each with its subject or -1."""
    if not options:
        yield []
        return
    index = position.index
    rows = index.model.rows_of((options & -options).bit_length() - 1)
    rows = sorted(rows, key=lambda row: row in index.subjects)  # blocks first
    parts: list[int] = []
    for row in sorted(rows, key=lambda row: -(index.users[row] & options).bit_count()):
        part, holds = index.users[row] & options, position.room[row]
        if holds <= most and not any(part & other == part for other in parts):
            parts += [part] * (holds == 1 and row not in index.subjects)
            for rest in _covers(position, options ^ part, most - holds):
                yield [(part, row if row in index.subjects else -1), *rest]
