"""All that each technique of a region board relies on, and the pictures that show it."""

from collections.abc import Callable, Iterator, Sequence

from ....coach.accounts import Account, Aspect
from ....coach.candidates import Candidates, members
from ....coach.inference import Inference, Trial
from ....core.terms import DetailKind, Rule
from .fillings import Filling, fewest_kept, loosened, shared_by

_MOST_NAMED = 4  # regions in one sentence
# More than four letters in a square are small, which is worth it only to save many pictures.
_CLEAR_WAYS, _MOST_WAYS, _FEW_PICTURES = 4, 6, 3


def account(step: Inference, now: Candidates) -> Account:
    if step.trials:
        own = step.items if step.place or step.fails else ()
        return Account(frozenset(own).union(*(_of_trial(trial, now) for trial in step.trials)))
    return _BY_RULE[step.rule](step, now)


def _counted(now: Candidates, exact: Sequence[int], aspects: Sequence[Aspect]) -> Account:
    """A limit with room for one is seen at a glance, so it is drawn but not counted."""
    limits = (item for aspect in aspects for item, _ in aspect.limits if now.room[item] > 1)
    return Account(frozenset((*exact, *limits)), aspects)


def _only(step: Inference, now: Candidates) -> Account:
    return Account(frozenset(step.items))


def _confined(step: Inference, now: Candidates) -> Account:
    return Account(frozenset((*step.items, *(i for i in step.within if now.room[i] > 1))))


def _whole(now: Candidates, item: int) -> Filling:
    return Filling(now, item, now.of(item), now.room[item])


def _no_room(step: Inference, now: Candidates) -> Account:
    if step.groups or step.needs == 1:
        return _only(step, now)
    return _counted(now, step.items, [_whole(now, step.items[0]).shortage("room")])


def _ways(step: Inference, now: Candidates) -> Account:
    if step.needs == 1:
        return _only(step, now)
    filling = _whole(now, step.items[0])
    return _counted(now, step.items, [*_by_ways(filling, "main", step.place, step.rules_out)])


def _by_ways(filling: Filling, kind: DetailKind, place: int, rings: int) -> Iterator[Aspect]:
    """One picture of the ways settles what it can. Each other square gets one of its own."""
    now, about = filling.now, (filling.item,)
    limited = sum(1 << o for o in members(rings) if filling.limits(1 << o))
    limited += sum(1 << o for o in members(place) if filling.without(1 << o).limits())
    for item in now.open_items:
        own = now.of(item)
        if own & filling.options == filling.options and now.room[item] == filling.needs:
            spare = rings & own & ~filling.options
            if spare & (spare if item == filling.item else limited):
                groups = [(filling.options, filling.needs)]
                yield Aspect(
                    "spent", about, filling.needs, 0, groups, ((item, filling.needs),), spare
                )
                rings ^= spare
    ways = filling.ways(_MOST_WAYS if (place | rings).bit_count() > _FEW_PICTURES else _CLEAR_WAYS)
    plain = (place | rings) & ~limited if ways else 0
    if plain:
        yield Aspect(
            kind, about, filling.needs, groups=ways, rules_out=rings & plain, place=place & plain
        )
    for square in (1 << option for option in members((place | rings) & ~plain)):
        rest, ring = filling.without(square & place), square & rings
        if filling.part:
            limits = tuple((item, now.room[item]) for item in rest.limits(ring))
            aspect = Aspect("ways", about, filling.needs, limits=limits, rules_out=ring)
        else:
            aspect = rest.shortage("case" if ring else "rest", ring)
        yield aspect._replace(place=square & place)


def _blocks(step: Inference, now: Candidates) -> Account:
    parts = [part for part, _ in step.groups]
    index, rings, aspects = now.index, step.rules_out, []

    def crowded_out(option: int) -> list[int]:
        rivals = now.ruled_out_by(option)
        return [part for part in parts if part & rivals == part and not part >> option & 1]

    touching = sum(
        1 << option
        for option in members(rings)
        if any(part & index.rivals(option)[0] == part for part in crowded_out(option))
    )
    rings ^= touching
    for item in sorted(now.open_items, key=now.room.__getitem__):
        inside = [part for part in parts if part & now.of(item) == part]
        if len(inside) == now.room[item] and (spare := rings & now.of(item) & ~sum(inside)):
            if now.room[item] > 1:
                spare -= sum(1 << option for option in members(spare) if crowded_out(option))
            if spare:
                groups, limits = [(part, 1) for part in inside], ((item, len(inside)),)
                aspects.append(Aspect("filled", (), 0, 0, groups, limits, spare))
                rings ^= spare
    for option in members(rings):
        lost = [(part, 1) for part in crowded_out(option)[:1]]
        aspects.append(Aspect("crowded", step.items, groups=lost, rules_out=1 << option))
    main = Aspect("main", step.items, step.needs, groups=step.groups, rules_out=touching)
    return _counted(now, step.items, [main, *aspects] if aspects else [])


def _band(step: Inference, now: Candidates) -> Account:
    """What each other region gives, then the sum, and then what follows for this region."""
    is_least = step.rule in ("spill", "too_many")
    inside = sum(map(now.of, step.within))
    regions = [r for r in now.index.by_kind["region"] if step.fails or r not in step.items]
    shares = [(r, count) for part, count in step.groups for r in regions if now.of(r) & part]
    reasons = [(_at_least if is_least else _at_most)(now, inside, *share) for share in shares]
    exact = [line for line in step.within if not is_least or now.room[line] > 1]
    exact += (
        reason.items[0]
        for reason in reasons
        if is_least or (reason.kind == "modest" and reason.needs > 1)
    )
    aspects = [*_joined(reasons), Aspect("main", step.items, step.needs, groups=step.groups)]
    if step.fails:
        return _counted(now, exact, aspects)
    whole = _whole(now, step.items[0])
    side = whole.options & (~inside if is_least else inside)
    # Mostly the stars on that side settle it, wherever the region's others go.
    some = whole._replace(options=side, needs=step.needs)
    place = sum(1 << o for o in members(step.place) if not some.without(1 << o).fits(now))
    rings = sum(1 << o for o in members(step.rules_out) if not some.fits(now, 1 << o))
    aspects += _by_ways(some, "ways", place, rings)
    rest = step.place ^ place, step.rules_out ^ rings
    if any(rest):
        aspects += _by_ways(whole._replace(part=side, least=step.needs), "ways", *rest)
    return _counted(now, [*exact, *step.items] if is_least or any(rest) else exact, aspects)


def _at_most(now: Candidates, inside: int, region: int, count: int) -> Aspect:
    """The region has no room for more in the lines, or it needs no more."""
    part = now.of(region) & inside
    modest = Aspect("modest", (region,), count, groups=[(part, count)])
    if count == now.room[region] == 1:
        return modest
    tight = Filling(now, region, part, count + 1).shortage("tight")
    is_plain = not tight.limits and len(tight.groups) == count
    return tight if is_plain or count < now.room[region] else modest


def _at_least(now: Candidates, inside: int, region: int, count: int) -> Aspect:
    """The region lies in the lines, or it has too little room outside them."""
    needs, beyond = now.room[region], now.of(region) & ~inside
    if not beyond:
        return Aspect("inside", (region,), needs, groups=[(now.of(region), count)])
    outside = Filling(now, region, beyond, needs - count + 1).shortage("overflow")
    return outside._replace(needs=needs)


def _joined(aspects: Sequence[Aspect]) -> list[Aspect]:
    """A few regions with the same kind of reason share a picture."""
    joined: list[Aspect] = []
    for one in sorted(aspects, key=lambda aspect: (aspect.kind, bool(aspect.limits))):
        last = joined[-1] if joined else None
        if last and last.kind == one.kind and len(last.items) < _MOST_NAMED and not one.limits:
            joined[-1] = last._replace(
                items=last.items + one.items,
                needs=last.needs + one.needs,
                room=last.room + one.room,
                groups=[*last.groups, *one.groups],
            )
        else:
            joined.append(one)
    return joined


def _of_trial(trial: Trial, start: Candidates) -> set[int]:
    """What its steps use, and the subjects whose room it takes up, where that matters."""
    users, uses = start.index.users, set[int]()
    now = start.after(trial.option)
    plainly_out = start.ruled_out_by(trial.option)
    for step in trial.steps:
        own = account(step, now).uses
        uses |= own
        seen = step.rules_out
        for item in own:
            seen |= start.of(item)
        gone = seen & ~now.live & ~plainly_out
        full = (item for item in start.open_items if not now.room[item])
        for item in sorted(full, key=lambda item: item not in uses):
            if users[item] & gone:
                uses.add(item)
                gone &= ~users[item]
        crowded = shared_by(now, seen & now.live)
        uses.update(_nearly_full(step, now, [i for i in crowded if start.room[i] > 1], uses))
        plainly_out |= step.rules_out
        for option in members(step.place):
            plainly_out |= start.ruled_out_by(option)
        now = step.apply(now)
    return uses


def _nearly_full(step: Inference, now: Candidates, items: list[int], known: set[int]) -> list[int]:
    """Of the subjects that had room for several before the what-if, those that the step needs."""
    items = [item for item in items if item not in known]
    if step.trials or _BY_RULE[step.rule] is _band:  # these can't be argued without a count
        return [item for item in items if now.room[item] == 1]
    return [*fewest_kept(items, lambda out: bool(step.reargued(loosened(now, out))))]


_BY_RULE: dict[Rule, Callable[[Inference, Candidates], Account]] = {
    "only": _only,
    "noted": _only,
    "no_room": _no_room,
    "confined": _confined,
    "blocks": _blocks,
    **dict.fromkeys(("every_way", "no_way", "starves"), _ways),
    **dict.fromkeys(("squeeze", "spill", "too_few", "too_many"), _band),
}
