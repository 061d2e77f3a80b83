"""Counting: regions within lines, lines within regions, and what must or can spill over.

The options of subjects of one kind never overlap, so sums of their sets are unions.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, combinations, permutations

from ....coach.candidates import Candidates, members
from ....coach.inference import Inference
from .ways import most_of, outcome

Items = tuple[int, ...]
_NO_REGION = -1  # makes `from_band` look for failures only


def from_confinement(items: Items, kind: str, candidates: Candidates) -> Inference | None:
    """If `items` need all the room of the lines or regions that they lie in, no other gets any."""
    items = tuple(item for item in items if candidates.room[item])
    inner = sum(map(candidates.of, items))
    within = tuple(item for item in candidates.index.by_kind[kind] if candidates.of(item) & inner)
    needs = sum(candidates.room[item] for item in items)
    spare = sum(map(candidates.of, within)) ^ inner
    if not spare or needs != sum(candidates.room[item] for item in within):
        return None
    again = partial(from_confinement, items, kind)
    return Inference("confined", items, again, rules_out=spare, needs=needs, within=within)


def confinements(sizes: Sequence[int], candidates: Candidates) -> Iterator[Inference]:
    """A size counts the confined subjects, or those that they lie in, whichever are more."""
    room, reaches = candidates.room, []
    # Regions come last among the kinds, and are what people look at first.
    for inner, outer in permutations(reversed(candidates.index.by_kind), 2):
        reaches.append((outer, _reach(candidates, inner, outer)))
    is_single = max(room[item] for item in candidates.open_items) == 1
    for size in sizes:
        for kind, reach in reaches:
            narrow = [item for item, others in reach.items() if others.bit_count() <= size]
            for count in range(size if is_single else 1, size + 1):
                for items in combinations(narrow, count):
                    within = 0
                    for item in items:
                        within |= reach[item]
                    if max(count, within.bit_count()) == size:
                        needs = sum(room[item] for item in items)
                        is_full = needs == sum(room[item] for item in members(within))
                        if is_full and (found := from_confinement(items, kind, candidates)):
                            yield found


def _reach(candidates: Candidates, inner: str, outer: str) -> dict[int, int]:
    """Such as: each open region -> the rows that its options lie in, as bits."""
    by_kind = candidates.index.by_kind
    others = [(1 << item, options) for item in by_kind[outer] if (options := candidates.of(item))]
    own = ((item, candidates.of(item)) for item in by_kind[inner] if candidates.room[item])
    return {item: sum(bit for bit, theirs in others if theirs & options) for item, options in own}


def _bands(candidates: Candidates) -> Iterator[tuple[str, Items]]:
    """Runs of neighbouring open lines, the narrow ones first."""
    by_kind, room = candidates.index.by_kind, candidates.room
    lines = {kind: tuple(i for i in by_kind[kind] if room[i]) for kind in ("row", "column")}
    for width in range(1, max(map(len, lines.values()))):
        for kind, open_lines in lines.items():
            for first in range(len(open_lines) - width + 1):
                yield kind, open_lines[first : first + width]


def wide_confinements(candidates: Candidates) -> Iterator[Inference]:
    """Too many to try every choice of subjects, so only those that a band of lines gives."""
    regions = candidates.index.by_kind["region"]
    for kind, band in _bands(candidates):
        outside = ~sum(map(candidates.of, band))
        inside = tuple(region for region in regions if not candidates.of(region) & outside)
        sides = (
            from_confinement(inside, kind, candidates),
            from_confinement(band, "region", candidates),
        )
        yield from filter(None, sides)


def from_band(band: Items, candidates: Candidates, only: int | None = None) -> Iterator[Inference]:
    """Compare what the band needs with the least and the most that each region can put there."""
    users, live, room = candidates.index.users, candidates.live, candidates.room
    inside = total = least = most = 0
    for line in band:
        inside |= users[line] & live
        total += room[line]
    shares = []
    for region in candidates.index.by_kind["region"]:
        if part := users[region] & inside:
            needs = high = low = room[region]
            if beyond := users[region] & live ^ part:
                high = most_of(candidates, part, needs)
                low -= most_of(candidates, beyond, needs)
            shares.append((region, part, low, high))
            least += low
            most += high

    def argue(is_low: bool, about: int | None) -> Inference:
        counts = [(r, part, low if is_low else high) for r, part, low, high in shares if r != about]
        groups = tuple((part, count) for _, part, count in counts if count)
        return Inference(
            "spill" if is_low else "squeeze",
            tuple(r for r, _, count in counts if count) if about is None else (about,),
            lambda again: next(
                from_band(band, again, _NO_REGION if about is None else about), None
            ),
            within=tuple(line for line in band if room[line]),
            total=total,
            others=sum(count for _, count in groups),
            groups=groups,
        )

    if shares and not least <= total <= most:
        yield argue(least > total, None)._replace(rule="too_many" if least > total else "too_few")
        return
    for region, part, low, high in shares:
        must, may = total - most + high, total - least + low
        # Skip a bound that the region's shape gives anyway, unless `only` asks for this region.
        floor, ceiling = (low, high) if only is None else (0, room[region])
        if only in (None, region) and (must > floor or may < ceiling):
            for is_low, side, needs in (False, part, must), (True, ~part, room[region] - may):
                if may < ceiling if is_low else must > floor:
                    forced, fatal = outcome(candidates, region, side, needs) or (0, 0)
                    if forced or fatal:
                        found = argue(is_low, region)._replace(needs=needs)
                        yield found._replace(place=forced, rules_out=0 if forced else fatal)


def miscounts(candidates: Candidates) -> Iterator[Inference]:
    """Failures alone: a band, or a few lines anywhere, where the regions' shares don't add up."""
    room, by_kind = candidates.room, candidates.index.by_kind
    scattered = (
        lines
        for count in (2, 3)
        for kind in ("row", "column")
        for lines in combinations([line for line in by_kind[kind] if room[line]], count)
    )
    for lines in chain((band for _, band in _bands(candidates)), scattered):
        yield from from_band(lines, candidates, _NO_REGION)


def bands(candidates: Candidates) -> Iterator[Inference]:
    for _, band in _bands(candidates):
        yield from from_band(band, candidates)
