"""The moves that are still possible, in a form that is quick to reason about.

A set of options is held as the bits of an integer.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from ..core.puzzle import Cell, Encoding, Note, State, Subject
from ..core.terms import Rule
from ..engine.jobs import Deadline, OutOfTimeError
from ..engine.model import Model

if TYPE_CHECKING:
    from .ladder import Ladder

_MOST_BITS = 1 << 27  # the limit on the size of an `OptionIndex`
_REMEMBERED_OPTIONS = 2_048
Notes = Mapping[tuple[Cell, ...], Note]  # by the cells that each is about


def members(options: int) -> Iterator[int]:
    while options:
        lowest = options & -options
        yield lowest.bit_length() - 1
        options ^= lowest


def as_bits(options: Iterable[int]) -> int:
    return sum(1 << option for option in set(options))


class OptionIndex:
    """Which options use each row of a model. It serves every position of a puzzle."""

    def __init__(
        self, model: Model, subjects: Sequence[Subject | None], ladder: "Ladder", deadline: Deadline
    ) -> None:
        self.model, self.ladder = model, ladder
        self.subjects = {item: subject for item, subject in enumerate(subjects) if subject}
        rows = [bytearray(len(model) // 8 + 1) for _ in model.owner]
        for option in deadline.paced(range(len(model))):
            for row in model.rows_of(option):
                rows[row][option >> 3] |= 1 << (option & 7)
                rows[model.owner[row]][option >> 3] |= 1 << (option & 7)
        self.users = [int.from_bytes(row, "little") for row in rows]
        self.by_kind: dict[str, list[int]] = {}  # each kind's items, in the model's order
        for item, subject in self.subjects.items():
            self.by_kind.setdefault(subject.kind, []).append(item)
        self.rivals = lru_cache(maxsize=_REMEMBERED_OPTIONS)(self._rivals)

    def _rivals(self, option: int) -> tuple[int, list[int]]:
        """The options that this one always rules out, and its items that have several copies."""
        options, shared = 1 << option, []
        for row in self.model.rows_of(option):
            if row >= len(self.model.copies):
                options |= self.users[self.model.owner[row]] ^ self.users[row]
            elif self.model.copies[row] == 1:
                options |= self.users[row]
            else:
                shared.append(row)
        return options, shared

    def start(self, chosen: Iterable[int] = ()) -> "Candidates":
        # Pieces come last: a cell with one piece is easier to see than a piece with one place.
        open_items = sorted(self.subjects, key=lambda item: not self.subjects[item].cells)
        candidates = Candidates(self, (1 << len(self.model)) - 1, [*self.model.copies], open_items)
        for option in chosen:
            candidates = candidates.after(option)
        return candidates


class Candidates:
    """The options that are left in one position. Immutable."""

    def __init__(
        self,
        index: OptionIndex,
        live: int,
        room: list[int],
        unmet: list[int],
        chosen: tuple[int, ...] = (),
    ) -> None:
        self.chosen = chosen
        self.index, self.live, self.room, self.open_items = index, live, room, unmet
        self.memo: dict[Hashable, Any] = {}  # what stays true while options are only ruled out

    def of(self, item: int) -> int:
        return self.index.users[item] & self.live

    @cached_property
    def tightest_first(self) -> list[int]:
        """The open subjects, from the one with the fewest options to spare."""
        return sorted(self.open_items, key=lambda item: self.of(item).bit_count() - self.room[item])

    def ruled_out_by(self, option: int) -> int:
        options, shared = self.index.rivals(option)
        for item in shared:
            if self.room[item] == 1:
                options |= self.index.users[item]
        return options & self.live

    def after(self, option: int) -> "Candidates":
        room = self.room.copy()
        for row in self.index.model.rows_of(option):
            if row < len(room):
                room[row] -= 1
        open_items = [item for item in self.open_items if room[item]]
        live = self.live ^ self.ruled_out_by(option)
        return Candidates(self.index, live, room, open_items, (*self.chosen, option))

    def without(self, options: int) -> "Candidates":
        fewer = Candidates(
            self.index, self.live & ~options, self.room, self.open_items, self.chosen
        )
        fewer.memo = self.memo
        return fewer

    def noting(self, notes: Iterable[Note]) -> "Candidates":
        """This and the next two are for the subclass of a ladder that has a `Noting`."""
        return self

    def knows(self, note: Note) -> bool:
        return False

    def seen_around(
        self, rule: Rule, items: Sequence[int], cells: Iterable[Cell]
    ) -> tuple[Note, ...]:
        """What is known already of the cells that a step about these looks at, as notes."""
        return ()

    def shared_by(self, options: int) -> Notes:
        """The new notes that hold if any one of these options is chosen."""
        return {}


_indexes: WeakKeyDictionary[Encoding[Any], OptionIndex] = WeakKeyDictionary()


def candidates_in(state: State, deadline: Deadline | None = None) -> Candidates | None:
    """None for a puzzle so large that its sets of options would not fit in memory or in time."""
    encoding = state.puzzle.encoding
    model, ladder, deadline = encoding.model, encoding.ladder, deadline or Deadline()
    if encoding not in _indexes and len(model) * len(model.owner) <= _MOST_BITS:
        with suppress(OutOfTimeError):
            _indexes[encoding] = (
                ladder.noting.index_of(state.puzzle, deadline)
                if ladder.noting
                else OptionIndex(model, encoding.subjects, ladder, deadline)
            )
    index = _indexes.get(encoding)
    return index.start(encoding.options_of(state.placed)) if index else None
