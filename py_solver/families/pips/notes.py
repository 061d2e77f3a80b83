"""A note names the numbers that one cell may hold, or two cells that one domino covers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ...core.puzzle import Cell, Note


def number_note(cell: Cell, numbers: Iterable[int]) -> Note:
    return tuple((*cell, number) for number in numbers)


def is_pair(note: Note) -> bool:
    return len(note) == 2 and all(len(entry) == 2 for entry in note)


def is_definite(note: Note) -> bool:
    return len(note) == 1 or is_pair(note)


class NotedOptions:
    """Looks up the options that a note stands for, given each option's cells and pips."""

    def __init__(self, lays: Iterable[tuple[tuple[Cell, ...], Sequence[int]]]) -> None:
        self._by_pair: dict[Note, list[int]] = defaultdict(list)
        self._by_half: dict[Cell, list[int]] = defaultdict(list)
        for option, (cells, pips) in enumerate(lays):
            self._by_pair[cells].append(option)
            for cell, number in zip(cells, pips, strict=True):
                self._by_half[*cell, number].append(option)

    def of(self, note: Note) -> frozenset[int]:
        """Empty for a note of neither form."""
        if is_pair(note):
            return frozenset(self._by_pair.get(tuple(sorted(note)), ()))
        if len({half[:2] for half in note}) != 1:
            return frozenset()
        return frozenset(option for half in note for option in self._by_half.get(half, ()))
