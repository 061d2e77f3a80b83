"""Counts a long, narrow model in one pass over its options. It knows no colours.

A *state* is an integer with a field for each item of the frontier, which holds the item's uses.
Each option is taken or left in every state, and the states that then agree are merged, so the
number of steps is linear in the model's length.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from .model import Model
from .search import Survey

_STATES_IN_A_SLICE = 20_000
_MOST_STATES = 1 << 16
_MOST_BITS = 40  # in a frontier; few of its states may occur, but with more bits too many will
_Options = Sequence[Sequence[int]]  # each as its items


def narrow_frontier(
    model: Model, survey: Survey, orders: Iterable[Sequence[int]]
) -> "Frontier | None":
    """A pass in the best of these orders of the required items, unless all are too wide."""
    live = (model.rows_of(option) for option, alive in enumerate(survey.alive) if alive)
    needed = [items for items in live if any(item < model.required for item in items)]
    scarce = scarce_items(needed, model.required, survey.room)
    options = [[item for item in items if item in scarce] for items in needed]
    passes = [_in_order(options, order) for order in orders]
    bits, best = min((_widest(each, survey.room), at) for at, each in enumerate(passes))
    return Frontier(passes[best], model.required, survey.room) if bits <= _MOST_BITS else None


def scarce_items(options: Iterable[Sequence[int]], required: int, room: Sequence[int]) -> set[int]:
    """An optional item plays no part if the required ones are used up before it could be."""
    needed, scarce = sum(room[:required]), {*range(required)}
    for items in options:
        most_uses = needed // max(1, sum(item < required for item in items))
        scarce.update(item for item in items if room[item] < most_uses)
    return scarce


def _in_order(options: _Options, order: Sequence[int]) -> _Options:
    place = {item: at for at, item in enumerate(order)}
    return sorted(options, key=lambda items: min(place[item] for item in items if item in place))


def _last_uses(options: _Options) -> dict[int, int]:
    return {item: at for at, items in enumerate(options) for item in items}


def _widest(options: _Options, room: Sequence[int]) -> int:
    """The most bits that the items of the frontier need at once."""
    changes = [0] * (len(options) + 1)
    first_from_end = _last_uses(options[::-1])
    for item, last in _last_uses(options).items():
        changes[len(options) - 1 - first_from_end[item]] += room[item].bit_length()
        changes[last + 1] -= room[item].bit_length()
    return max(accumulate(changes))


class Frontier:
    """One pass under way. Its members mean what those of `Search` do."""

    def __init__(self, options: _Options, required: int, room: Sequence[int]) -> None:
        self._options, self._required, self._room = options, required, room
        self._last_use = _last_uses(options)
        is_stuck = any(room[item] and item not in self._last_use for item in range(required))
        self._ways = {} if is_stuck else {0: 1}  # state -> the sets of options that lead to it
        self._steps, self._done = self._pass(), 0

    @property
    def finished(self) -> bool:
        return self._done == len(self._options)

    @property
    def count(self) -> int:
        return sum(self._ways.values()) if self.finished else 0

    @property
    def progress(self) -> float:
        return 1.0 if self.finished else self._done / len(self._options)

    def advance(self) -> bool:
        """Do a slice of work. Return False once the states are too many to go on."""
        work = _STATES_IN_A_SLICE
        while work > 0 and not self.finished:
            if len(self._ways) > _MOST_STATES:
                return False
            work -= 16 + len(self._ways)
            self._done = next(self._steps)
        return True

    def _pass(self) -> Iterator[int]:
        fields: dict[int, int] = {}  # item -> the lowest bit of its field
        unused: defaultdict[int, list[int]] = defaultdict(list)  # fields, by the room they held
        next_bit, padding, tops = 1, 0, 0  # with the padding, a use too many sets a field's top bit
        for at, items in enumerate(self._options):
            for item in items:
                if item not in fields:
                    room = self._room[item]
                    if not unused[room]:
                        unused[room].append(next_bit)
                        top = next_bit << room.bit_length()
                        padding, tops = padding + top - (room + 1) * next_bit, tops + top
                        next_bit = top << 1
                    fields[item] = unused[room].pop()
            use = sum(fields[item] for item in items)
            for state, ways in [*self._ways.items()]:
                if not (state + use + padding) & tops:
                    self._ways[state + use] = self._ways.get(state + use, 0) + ways
            for item in items:
                if self._last_use[item] == at:
                    self._close(item, field := fields.pop(item))
                    unused[self._room[item]].append(field)
            yield at + 1

    def _close(self, item: int, field: int) -> None:
        """Empty the field of an item that no later option uses. A required one must be full."""
        room = self._room[item]
        mask, kept = (field << room.bit_length()) - field, defaultdict[int, int](int)
        for state, ways in self._ways.items():
            if item >= self._required or state & mask == room * field:
                kept[state & ~mask] += ways
        self._ways = kept
