"""Counts a long, narrow model in one pass over its options, where the kernel's memo can't reach.

A *state* is an integer with a field for each item of the frontier, which holds the item's uses.
Each option is taken or left in every state, and the states that then agree are merged, so the
number of steps is linear in the model's length.
"""

from collections import defaultdict
from collections.abc import Iterator

from .model import Model
from .search import Survey

_STATES_IN_A_SLICE = 20_000
_MOST_STATES = 1 << 16


class Frontier:
    """The model has no colours, and its required items are in a narrow order."""

    def __init__(self, model: Model, survey: Survey) -> None:
        live = (model.rows_of(option) for option, alive in enumerate(survey.alive) if alive)
        self._options = sorted((rows for rows in live if min(rows) < model.required), key=min)
        self._required, self._room = model.required, survey.room
        self._last_use = {item: at for at, rows in enumerate(self._options) for item in rows}
        is_stuck = any(self._room[i] and i not in self._last_use for i in range(model.required))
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
