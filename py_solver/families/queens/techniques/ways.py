"""The ways that a subject can still be filled: a square in none, in all, or touched by all."""

from collections.abc import Iterator
from functools import partial

from ....coach.candidates import Candidates, OptionIndex, members
from ....coach.inference import Inference
from ....core.terms import Rule


def one_way(
    index: OptionIndex, room: list[int], options: int, needs: int, part: int = 0, least: int = 0
) -> int:
    """`needs` of the options that go together, with at least `least` in `part`; 0 if none do."""
    first = options & part if least > 0 else options
    if needs == 1:
        return first & -first if least <= 1 else 0
    while first and options.bit_count() >= needs:
        lowest = first & -first
        first ^= lowest
        options ^= lowest
        rivals, shared = index.rivals(lowest.bit_length() - 1)
        rest = options & ~rivals
        for item in shared:
            room[item] -= 1
            if not room[item]:
                rest &= ~index.users[item]
        way = rest and one_way(index, room, rest, needs - 1, part, least - 1)
        for item in shared:
            room[item] += 1
        if way:
            return way | lowest
    return 0


def most_of(candidates: Candidates, options: int, limit: int) -> int:
    """How many of these options go together, up to a limit."""
    if (most := candidates.memo.get((options, limit))) is None:
        most = min(limit, options.bit_count())
        while most > 1 and not one_way(candidates.index, candidates.room, options, most):
            most -= 1
        candidates.memo[options, limit] = most
    return int(most)


def _ruled_out_by_all(candidates: Candidates, way: int) -> int:
    index, room, options = candidates.index, candidates.room, 0
    users, left = index.users, way
    while left:  # the hottest loop of a what-if, and `members` would slow it
        option = left.bit_length() - 1
        left ^= 1 << option
        rivals, shared = index.rivals(option)
        options |= rivals
        for item in shared:
            if room[item] <= 1 or (users[item] & way).bit_count() >= room[item]:
                options |= users[item]
    return options & ~way


def outcome(
    candidates: Candidates, item: int, part: int = 0, least: int = 0
) -> tuple[int, int] | None:
    """The options that are in every way, and those that every way rules out; None if none is left.

    Large regions have too many ways to list. So this finds one, and then looks for another only to
    clear an option that is still in doubt.
    """
    index, options, needs = candidates.index, candidates.of(item), candidates.room[item]
    key = item, options, part, least
    if key not in candidates.memo:
        room = candidates.room
        forced = first = one_way(index, room, options, needs, part, least)
        fatal = doubtful = _ruled_out_by_all(candidates, first) & candidates.live
        while doubtful:
            lowest = doubtful & -doubtful
            if way := way_beside(candidates, options, needs, lowest, part, least):
                forced &= way
                fatal &= _ruled_out_by_all(candidates, way)
            doubtful &= fatal & ~lowest
        for option in members(forced):
            if one_way(index, room, options ^ 1 << option, needs, part, least):
                forced ^= 1 << option
        candidates.memo[key] = (forced, fatal) if first else None
    found = candidates.memo[key]
    return found and (found[0], found[1] & candidates.live)


def way_beside(
    candidates: Candidates, options: int, needs: int, chosen: int, part: int, least: int
) -> int:
    """A way that holds the chosen option if it is the subject's own, and else leaves it free."""
    index, room = candidates.index, candidates.room
    option, own = chosen.bit_length() - 1, chosen & options
    rest = options & ~candidates.ruled_out_by(option)
    least -= bool(own & part)
    if own and needs == 1:
        return own if least <= 0 else 0
    shared = index.rivals(option)[1]
    for item in shared:
        room[item] -= 1
    way = one_way(index, room, rest, needs - bool(own), part, least)
    for item in shared:
        room[item] += 1
    return way and way | own


def from_last_squares(item: int, candidates: Candidates) -> Inference | None:
    options, needs = candidates.of(item), candidates.room[item]
    spare = options.bit_count() - needs
    if not needs or (spare > 0 and needs == 1):
        return None
    again = partial(from_last_squares, item)
    if spare < 0 or most_of(candidates, options, needs) < needs:
        return Inference("no_room", (item,), again, needs=needs)
    return None if spare else Inference("only", (item,), again, options, needs=needs)


def last_squares(candidates: Candidates) -> Iterator[Inference]:
    """As `last_moves`, where a subject takes several stars, which may be too close to fit."""
    users, live, room = candidates.index.users, candidates.live, candidates.room
    for item in candidates.open_items:
        needs = room[item]
        is_tight = (users[item] & live).bit_count() <= 4 * (needs - 1) + 1  # a block has four
        if is_tight and (found := from_last_squares(item, candidates)):
            yield found


def from_ways(item: int, rule: Rule, candidates: Candidates) -> Inference | None:
    if not (needs := candidates.room[item]):
        return None
    again = partial(from_ways, item, rule)
    if not (found := outcome(candidates, item)):
        return Inference("no_room", (item,), again, needs=needs)
    forced, fatal = found
    if rule == "every_way":
        return Inference(rule, (item,), again, forced, 0, needs) if forced else None
    fatal &= candidates.of(item) if rule == "no_way" else ~candidates.of(item)
    return Inference(rule, (item,), again, 0, fatal, needs) if fatal else None


def ways(candidates: Candidates) -> Iterator[Inference]:
    fruitful = [i for i in candidates.tightest_first if outcome(candidates, i) != (0, 0)]
    rules = "every_way", "starves", "no_way"
    return filter(None, (from_ways(item, rule, candidates) for rule in rules for item in fruitful))
