"""A subject that has only one move left, or fewer moves than it needs."""

from collections.abc import Iterator
from functools import partial

from ..candidates import Candidates
from ..inference import Inference


def last_move(item: int, candidates: Candidates) -> Inference | None:
    options, needs, again = candidates.of(item), candidates.room[item], partial(last_move, item)
    if options.bit_count() < needs:
        return Inference("no_room", (item,), again, needs=needs)
    return Inference("only", (item,), again, options) if options.bit_count() == needs == 1 else None


def last_moves(candidates: Candidates) -> Iterator[Inference]:
    users, live, room = candidates.index.users, candidates.live, candidates.room
    for item in candidates.open_items:
        if (users[item] & live).bit_count() <= room[item] and (one := last_move(item, candidates)):
            yield one
