"""What a player sees: the board, the tray, the notes, and what these rule out at a glance.

Cells, dominoes and regions are items, in that order. A set of numbers is the bits of an integer.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from itertools import accumulate
from operator import or_
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ....coach.candidates import Candidates, Notes, OptionIndex, as_bits, members
from ....coach.inference import Inference, Technique
from ....core.puzzle import Cell, Note, Subject
from ....core.terms import Rule
from ....engine.jobs import Deadline
from ....engine.model import Model
from ..dominoes import domino_name, domino_of
from ..notes import is_pair, number_note
from ..region_rules import RegionRule

if TYPE_CHECKING:
    from ..rules import Pips

T = TypeVar("T")

_MOST_SEEN = 4  # numbers on a cell. A longer list says less than the rule does
_ABOUT_FITS = "one_fit", "no_fit", "few_fit", "no_match", "taken", "suppose", "all_fail"


class Region(NamedTuple):
    item: int
    rule: RegionRule
    cells: tuple[int, ...]
    inside: tuple[tuple[int, int], ...]  # the pairs of neighbours in it


def is_one(bits: int) -> bool:
    return bits.bit_count() == 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def between(least: int, most: int) -> int:
    """The set of these numbers."""
    return (2 << most) - (1 << max(least, 0)) if most >= max(least, 0) else 0


class Layout(OptionIndex):
    """The moves of one puzzle, by cell, domino, number and pair. They are the encoding's."""

    def __init__(self, puzzle: "Pips", deadline: Deadline) -> None:
        encoding: Any = puzzle.encoding
        self.board, self.dominoes = puzzle.board, [*puzzle.stock]
        self.item_of = {cell: item for item, cell in enumerate(self.board)}
        self.pieces = range(len(self.board), len(self.board) + len(self.dominoes))
        self.span = span = puzzle.highest + 1
        pairs = [(self.item_of[first], self.item_of[second]) for first, second in puzzle.pairs]
        self.neighbours: list[list[int]] = [[] for _ in self.board]
        for first, second in pairs:
            self.neighbours[first].append(second)
            self.neighbours[second].append(first)
        self.regions: list[Region] = []
        for item, (name, own) in enumerate(puzzle.cells_of.items(), self.pieces.stop):
            cells = tuple(map(self.item_of.__getitem__, own))
            inside = tuple(pair for pair in pairs if pair[0] in cells and pair[1] in cells)
            self.regions.append(Region(item, puzzle.rule_of[name], cells, inside))
        self.region_at = {cell: region for region in self.regions for cell in region.cells}

        # A model of the moves alone, in which each number on each cell is an item too.
        first_half = self.pieces.stop
        model = Model(
            [*[1] * len(self.board), *puzzle.stock.values()], [1] * len(self.board) * span
        )
        piece_of = dict(zip(self.dominoes, self.pieces, strict=True))
        self.lays = [
            (self.item_of[cells[0]], self.item_of[cells[1]], piece_of[domino_of(pips)], *pips)
            for cells, pips in deadline.paced(encoding.lays)
        ]
        model.add_options(
            [
                (a, b, piece, first_half + a * span + on_a, first_half + b * span + on_b)
                for a, b, piece, on_a, on_b in self.lays
            ]
        )
        subjects = [
            *map(Subject.of_cell, self.board),
            *(Subject("piece", domino_name(domino)) for domino in self.dominoes),
            *(Subject("region", name, cells) for name, cells in puzzle.cells_of.items()),
        ]
        super().__init__(model, subjects, encoding.ladder, deadline)
        starts = range(first_half, len(self.users), span)
        self.holding = [self.users[start : start + span] for start in starts]  # by cell and number
        by_total, self.doubles = [0] * 2 * span, 0
        for (low, high), piece in piece_of.items():
            by_total[low + high] |= self.users[piece]
            self.doubles |= self.users[piece] * (low == high)
        self._below = [0, *accumulate(by_total, or_)]

    def totalling(self, least: int, most: int) -> int:
        """The moves whose domino has so many pips."""
        low, high = (min(max(total, 0), len(self._below) - 1) for total in (least, most + 1))
        return self._below[high] & ~self._below[low]

    def cells(self, items: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.board[item] for item in items)

    def start(self, chosen: Iterable[int] = ()) -> Candidates:
        known = Knowledge(self)
        for option in chosen:
            known = known.after(option)
        return known


class Knowledge(Candidates):
    """Nothing is ruled out here unless a note says so, or it is seen at a glance."""

    index: Layout

    def __init__(self, layout: Layout) -> None:
        room = [*layout.model.copies[: layout.pieces.stop]]
        super().__init__(layout, (1 << len(layout.model)) - 1, room, [*range(len(room))])
        self.empty = [*range(len(layout.board))]
        self.halves = [0] * layout.span  # in the tray, by number
        for domino, piece in zip(layout.dominoes, layout.pieces, strict=True):
            for number in domino:
                self.halves[number] += room[piece]
        self.numbers = [between(0, layout.span - 1)] * len(layout.board)  # by cell
        self.mates: dict[int, int] = {}  # by the notes
        in_tray = as_bits(number for number, count in enumerate(self.halves) if count)
        self._narrow(dict.fromkeys(self.empty, in_tray), self.empty)

    def after(self, option: int) -> "Knowledge":
        first, second, piece, *pips = self.index.lays[option]
        new = self._twin()
        new.chosen = (*self.chosen, option)
        new.room, new.halves = self.room.copy(), self.halves.copy()
        for item in (first, second, piece):
            new.room[item] -= 1
            if not new.room[item]:
                new.live &= ~self.index.users[item]
        new.open_items = [item for item in self.open_items if new.room[item]]
        new.empty = [cell for cell in self.empty if new.room[cell]]
        for cell, number in zip((first, second), pips, strict=True):
            new.numbers[cell] = 1 << number
            new.halves[number] -= 1
        spent = as_bits(number for number in pips if not new.halves[number])
        new._narrow(dict.fromkeys(new.empty, ~spent) if spent else {}, (first, second))
        return new

    def without(self, options: int) -> "Knowledge":
        assert not options, "a player has no way to note that one move is out"
        return self

    def noting(self, notes: Iterable[Note]) -> "Knowledge":
        new, item_of, users = self._twin(), self.index.item_of, self.index.users
        kept: dict[int, int] = {}
        for note in notes:
            if is_pair(note):
                first, second = map(item_of.__getitem__, note)
                new.mates = {**new.mates, first: second, second: first}
                new.live &= ~(users[first] ^ users[second])
            elif self.room[cell := item_of[note[0][:2]]]:
                kept[cell] = kept.get(cell, -1) & as_bits(number for *_, number in note)
        new._narrow(kept)
        return new

    def knows(self, note: Note) -> bool:
        first, last = (self.index.item_of[entry[:2]] for entry in (note[0], note[-1]))
        if is_pair(note):
            return self.mates.get(first) == last
        return not self.numbers[first] & ~as_bits(number for *_, number in note)

    def shared_by(self, options: int) -> Notes:
        layout, kept = self.index, {}
        for cell in layout.lays[highest(options)][:2]:
            if not options & ~layout.users[cell]:
                holding = enumerate(layout.holding[cell])
                kept[cell] = sum(1 << number for number, moves in holding if moves & options)
        return {**(self.pairing(*kept) if len(kept) == 2 else {}), **self.narrowing(kept)}

    def seen_around(
        self, rule: Rule, items: Sequence[int], cells: Iterable[Cell]
    ) -> tuple[Note, ...]:
        layout = self.index
        near = {*items, *map(layout.item_of.__getitem__, cells)}
        if rule == "only_homes" or (items and items[0] in layout.pieces):
            near.update(self.empty)
        elif rule in _ABOUT_FITS:
            for cell in near.intersection(items, self.empty):
                near.update([self.mates[cell]] if cell in self.mates else self.partners(cell))
        elif rule == "sum_limits":
            near.update(layout.region_at[items[0]].cells)
        # All the tray's numbers on one cell would tell nothing.
        most = max(1, min(_MOST_SEEN, sum(map(bool, self.halves)) - 1))
        narrow = (c for c in self.empty if c in near and 0 < self.numbers[c].bit_count() <= most)
        return tuple(number_note(layout.board[c], members(self.numbers[c])) for c in narrow)

    def narrowing(self, kept: Mapping[int, int]) -> Notes:
        """The notes that leave these cells only these numbers, where that is news."""
        board = self.index.board
        return {
            (board[cell],): number_note(board[cell], members(self.numbers[cell] & numbers))
            for cell, numbers in kept.items()
            if self.numbers[cell] & ~numbers
        }

    def pairing(self, first: int, second: int) -> Notes:
        pair = self.index.cells(sorted((first, second)))
        return {} if first in self.mates else {pair: pair}

    def partners(self, cell: int) -> list[int]:
        """The empty neighbours that no note has paired."""
        neighbours = self.index.neighbours[cell]
        return [other for other in neighbours if self.room[other] and other not in self.mates]

    def unpaired(self) -> list[int]:
        return [cell for cell in self.empty if cell not in self.mates]

    def empty_in(self, region: Region) -> list[int]:
        return [cell for cell in region.cells if self.room[cell]]

    def known(self, cells: Iterable[int]) -> dict[int, int]:
        """Those that have one number left, with that number."""
        return {cell: highest(self.numbers[cell]) for cell in cells if is_one(self.numbers[cell])}

    def still_needs(self, region: Region) -> tuple[int, int]:
        """The least and the most that the empty cells may hold."""
        laid = sum(highest(self.numbers[cell]) for cell in region.cells if not self.room[cell])
        least, most = region.rule.sums
        return least - laid, most - laid

    def _twin(self) -> "Knowledge":
        new = copy(self)
        vars(new).pop("tightest_first", None)
        new.numbers, new.memo = self.numbers.copy(), {}
        return new

    def _narrow(self, kept: Mapping[int, int], changed: Iterable[int] = ()) -> None:
        """Then glance at the regions of all the cells that have changed."""
        changed = [*changed, *(cell for cell in kept if self._keep(cell, kept[cell]))]
        region_at = self.index.region_at
        for region in {region_at[c].item: region_at[c] for c in changed if c in region_at}.values():
            while self._glance(region):
                pass

    def _keep(self, cell: int, numbers: int) -> bool:
        """Whether that takes any away."""
        if lost := self.numbers[cell] & ~numbers:
            self.numbers[cell] ^= lost
            for number in members(lost):
                self.live &= ~self.index.holding[cell][number]
        return bool(lost)

    def _glance(self, region: Region) -> bool:
        """Keep the rule beside the known numbers, with no thought for the other cells."""
        layout, known, test = self.index, self.known(region.cells), region.rule.test

        def sums_on(*cells: int) -> tuple[int, int]:
            others = [number for cell, number in known.items() if cell not in cells]
            least, most = (limit - sum(others) for limit in region.rule.sums)
            return least if len(others) + len(cells) == len(region.cells) else 0, most

        for first, second in region.inside:
            if moves := self.of(first) & layout.users[second]:
                if region.rule.is_about_the_sum:
                    self.live ^= moves & ~layout.totalling(*sums_on(first, second))
                else:
                    self.live ^= moves & (~layout.doubles if test == "equal" else layout.doubles)
        is_changed = False
        for cell in self.empty_in(region):
            if region.rule.is_about_the_sum:
                least, most = sums_on(cell)
                numbers = between(least, min(most, layout.span))
            else:
                others = as_bits(number for other, number in known.items() if other != cell)
                numbers = others * is_one(others) if test == "equal" and others else ~others
            is_changed |= self._keep(cell, numbers) and is_one(self.numbers[cell])
        return is_changed


def step(rule: Rule, items: Iterable[int], **fields: Any) -> Inference:
    """`technique` supplies the way to argue it again."""
    return Inference(rule, tuple(items), lambda _: None, **fields)


Argument = Callable[[Knowledge, T], Inference | None]


def technique(where: Callable[[Knowledge], Iterable[T]]) -> Callable[[Argument[T]], Technique]:
    """Makes a technique of an argument about one thing, by trying it on each of these."""

    def made_of(argue: Argument[T]) -> Technique:
        def again(about: T, known: Any) -> Inference | None:
            found = argue(known, about)
            return found and found._replace(again=partial(again, about))

        def everywhere(known: Any) -> Iterator[Inference]:
            for about in where(known):
                if found := argue(known, about):
                    yield found._replace(again=partial(again, about))

        return everywhere

    return made_of
