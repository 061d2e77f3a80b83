"""Resumable searches over one model."""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, count
from types import SimpleNamespace
from typing import Literal, NamedTuple

from .kernel.endgame import CREDIT
from .kernel.memo import SLOT_HEAD
from .kernel.state import COUNT_BITS, ROW_LENGTHS, SHORTEST_ROW, WHOLE_TREE
from .machine import Machine, fast_machine
from .model import Model
from .pool import Pool
from .programs import array_lengths

SLICE = 8_000_000  # units of work: a few milliseconds
MATRIX_WORDS = 1 << 16  # larger bit matrices fall out of the cache, and lists are then faster
MOST_SCANNED = 2_048  # required items; any more play a tournament
_NARROW = 1 / 3  # of the items; a wider frontier gives the memo little to recall in any order
_MOST_STRICT_BITS = 24  # in a frontier; the memo can then hold about all the states that occur
_FEW_BITS = 12  # so few states cost little, even where the tightest item would prune far more
_RECORDED_INTS = 1 << 15
FIRST_MEMO_WORDS, MOST_MEMO_WORDS = 1 << 15, 1 << 21
_LEAST_RECALL = 1 / 32  # counts recalled for each one stored; below this a memo only costs time
_RECALL_TO_GROW = 1 / 4  # a larger memo no longer fits the cache, so it must recall this much


class Survey(NamedTuple):
    """What is left once some options are chosen, before any search."""

    alive: Sequence[int]  # option -> 1 if it can still be chosen
    left: Sequence[int]  # item -> its live options
    room: Sequence[int]  # item -> how many more times it is to be used


class Order(NamedTuple):
    required: Sequence[int]
    is_strict: bool  # whether to follow it always, or only among equally tight items


class Search:
    """One search under way. Get it from `Engine.search`."""

    def __init__(self, machine: Machine, batch: int) -> None:
        self._machine = machine
        self._batch = batch
        self.memo_has_grown = False

    @property
    def finished(self) -> bool:
        return self._machine["level"] < 0

    @property
    def count(self) -> int:
        limbs = self._machine.read("count", self._machine["limbs"])
        return sum(limb << at * COUNT_BITS for at, limb in enumerate(limbs))

    @property
    def nodes(self) -> int:
        return self._machine["nodes"]

    @property
    def work_left(self) -> int:
        """What the last `advance` did not spend."""
        return self._machine["work"]

    @property
    def self_images(self) -> int:
        """Pairs of a solution so far and one of the symmetries that leaves it as it is."""
        return self._machine["self_images"]

    @property
    def mostly_recalled(self) -> bool:
        """Whether the memo answers for a large share of the sub-problems."""
        return 2 * self._machine["recalled"] > self._machine["remembered"]

    @property
    def tallies(self) -> Sequence[int]:
        """For each option that was not chosen beforehand, the solutions so far that hold it."""
        return self._machine.read("tallies", self._machine["options"])

    @property
    def progress(self) -> float:
        """The share of the tree that is done, if all branches of a node were equally large."""
        return 1.0 if self.finished else self._machine["progress"] / WHOLE_TREE

    def orders(self) -> tuple[list[int], list[int]]:
        """The required items in the model's own order, and as a walk meets them. Hubs come last."""
        machine = self._machine
        items, required = machine["items"], machine["required"]
        for name in ("order", "neighbours", "item_pass"):
            machine.reserve(name, items)
        machine.reserve("option_pass", machine["options"])
        machine.call("order_items")
        walked, first_hub = machine.read("order", items), items - machine["hubs"]
        own = *sorted(walked[:first_hub]), *walked[first_hub:]
        return [i for i in own if i < required], [i for i in walked if i < required]

    def narrow_order(self) -> Order | None:
        """A way through the items that suits the memo better than this search's, if any."""
        machine, (own, walked) = self._machine, self.orders()
        items, hubs = machine["items"], machine["hubs"]
        width = min(machine["width"], machine["own_width"])
        if width + hubs > _NARROW * items:
            return None
        order, copies = machine.read("order", items), machine.read("copies", items)
        # The uses of one hub mostly follow from the rest, as those of a tiling's only piece do.
        hub_bits = sorted(copies[hub].bit_length() for hub in order[items - hubs :])[:-1]
        recalls = machine["recalled"] >= machine["remembered"] * _LEAST_RECALL
        is_strict = width + sum(hub_bits) <= (_MOST_STRICT_BITS if recalls else _FEW_BITS)
        if width < machine["own_width"]:
            return Order(walked, is_strict)
        return Order(own, is_strict) if is_strict else None

    def advance(self, work: int = SLICE, *, record: int = 0) -> list[list[int]]:
        """Search until the work is spent, or up to `record` solutions are there to return."""
        machine = self._machine
        machine["work"] = work
        machine["to_record"] = min(record, self._batch)
        machine["recorded_size"] = 0
        machine.call("run")
        if not self.finished:
            self._widen_count()
            self._resize_memo()
        recorded = machine.read("recorded", machine["recorded_size"]) if record else ()
        solutions, at = [], 0
        while at < len(recorded):
            solutions.append(list(recorded[at + 1 : at + 1 + recorded[at]]))
            at += 1 + recorded[at]
        return solutions

    def _widen_count(self) -> None:
        """Double its limbs if it has nearly filled them. The memo's slots then start afresh."""
        machine = self._machine
        limbs, slots = machine["limbs"], machine["memo_slots"]
        if self.count >> limbs * COUNT_BITS - 1:
            for name, length in ("count", limbs), ("count_at", limbs * machine["levels"]):
                machine.write(name, [*machine.read(name, length), *[0] * length])
            machine["limbs"] *= 2
            self.memo_has_grown = True
            _size_memo(machine, min(MOST_MEMO_WORDS, slots * _slot_words(machine)))
            machine.write("memo", array("Q", [0]) * (machine["memo_slots"] * _slot_words(machine)))

    def _resize_memo(self) -> None:
        """Once the memo has filled, turn it off if it recalls little, or enlarge it if much."""
        machine = self._machine
        if not 0 < (slots := machine["memo_slots"]) < (remembered := machine["remembered"]):
            return
        if machine["recalled"] < remembered * _LEAST_RECALL:
            machine["memo_slots"] = 0
        elif machine["recalled"] > remembered * _RECALL_TO_GROW:
            self.memo_has_grown = True
            _size_memo(machine, min(MOST_MEMO_WORDS, 4 * slots * _slot_words(machine)))


def _slot_words(machine: Machine) -> int:
    return SLOT_HEAD + machine["open_words"] + machine["limbs"]


def _size_memo(machine: Machine, most_words: int) -> None:
    machine["memo_slots"] = slots = 1 << (most_words // _slot_words(machine)).bit_length() >> 1
    machine.reserve("memo", slots * _slot_words(machine))


def _place_values(model: Model) -> list[int] | None:
    """What a use of each item adds to the memo's key, or None if no exact key would fit."""
    if model.copies.count(1) == model.required == len(model.owner):
        return [0] * model.required
    values, place = [], 1
    for item, copies in enumerate(model.copies):
        is_counted = copies > 1 or item >= model.required
        values.append(place * is_counted)
        place *= 1 + copies * is_counted
        if place >> COUNT_BITS:
            return None
    return None if model.has_colours else values


FAST_MACHINES = Pool(fast_machine)
_search_numbers = count(1)


class Engine:
    """Runs any number of searches on one model, and reuses their memory."""

    def __init__(
        self,
        model: Model,
        pool: Pool = FAST_MACHINES,
        matrix_words: int = MATRIX_WORDS,
    ) -> None:
        self.model = model
        self._pool = pool
        self._levels = min(sum(model.copies[: model.required]), len(model)) + 2
        self._batch = max(1, _RECORDED_INTS // self._levels)
        longest = min(SHORTEST_ROW << ROW_LENGTHS - 1, len(model) // 32 + SHORTEST_ROW)
        self._most_words = min(longest, matrix_words // max(1, len(model.owner)))
        self._place_values = _place_values(model)
        self.has_copies = max(model.copies, default=1) > 1
        self._has_endgames = model.required <= 64 and not (self.has_copies or model.has_colours)

    @property
    def has_memo(self) -> bool:
        return bool(self._place_values)

    def __reduce__(self) -> tuple[type["Engine"], tuple[Model]]:
        """Only the model goes to another process."""
        return Engine, (self.model,)

    @contextmanager
    def search(
        self,
        chosen: Sequence[int] = (),
        banned: Sequence[int] = (),
        *,
        seed: int = 0,
        in_order: bool = False,
        tally: bool = False,
        remember: Literal["nothing", "dead ends", "counts"] = "nothing",
        symmetries: Sequence[Sequence[int]] = (),
    ) -> Iterator[Search]:
        """Search the solutions that hold every chosen option and no banned one.

        A seed other than 0 shuffles the order. `symmetries` are permutations of the options.
        With `in_order`, it branches on the first open item wherever the memo is at work.
        Solutions in a remembered count are not recorded, tallied or tested for symmetry.
        """
        machine = self._pool.take(self, self._load)
        machine.write("fixed", chain(chosen, banned))
        machine.write("images", chain.from_iterable(symmetries))
        machine["chosen"], machine["banned"] = len(chosen), len(banned)
        machine["symmetries"], machine["tallying"] = len(symmetries), int(tally)
        machine["in_order"] = int(in_order)
        machine["seed"] = seed and seed * 2654435761 % 0x7FFFFFFE + 1
        machine["remembers_counts"], machine["limbs"] = int(remember == "counts"), 1
        machine["endgame_credit"] = CREDIT * (remember == "counts" and self._has_endgames)
        _size_memo(machine, FIRST_MEMO_WORDS if remember != "nothing" and self._place_values else 0)
        machine["search_number"] = next(_search_numbers)
        machine["work"] = 0
        machine.call("start")
        search = Search(machine, self._batch)
        try:
            yield search
        finally:
            if not search.memo_has_grown:  # dropping a machine is the only way to free its memory
                self._pool.give_back(self, machine)

    def survey(self, chosen: Sequence[int], banned: Sequence[int] = ()) -> Survey:
        """The chosen options must not rule each other out."""
        with self.search(chosen, banned) as search:
            read, items = search._machine.read, len(self.model.copies)
            return Survey(read("alive", len(self.model)), read("left", items), read("room", items))

    def options_using(self, item: int) -> Sequence[int]:
        starts, options = self.columns
        return options[starts[item] : starts[item + 1]]

    @cached_property
    def columns(self) -> tuple[Sequence[int], Sequence[int]]:
        """Where each item's options start, and all those options."""
        with self.search() as search:
            read, model = search._machine.read, self.model
            starts = read("column_starts", len(model.copies) + 1)
            return starts, read("column_options", len(model.entries))

    def _load(self, machine: Machine) -> None:
        model = self.model
        open_words = -(-model.required // 64)
        has_tournament = model.required > MOST_SCANNED
        sizes = SimpleNamespace(
            options=len(model),
            items=len(model.copies),
            rows=len(model.owner),
            entries=len(model.entries),
            levels=self._levels,
            bit_levels=min(self._levels, 64 * self._most_words),  # each uses up a packed option
            players=model.required * has_tournament,
            batch=self._batch,  # the most solutions recorded in one slice
            most_words=self._most_words,
            open_words=open_words,
            node_words=self._most_words + open_words,
        )
        for name in ("options", "items", "rows", "levels", "most_words", "open_words"):
            machine[name] = getattr(sizes, name)
        machine["required"] = model.required
        machine["has_tournament"] = int(has_tournament)
        machine["has_copies"] = int(self.has_copies)
        for name in ("copies", "owner", "starts", "entries"):
            machine.write(name, getattr(model, name))
        machine.write("place_value", self._place_values or [0] * len(model.copies))
        machine.reserve_all(
            {"count": 1, "count_at": self._levels, **array_lengths("search", sizes)}
        )
        machine.call("index_columns")
